package io.github.stbench.report.viewer;

import static java.util.stream.Collectors.joining;

import com.fasterxml.jackson.databind.JsonNode;
import io.github.stbench.core.BadInputException;
import io.github.stbench.core.Text;
import io.github.stbench.core.json.Json;
import io.github.stbench.core.results.JournalFiles;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.BiFunction;
import java.util.function.UnaryOperator;

/**
 * One line of a language model's journal, as the page shows it.
 *
 * @param step the frame that the model had reached
 * @param who {@code prompt}, {@code sent}, {@code model} or {@code note}
 */
record JournalLine(double seconds, int step, String who, String text) {

    /** None for any other agent. */
    static List<JournalLine> of(JournalFiles journal) {
        List<JournalLine> lines = new ArrayList<>();
        int step = 0;
        try {
            for (JsonNode event : journal.events()) {
                step = event.path("k").asInt(step);
                of(event, step).ifPresent(lines::add);
            }
        } catch (BadInputException damaged) {
            lines.add(new JournalLine(0, 0, "note", "The journal is damaged, or too large to show."));
        }
        return lines;
    }

    private static Optional<JournalLine> of(JsonNode event, int step) {
        BiFunction<String, String, Optional<JournalLine>> line = (who, text) ->
                Optional.of(new JournalLine(event.path("t").asDouble(), step, who, Text.printable(text)));
        UnaryOperator<String> field = key -> event.path(key).asText();
        String name = field.apply("event");
        String tool = field.apply("tool");
        return switch (name) {
            case "run" -> line.apply("prompt", field.apply("prompt"));
            case "served" ->
                line.apply(
                        "sent",
                        Json.values(event.path("content")).map(JsonNode::asText).collect(joining("\n")));
            case "said" -> line.apply("model", field.apply("text"));
            // Each item that is sent implies its pull.
            case "call" ->
                tool.equals("next_frame")
                        ? Optional.empty()
                        : line.apply("model", event.path("reply").asText(tool + " " + event.path("arguments")));
            case "answer_outcome" -> line.apply("note", field.apply("label") + " " + field.apply("outcome"));
            case "call_refused", "resumed", "retry", "warning", "exec_failed" ->
                line.apply("note", name.replace('_', ' ') + ": " + field.apply("message"));
            default -> Optional.empty();
        };
    }
}
