package io.github.stbench.llm.client;

import com.fasterxml.jackson.databind.JsonNode;
import io.github.stbench.Usage;
import io.github.stbench.core.json.Json;
import io.github.stbench.llm.journal.ConversationFailureReason;
import io.github.stbench.llm.journal.JournalRecorder;
import io.github.stbench.llm.journal.ModelFailureException;
import io.github.stbench.llm.journal.TokenEstimatesAndSums;
import java.time.Duration;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

final class CodexClientSession implements ModelClientSession {
    private static final Set<String> SPEECH = Set.of("agent_message", "reasoning");

    /** They come with any MCP server, and ours has no resources. */
    private static final Set<String> HARMLESS = Set.of("list_mcp_resources", "list_mcp_resource_templates");

    private static final Pattern PASSING_TROUBLE =
            Pattern.compile("(?i)\\b5\\d\\d\\b|overloaded|temporar|disconnect|connection|timed out|reset by peer");
    private static final Duration BEFORE_RETRY = Duration.ofSeconds(10);

    private final ClientWorkspace workspace;
    private final ClientExecutable program;
    private final List<String> options;
    private final String prompt;
    private final JournalRecorder recorder;
    private @Nullable String thread;
    private boolean acted;
    private volatile Usage.Tokens tokens = TokenEstimatesAndSums.NONE;

    CodexClientSession(
            ClientWorkspace workspace,
            ClientExecutable program,
            List<String> options,
            String prompt,
            JournalRecorder recorder) {
        this.workspace = workspace;
        this.program = program;
        this.options = options;
        this.prompt = prompt;
        this.recorder = recorder;
    }

    /** A turn that failed before the model did anything can safely be tried again. */
    @Override
    public void turn(String message) throws ModelFailureException, InterruptedException {
        acted = false;
        try {
            attempt(message);
        } catch (ModelFailureException e) {
            if (acted
                    || e.reason() != ConversationFailureReason.ERROR
                    || !PASSING_TROUBLE.matcher(e.detail()).find()) {
                throw e;
            }
            recorder.note("retry", Json.object().put("message", e.detail()));
            Thread.sleep(BEFORE_RETRY.toMillis());
            attempt(message);
        }
    }

    private void attempt(String message) throws ModelFailureException {
        List<String> arguments = new ArrayList<>(thread == null ? List.of("exec") : List.of("exec", "resume"));
        arguments.addAll(options);
        arguments.addAll(thread == null ? List.of("--", "-") : List.of("--", thread, "-"));
        ClientProcess client = workspace.start(program.command(arguments), Map.of());
        client.send(thread == null ? prompt + "\n\n" + message : message);
        client.endInput();
        TurnJournalWriter record = new TurnJournalWriter(recorder);
        try {
            follow(client, record);
            record.succeeded(tokens);
        } catch (ModelFailureException e) {
            record.failed(client);
            throw e;
        }
    }

    private void follow(ClientProcess client, TurnJournalWriter record) throws ModelFailureException {
        Map<String, JsonNode> lastByType = new HashMap<>();
        for (Optional<JsonNode> next = client.nextEvent(); next.isPresent(); next = client.nextEvent()) {
            JsonNode event = next.get();
            String type = event.path("type").asText();
            if (type.startsWith("item.")) {
                check(event.path("item"), type.equals("item.completed"));
            } else {
                lastByType.put(type, record.keep(event));
            }
        }
        JsonNode started = lastByType.get("thread.started");
        JsonNode completed = lastByType.get("turn.completed");
        if (client.exitCode() != 0 || started == null || completed == null || lastByType.containsKey("turn.failed")) {
            JsonNode error = lastByType.getOrDefault("turn.failed", lastByType.get("error"));
            throw error == null
                    ? client.unexplainedExit()
                    : ModelFailureException.from(error.at("/error/message")
                            .asText(error.path("message").asText()));
        }
        thread = started.path("thread_id").asText();
        // These are the totals of the whole conversation.
        JsonNode usage = completed.path("usage");
        tokens = new Usage.Tokens(
                usage.path("input_tokens").asLong(),
                usage.path("cached_input_tokens").asLong(),
                usage.path("cache_write_input_tokens").asLong(),
                usage.path("output_tokens").asLong());
    }

    private void check(JsonNode item, boolean completed) throws ModelFailureException {
        String type = item.path("type").asText();
        if (type.equals("error")) {
            recorder.warn(item.path("message").asText());
            return;
        }
        if (!SPEECH.contains(type) && !(type.equals("mcp_tool_call") && isOurs(item))) {
            throw new ModelFailureException(
                    ConversationFailureReason.ESCAPED,
                    "the model called the tool " + item.path("tool").asText(type));
        }
        if (item.at("/error/message").asText().contains("requires approval")) {
            throw new ModelFailureException(
                    ConversationFailureReason.ERROR, "the client wants approval for our tools: " + item.get("error"));
        }
        if (completed) {
            acted |= !type.equals("reasoning");
            recorder.said(item.path("text").asText());
        }
    }

    private boolean isOurs(JsonNode call) {
        String server = call.path("server").asText();
        return workspace.relayCommands().containsKey(server)
                || (server.equals(CodexClient.PROGRAM)
                        && HARMLESS.contains(call.path("tool").asText()));
    }

    /** Codex has no event for a summary, only a warning that follows it. */
    @Override
    public Optional<String> lossOfFrames() {
        return recorder.named("warning").stream()
                .filter(warning -> warning.toString().contains("compact"))
                .findFirst()
                .map(warning -> "Codex replaced the earlier frames by a summary");
    }

    @Override
    public Usage.Tokens tokens() {
        return tokens;
    }

    @Override
    public void close() {
        workspace.close();
    }
}
