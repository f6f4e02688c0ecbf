package io.github.stbench.llm.client;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import io.github.stbench.Usage;
import io.github.stbench.core.Text;
import io.github.stbench.core.json.Json;
import io.github.stbench.llm.journal.JournalRecorder;
import java.util.ArrayList;
import java.util.List;

/** The journal's line on one turn. Tool calls and the model's words have lines of their own. */
final class TurnJournalWriter {
    private final JournalRecorder recorder;
    private final long began = System.nanoTime();
    private final List<JsonNode> events = new ArrayList<>();

    TurnJournalWriter(JournalRecorder recorder) {
        this.recorder = recorder;
    }

    JsonNode keep(JsonNode event) {
        events.add(event);
        return event;
    }

    /** {@code tokens} are the conversation's so far. */
    void succeeded(Usage.Tokens tokens) {
        write(Json.object().put("killed", false).putPOJO("usage", tokens));
    }

    /** Kills the client too: nothing more is wanted of it. */
    void failed(ClientProcess client) {
        client.kill();
        write(Json.object().put("killed", true).put("stderr", client.stderrTail()));
    }

    private void write(ObjectNode record) {
        recorder.turn(record.put("wall_s", Text.round((System.nanoTime() - began) / 1e9, 3))
                .putPOJO("events", events));
    }
}
