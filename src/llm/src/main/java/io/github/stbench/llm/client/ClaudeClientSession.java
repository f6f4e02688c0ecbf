package io.github.stbench.llm.client;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import io.github.stbench.Usage;
import io.github.stbench.core.json.Json;
import io.github.stbench.core.results.ModelPrices;
import io.github.stbench.llm.journal.ConversationFailureReason;
import io.github.stbench.llm.journal.JournalRecorder;
import io.github.stbench.llm.journal.ModelFailureException;
import io.github.stbench.llm.journal.TokenEstimatesAndSums;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.atomic.DoubleAdder;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Follows Claude Code's events. */
final class ClaudeClientSession implements ModelClientSession {
    /** They come with any MCP server, and ours has no resources. */
    private static final Set<String> HARMLESS = Set.of("ListMcpResourcesTool", "ReadMcpResourceTool");

    private final ClientWorkspace workspace;
    private final List<String> command;
    private final Map<String, String> variables;
    private final List<String> allowed;
    private final Optional<ModelPrices> prices;
    private final JournalRecorder recorder;
    private final DoubleAdder usdSoFar = new DoubleAdder();
    private volatile boolean compacted;
    private volatile boolean shrank;
    private long lastInput;
    private @Nullable ClientProcess process;
    private volatile Usage.Tokens tokens = TokenEstimatesAndSums.NONE;
    private volatile Optional<Double> statedUsd = Optional.empty();

    ClaudeClientSession(
            ClientWorkspace workspace,
            List<String> command,
            Map<String, String> variables,
            List<String> allowed,
            Optional<ModelPrices> prices,
            JournalRecorder recorder) {
        this.prices = prices;
        this.workspace = workspace;
        this.command = command;
        this.variables = variables;
        this.allowed = allowed;
        this.recorder = recorder;
    }

    @Override
    public void turn(String message) throws ModelFailureException {
        ClientProcess client = process == null ? workspace.start(command, variables) : process;
        process = client;
        lastInput = 0;
        ObjectNode request = Json.object().put("type", "user");
        request.putObject("message").put("role", "user").put("content", message);
        client.send(Json.line(request) + "\n");
        TurnJournalWriter record = new TurnJournalWriter(recorder);
        try {
            checkResult(awaitResult(client, record));
            record.succeeded(tokens);
        } catch (ModelFailureException e) {
            record.failed(client);
            throw e;
        }
    }

    private JsonNode awaitResult(ClientProcess client, TurnJournalWriter record) throws ModelFailureException {
        while (true) {
            JsonNode event = client.nextEvent().orElseThrow(client::unexplainedExit);
            switch (event.path("type").asText()) {
                case "assistant" -> checkMessage(event.path("message").path("content"));
                case "control_request" ->
                    throw new ModelFailureException(
                            ConversationFailureReason.ERROR, "the client asked for a decision: " + event);
                case "stream_event" -> count(event.path("event"));
                case "system" -> checkSystem(record.keep(event));
                case "result" -> {
                    return record.keep(event);
                }
                default -> {} // Echoes of what our tools returned.
            }
        }
    }

    /** A reply opens with its input and closes with its output. The hour's cache costs twice the input's price to write. */
    private void count(JsonNode event) {
        JsonNode opening = event.at("/message/usage");
        long read = opening.path("cache_read_input_tokens").asLong();
        long written = opening.path("cache_creation_input_tokens").asLong();
        long forAnHour = opening.at("/cache_creation/ephemeral_1h_input_tokens").asLong();
        var used = new Usage.Tokens(
                opening.path("input_tokens").asLong() + read + written + forAnHour,
                read,
                written - forAnHour,
                event.at("/usage/output_tokens").asLong());
        prices.ifPresent(list -> usdSoFar.add(list.usdFor(used)));
        if (opening.isObject()) {
            // It drops old pictures without an event, at a limit that depends on the model. Nothing else shortens a
            // turn's input.
            shrank |= used.in() - forAnHour < lastInput;
            lastInput = used.in() - forAnHour;
        }
    }

    @Override
    public Optional<Double> usdSoFar() {
        return prices.map(list -> Math.max(usdSoFar.sum(), statedUsd.orElse(0.0)));
    }

    @Override
    public Optional<String> lossOfFrames() {
        if (compacted) {
            return Optional.of("Claude Code replaced the earlier frames by a summary");
        }
        return shrank ? Optional.of("Claude Code dropped the oldest pictures") : Optional.empty();
    }

    private void checkMessage(JsonNode content) throws ModelFailureException {
        for (JsonNode block : content) {
            String name = block.path("name").asText();
            if (block.path("type").asText().endsWith("tool_use") && !isOurs(name)) {
                throw new ModelFailureException(ConversationFailureReason.ESCAPED, "the model called the tool " + name);
            }
            recorder.said(block.path("text").asText(block.path("thinking").asText()));
        }
    }

    private void checkSystem(JsonNode event) throws ModelFailureException {
        if (event.path("subtype").asText().equals("api_retry")) {
            recorder.note("retry", Json.object().put("message", event.toString()));
        }
        if (event.path("subtype").asText().equals("compact_boundary")) {
            compacted = true;
            recorder.warn("the client replaced the conversation so far by a summary");
        }
        for (JsonNode server : event.path("mcp_servers")) {
            if (Set.of("failed", "needs-auth").contains(server.path("status").asText())) {
                throw new ModelFailureException(
                        ConversationFailureReason.ERROR, "the client could not start our tools: " + server);
            }
        }
        Json.values(event.path("tools"))
                .map(JsonNode::asText)
                .filter(name -> !isOurs(name))
                .forEach(name -> recorder.warn("the client offers the tool " + name));
    }

    private boolean isOurs(String tool) {
        return allowed.contains(tool) || HARMLESS.contains(tool);
    }

    private void checkResult(JsonNode result) throws ModelFailureException {
        if (result.path("is_error").asBoolean()
                || !result.path("subtype").asText("success").equals("success")) {
            throw ModelFailureException.from(Stream.of("result", "errors", "subtype")
                    .filter(result::hasNonNull)
                    .map(result::get)
                    .map(value -> value.isTextual() ? value.asText() : value.toString())
                    .findFirst()
                    .orElse(""));
        }
        if (!result.path("permission_denials").isEmpty()) {
            throw new ModelFailureException(
                    ConversationFailureReason.ERROR, "the client denied a call: " + result.get("permission_denials"));
        }
        // The tokens are this turn's alone, but the dollars are those of the whole conversation.
        JsonNode usage = result.path("usage");
        long read = usage.path("cache_read_input_tokens").asLong();
        long written = usage.path("cache_creation_input_tokens").asLong();
        tokens = TokenEstimatesAndSums.sum(
                tokens,
                new Usage.Tokens(
                        usage.path("input_tokens").asLong() + read + written,
                        read,
                        written,
                        usage.path("output_tokens").asLong()));
        statedUsd = Optional.ofNullable(result.get("total_cost_usd")).map(JsonNode::asDouble);
    }

    @Override
    public Usage.Tokens tokens() {
        return tokens;
    }

    @Override
    public Optional<Double> statedUsd() {
        return statedUsd;
    }

    @Override
    public void close() {
        workspace.close();
    }
}
