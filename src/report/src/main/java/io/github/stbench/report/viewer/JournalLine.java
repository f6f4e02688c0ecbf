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
        String name = event.path("event").asText();
        return switch (name) {
            case "run" -> line.apply("prompt", event.path("prompt").asText());
            case "served" ->
                line.apply(
                        "sent",
                        Json.values(event.path("content")).map(JsonNode::asText).collect(joining("\n")));
            case "said" -> line.apply("model", event.path("text").asText());
            // Each item that is sent implies its pull.
            case "call" ->
                event.path("tool").asText().equals("next_frame")
                        ? Optional.empty()
                        : line.apply(
                                "model",
                                event.path("reply")
                                        .asText(event.path("tool").asText() + " " + event.path("arguments")));
            case "answer_outcome" ->
                line.apply(
                        "note",
                        event.path("label").asText() + " "
                                + event.path("outcome").asText());
            case "call_refused", "resumed", "retry", "warning", "exec_failed" ->
                line.apply(
                        "note",
                        name.replace('_', ' ') + ": " + event.path("message").asText());
            default -> Optional.empty();
        };
    }
}
