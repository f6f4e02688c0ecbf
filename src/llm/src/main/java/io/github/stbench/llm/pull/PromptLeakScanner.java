package io.github.stbench.llm.pull;

import io.github.stbench.core.Text;
import io.github.stbench.core.agent.PossibleLeakException;
import io.github.stbench.core.dataset.Case;
import io.github.stbench.core.stream.MessageToAgent;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Reads all text on its way to the model, for anything that a robot could not know at that point. */
final class PromptLeakScanner {
    private static final Pattern PRIVATE_WORD = Pattern.compile("\\bE\\d{4,}\\b|\\bR\\d+\\b|(?i:truth)");
    private static final Pattern HEADER = Pattern.compile("\\[k(\\d+) ");

    private final List<String> names = new ArrayList<>();
    private final Set<String> unasked = new HashSet<>();
    private long latestHeader = -1;

    PromptLeakScanner(Case source, Path dataset) {
        names.addAll(List.of(source.info().layout(), source.info().id()));
        names.add(dataset.toAbsolutePath().toString());
        source.questions().forEach(question -> names.add(question.qid()));
        source.questions().forEach(question -> unasked.add(question.text()));
    }

    /** Lets some questions be sent, unless the model has seen beyond their frame. */
    synchronized void admit(MessageToAgent.Ask ask) throws PossibleLeakException {
        if (latestHeader > ask.k()) {
            throw leak("the frame of step " + latestHeader + " before the questions of step " + ask.k());
        }
        // One question's text may hold another's.
        ask.questions().forEach(question -> unasked.removeIf(question.text()::contains));
    }

    synchronized void check(String text) throws PossibleLeakException {
        Optional<String> found = PRIVATE_WORD
                .matcher(text)
                .results()
                .map(match -> match.group())
                .findFirst()
                .or(() -> Stream.concat(names.stream(), unasked.stream())
                        .filter(text::contains)
                        .findFirst());
        if (found.isPresent()) {
            throw leak("\"" + Text.oneLine(found.get(), 120) + "\"");
        }
        latestHeader = HEADER.matcher(text)
                .results()
                .mapToLong(header -> Long.parseLong(header.group(1)))
                .reduce(latestHeader, Math::max);
    }

    private static PossibleLeakException leak(String what) {
        return new PossibleLeakException(
                "leak: the model was to be sent " + what + ", which a robot could not know then; mend the dataset");
    }
}
