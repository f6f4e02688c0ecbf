package io.github.stbench.llm.journal;

import static java.util.stream.Collectors.counting;
import static java.util.stream.Collectors.groupingBy;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import io.github.stbench.core.Text;
import io.github.stbench.core.agent.ModelJournal;
import io.github.stbench.core.json.Json;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;

/** Gathers a case's journal from several threads. */
public final class JournalRecorder {
    private final long began = System.nanoTime();
    private final List<JsonNode> events = new ArrayList<>();

    /** Adds an event with the seconds since the case began. */
    public synchronized void note(String event, ObjectNode details) {
        events.add(Json.object().put("event", event).put("t", seconds()).setAll(details));
    }

    /** What became of a question: {@code submitted}, {@code repaired} or {@code failed}. */
    public void outcome(String label, String outcome, JsonNode answer) {
        note(
                "answer_outcome",
                Json.object().put("label", label).put("outcome", outcome).set("answer", answer));
    }

    public void failure(ModelFailureException error) {
        note("exec_failed", Json.object().put("reason", error.reason().word()).put("message", error.detail()));
    }

    /** The model's own words, if there are any. */
    public void said(String text) {
        if (!text.isBlank()) {
            note("said", Json.object().put("text", text));
        }
    }

    public void warn(String text) {
        note("warning", Json.object().put("message", Text.oneLine(text, 1000)));
    }

    /** Adds the record of one turn, which alone has no event's name. */
    public synchronized void turn(ObjectNode record) {
        events.add(record);
    }

    public synchronized List<JsonNode> events() {
        return List.copyOf(events);
    }

    public synchronized List<JsonNode> named(String event) {
        return events.stream()
                .filter(each -> each.path("event").asText().equals(event))
                .toList();
    }

    /** The journal, with what can be counted from the events added to a summary. */
    public synchronized ModelJournal close(String client, ObjectNode summary) {
        summary.put("wall_s", seconds())
                .put("retries", named("retry").size())
                .put("warnings", named("warning").size())
                .putPOJO("answers", tally("answer_outcome", "outcome"))
                .putPOJO("exec_failures", tally("exec_failed", "reason"));
        named("exec_failed").stream()
                .findFirst()
                .ifPresent(failure -> summary.set("exec_failure_message", failure.get("message")));
        return new ModelJournal(client, events(), summary);
    }

    private Map<String, Long> tally(String event, String key) {
        return named(event).stream().collect(groupingBy(each -> each.path(key).asText(), TreeMap::new, counting()));
    }

    private double seconds() {
        return Text.round((System.nanoTime() - began) / 1e9, 3);
    }
}
