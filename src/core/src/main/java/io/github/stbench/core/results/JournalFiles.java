package io.github.stbench.core.results;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import io.github.stbench.core.Disk;
import io.github.stbench.core.RedactedOutput;
import io.github.stbench.core.agent.ModelJournal;
import io.github.stbench.core.json.Json;
import io.github.stbench.core.json.JsonFiles;
import io.github.stbench.core.json.LocatedJson;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** A language model's journal and its summary, which lie beside a case's other files. */
public record JournalFiles(Path folder) {
    private static final String EVENTS = ".calls.jsonl";
    private static final String SUMMARY = ".summary.json";
    private static final List<String> CLIENTS = List.of("claude", "codex", "openai", "mcp");

    /** Writes both files. {@code outcome} holds what only the runner knows, and opens the summary. */
    public void write(ModelJournal journal, ObjectNode outcome) {
        RedactedOutput.write(folder.resolve(journal.client() + EVENTS), Json.lines(journal.events()));
        RedactedOutput.write(
                folder.resolve(journal.client() + SUMMARY), Json.document(outcome.setAll(journal.summary())));
    }

    public Optional<Path> find() {
        return CLIENTS.stream()
                .map(client -> folder.resolve(client + EVENTS))
                .filter(Files::exists)
                .findFirst();
    }

    /** None if there is no journal. */
    public List<JsonNode> events() {
        return find().stream()
                .flatMap(file -> JsonFiles.lines(file).stream())
                .map(LocatedJson::node)
                .toList();
    }

    /** Whether a model got as far as doing anything. */
    public boolean showsWork() {
        return events().stream().anyMatch(event -> event.path("event").asText().equals("call"));
    }

    /** Where a memory's store is kept once its case is over. */
    public Path store(String memory) {
        return folder.resolve(memory + "-store");
    }

    void delete() {
        events().stream()
                .map(event -> event.at("/memory/name").asText())
                .filter(LocatedJson::isId)
                .map(this::store)
                .forEach(Disk::delete);
        CLIENTS.forEach(
                client -> Stream.of(EVENTS, SUMMARY).forEach(file -> Disk.delete(folder.resolve(client + file))));
    }
}
