package io.github.stbench.llm.client;

import static java.util.Objects.requireNonNullElse;

import com.fasterxml.jackson.databind.node.ObjectNode;
import io.github.stbench.core.BadInputException;
import io.github.stbench.core.OptionValueParser;
import io.github.stbench.core.Text;
import io.github.stbench.core.agent.ModelOptions;
import io.github.stbench.core.json.Json;
import io.github.stbench.core.results.ModelPrices;
import io.github.stbench.llm.journal.BaseUrl;
import io.github.stbench.llm.journal.JournalRecorder;
import io.github.stbench.llm.journal.TokenEstimatesAndSums;
import java.io.IOException;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.stream.Stream;

/** Claude Code. One process serves a whole conversation. */
record ClaudeCodeClient(String model, String effort, Optional<BaseUrl> baseUrl, Optional<Integer> compactAt)
        implements VendorClient {
    static final String PROGRAM = "claude";

    private static final List<String> EFFORTS = List.of("low", "medium", "high", "xhigh", "max");
    private static final Map<String, String> SHORT_NAMES =
            Map.of("haiku", "claude-haiku-5-5", "sonnet", "claude-sonnet-5-5", "opus", "claude-opus-5-5");

    /** It takes a size to compact at as a share of its window, of which one per cent is this many tokens. */
    private static final int TOKENS_A_PERCENT = 800;

    private static final int LATEST_COMPACTING = 83 * TOKENS_A_PERCENT;

    static ClaudeCodeClient of(String model, ModelOptions options) {
        if (options.compactAt() != null && options.compactAt() > LATEST_COMPACTING) {
            throw new BadInputException("Claude Code can be made to compact at " + LATEST_COMPACTING
                    + " tokens at most, not " + options.compactAt());
        }
        String id = SHORT_NAMES.getOrDefault(model.toLowerCase(Locale.ROOT), model);
        if (!id.matches("claude-[A-Za-z0-9._-]+")) {
            throw new BadInputException("there is no Claude model \"" + Text.oneLine(model, 80) + "\""
                    + OptionValueParser.hint(model, SHORT_NAMES.keySet())
                    + "; name haiku, sonnet, opus or an id that starts with claude-");
        }
        return new ClaudeCodeClient(
                id,
                OptionValueParser.pick(
                        "reasoning", requireNonNullElse(options.reasoning(), "low"), EFFORTS, word -> word),
                Optional.ofNullable(options.baseUrl()).map(BaseUrl::parse),
                Optional.ofNullable(options.compactAt()));
    }

    @Override
    public Optional<String> server() {
        return baseUrl.map(BaseUrl::toString).or(() -> Optional.ofNullable(System.getenv("ANTHROPIC_BASE_URL")));
    }

    @Override
    public String program() {
        return PROGRAM;
    }

    @Override
    public Installed locate() {
        return new InstalledClaude(this, ClientExecutable.find(PROGRAM, "@anthropic-ai/claude-code"));
    }

    private record InstalledClaude(ClaudeCodeClient client, ClientExecutable program) implements Installed {
        @Override
        public String version() {
            return program.version();
        }

        @Override
        public ModelClientSession converse(ClientBriefing briefing, JournalRecorder recorder) throws IOException {
            // Whoever names another server means its key to go there.
            List<String> keys =
                    client.server().isPresent() ? List.of() : List.of("ANTHROPIC_API_KEY", "ANTHROPIC_AUTH_TOKEN");
            ClientWorkspace workspace = new ClientWorkspace(briefing.servers(), keys, recorder);
            List<String> allowed = briefing.servers().stream()
                    .flatMap(server -> server.tools().stream()
                            .map(tool ->
                                    "mcp__" + server.name() + "__" + tool.name().replaceAll("[^\\w-]", "_")))
                    .toList();
            return new ClaudeClientSession(
                    workspace,
                    program.command(client.arguments(briefing.withGuide(briefing.prompt()), allowed, workspace)),
                    client.variables(),
                    allowed,
                    ModelPrices.of(client.model),
                    recorder);
        }
    }

    /** Not {@code --bare}, which ignores a subscription's login, nor {@code --safe-mode}, which turns MCP off. */
    private List<String> arguments(String prompt, List<String> allowed, ClientWorkspace workspace) {

        ObjectNode servers = Json.object();
        workspace
                .relayCommands()
                .forEach((name, relay) -> servers.withObjectProperty("mcpServers")
                        .putObject(name)
                        .put("type", "stdio")
                        .put("command", relay.get(0))
                        .putPOJO("args", relay.subList(1, relay.size())));
        String config = workspace.write("mcp.json", Json.document(servers)).toString();
        String promptFile = workspace.write("prompt.md", prompt).toString();
        return Stream.of(
                        List.of("-p", "--input-format", "stream-json", "--output-format", "stream-json", "--verbose"),
                        List.of("--model", model, "--effort", effort),
                        List.of("--setting-sources=", "--tools=", "--disable-slash-commands", "--strict-mcp-config"),
                        List.of("--mcp-config", config),
                        List.of("--allowedTools", String.join(",", allowed), "--permission-mode", "dontAsk"),
                        List.of("--no-session-persistence", "--include-partial-messages"),
                        List.of("--system-prompt-file", promptFile))
                .flatMap(List::stream)
                .toList();
    }

    private Map<String, String> variables() {
        Map<String, String> variables = new TreeMap<>(Map.of(
                "CLAUDE_CODE_DISABLE_CLAUDE_MDS",
                "1",
                "CLAUDE_CODE_DISABLE_AUTO_MEMORY",
                "1",
                "ENABLE_TOOL_SEARCH",
                "false",
                "CLAUDE_CODE_MAX_OUTPUT_TOKENS",
                String.valueOf(TokenEstimatesAndSums.MOST_OUT),
                "MCP_TIMEOUT",
                "60000",
                "MCP_TOOL_TIMEOUT",
                "600000"));
        baseUrl.ifPresent(url -> variables.put("ANTHROPIC_BASE_URL", url.toString()));
        compactAt.ifPresent(tokens -> variables.putAll(Map.of(
                "DISABLE_AUTO_COMPACT",
                "",
                "CLAUDE_CODE_AUTO_COMPACT_WINDOW",
                "100000",
                "CLAUDE_AUTOCOMPACT_PCT_OVERRIDE",
                String.valueOf((tokens + TOKENS_A_PERCENT - 1) / TOKENS_A_PERCENT))));
        return variables;
    }
}
