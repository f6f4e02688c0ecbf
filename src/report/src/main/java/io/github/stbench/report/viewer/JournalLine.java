package io.github.stbench.report.viewer;

import static java.util.stream.Collectors.joining;

import com.fasterxml.jackson.databind.JsonNode;
import io.github.stbench.core.BadInputException;
import io.github.stbench.core.Text;
import io.github.stbench.core.json.Json;
import io.github.stbench.core.results.JournalFiles;
import java.time.LocalDateTime;
import java.time.ZoneOffset;
import java.time.format.DateTimeFormatter;
import java.time.format.DateTimeParseException;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.OptionalDouble;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;

/**
 * One line of a language model's journal, as the page shows it.
 *
 * @param step the frame that the model had reached
 * @param who {@code prompt}, {@code sent}, {@code model} or {@code note}
 */
record JournalLine(double seconds, int step, String who, String text) {

    /** None for any other agent. The Python tool's journals have other keys for the same things. */
    static List<JournalLine> of(JournalFiles journal) {
        List<JournalLine> lines = new ArrayList<>();
        int step = 0;
        try {
            List<JsonNode> events = journal.events();
            double began = events.stream()
                    .flatMapToDouble(event -> clockOf(event).stream())
                    .findFirst()
                    .orElse(0);
            double seconds = 0;
            for (JsonNode event : events) {
                step = event.path("k").asInt(step);
                seconds = event.path("t").asDouble(clockOf(event).orElse(began + seconds) - began);
                for (Map.Entry<String, String> said : wordsOf(event)) {
                    lines.add(new JournalLine(seconds, step, said.getKey(), Text.printable(said.getValue())));
                }
            }
        } catch (BadInputException damaged) {
            lines.add(new JournalLine(0, 0, "note", "The journal is damaged, or too large to show."));
        }
        lines.removeIf(line -> line.text.isBlank());
        return lines;
    }

    /** In seconds, from a number or from a date and time. */
    private static OptionalDouble clockOf(JsonNode event) {
        JsonNode clock = event.has("at") ? event.get("at") : event.path("time");
        try {
            return clock.isNumber()
                    ? OptionalDouble.of(clock.asDouble())
                    : OptionalDouble.of(LocalDateTime.parse(clock.asText(), DateTimeFormatter.ISO_DATE_TIME)
                                    .toInstant(ZoneOffset.UTC)
                                    .toEpochMilli()
                            / 1e3);
        } catch (DateTimeParseException none) {
            return OptionalDouble.empty();
        }
    }

    /** Each is who speaks, and what. */
    private static List<Map.Entry<String, String>> wordsOf(JsonNode event) {
        UnaryOperator<String> field = key -> textOf(event.path(key));
        String name = field.apply("event");
        String tool = field.apply("tool");
        return switch (name) {
            case "run", "exec_started" ->
                List.of(Map.entry(name.equals("run") ? "prompt" : "sent", field.apply("prompt")));
            case "served" ->
                Stream.of("content", "text", "asked")
                        .map(key -> Map.entry("sent", field.apply(key)))
                        .toList();
            case "said" -> List.of(Map.entry("model", field.apply("text")));
            case "" -> List.of(Map.entry("model", field.apply("messages")));
            // Each item that is sent implies its pull.
            case "call" ->
                tool.equals("next_frame")
                        ? List.of()
                        : List.of(Map.entry("model", event.path("reply").asText(tool + " " + event.path("arguments"))));
            case "answer_outcome" -> List.of(Map.entry("note", field.apply("label") + " " + field.apply("outcome")));
            case "call_refused", "resumed", "retry", "warning", "exec_failed" ->
                List.of(Map.entry("note", name.replace('_', ' ') + ": " + field.apply("message")));
            default -> List.of();
        };
    }

    private static String textOf(JsonNode value) {
        if (value.isArray()) {
            return Json.values(value).map(JournalLine::textOf).collect(joining("\n"));
        }
        return value.isObject() ? value.path("text").asText(value.toString()) : value.asText("");
    }
}
