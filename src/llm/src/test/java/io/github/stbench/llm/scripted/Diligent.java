package io.github.stbench.llm.scripted;

import static java.util.Objects.requireNonNullElse;

import io.github.stbench.llm.prompt.MessageText;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import java.util.function.Function;
import java.util.regex.Pattern;

/** A model that pulls every item and submits the answers that it was given, in order, and then unknown. */
public final class Diligent implements Function<Request, Move> {
    public static final String UNKNOWN = "{\"type\": \"unknown\"}";

    private static final Pattern LABEL = Pattern.compile("(?m)^(Q\\d+): ");

    private final Deque<String> answers;
    private final Deque<String> open = new ArrayDeque<>();
    private String submitted = "";
    private String handled = "";

    public Diligent(List<String> answers) {
        this.answers = new ArrayDeque<>(answers);
    }

    @Override
    public Move apply(Request request) {
        String latest = request.latest();
        // After a resume the last result comes again.
        if (!latest.equals(handled)) {
            LABEL.matcher(latest).results().forEach(label -> open.add(label.group(1)));
        }
        handled = latest;
        if (latest.contains("one more try")) {
            open.addFirst(submitted);
        }
        if (open.isEmpty()) {
            return latest.contains(MessageText.END) ? Move.STOP : Move.PULL;
        }
        submitted = open.remove();
        return new Move.Call(
                "submit_answer",
                "{\"label\": \"" + submitted + "\", \"answer\": " + requireNonNullElse(answers.poll(), UNKNOWN) + "}");
    }
}
