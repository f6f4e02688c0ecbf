package io.github.stbench.llm.client;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNullElse;
import static java.util.stream.Collectors.joining;

import com.fasterxml.jackson.databind.node.ObjectNode;
import io.github.stbench.core.BadInputException;
import io.github.stbench.core.OptionValueParser;
import io.github.stbench.core.Text;
import io.github.stbench.core.agent.ModelOptions;
import io.github.stbench.core.json.Json;
import io.github.stbench.core.json.JsonFiles;
import io.github.stbench.core.json.LocatedJson;
import io.github.stbench.llm.journal.BaseUrl;
import io.github.stbench.llm.journal.JournalRecorder;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** Codex. Each turn is a process of its own. */
record CodexClient(String model, String effort, Optional<BaseUrl> baseUrl, Optional<Integer> compactAt)
        implements VendorClient {
    static final String PROGRAM = "codex";

    private static final List<String> EFFORTS = List.of("none", "low", "medium", "high", "xhigh", "max");

    /** Everything that would give the model a tool, or more to read than we send. */
    private static final List<String> UNWANTED_FEATURES = List.of(
            "shell_tool",
            "unified_exec",
            "browser_use",
            "browser_use_external",
            "browser_use_full_cdp_access",
            "computer_use",
            "image_generation",
            "apps",
            "plugins",
            "multi_agent",
            "multi_agent_v2",
            "view_image",
            "skill_search",
            "tool_suggest",
            "goals",
            "hooks",
            "workspace_dependencies",
            "remote_plugin",
            "sleep_tool");

    private static final List<String> SETTINGS = List.of(
            "sandbox_mode=read-only",
            "approval_policy=never",
            "web_search=disabled",
            "tools.experimental_request_user_input.enabled=false",
            "analytics.enabled=false",
            "skills.include_instructions=false",
            "include_environment_context=false",
            "include_permissions_instructions=false",
            "include_collaboration_mode_instructions=false",
            "include_apps_instructions=false");

    static CodexClient of(String model, ModelOptions options) {
        if (!model.matches("\\w[\\w.:/-]*")) {
            throw new BadInputException(
                    "\"" + Text.oneLine(model, 80) + "\" cannot be a model; name one as in codex:gpt-6.1-sol");
        }
        return new CodexClient(
                model,
                OptionValueParser.pick(
                        "reasoning", requireNonNullElse(options.reasoning(), "low"), EFFORTS, word -> word),
                Optional.ofNullable(options.baseUrl()).map(BaseUrl::parse),
                Optional.ofNullable(options.compactAt()));
    }

    @Override
    public Optional<String> server() {
        return baseUrl.map(BaseUrl::toString).or(() -> Optional.ofNullable(System.getenv("OPENAI_BASE_URL")));
    }

    @Override
    public String program() {
        return PROGRAM;
    }

    @Override
    public Installed locate() {
        ClientExecutable program = ClientExecutable.find(PROGRAM, "@openai/codex");
        refuseStandingInstructions(Optional.ofNullable(System.getenv("CODEX_HOME"))
                .map(Path::of)
                .orElse(Path.of(System.getenv().getOrDefault("HOME", System.getProperty("user.home")), ".codex")));
        return new InstalledCodex(
                this,
                program,
                catalogFrom(JsonFiles.parse(program.output("debug", "models").getBytes(UTF_8), Path.of(PROGRAM))));
    }

    /** No flag keeps these files from the model. */
    static void refuseStandingInstructions(Path codexHome) {
        for (String name : List.of("AGENTS.md", "AGENTS.override.md")) {
            if (codexHome.resolve(name).toFile().length() > 0) {
                throw new BadInputException(
                        codexHome.resolve(name) + " would be read by the model; move it away for the run");
            }
        }
    }

    /** The model's own entry, less the tools that come with the model and not with a feature. */
    ObjectNode catalogFrom(LocatedJson known) {
        ObjectNode entry = OptionValueParser.pick(
                        "Codex model",
                        model,
                        known.get("models").list(),
                        each -> each.get("slug").text())
                .node()
                .deepCopy();
        List<String> efforts = Json.values(entry.path("supported_reasoning_levels"))
                .map(level -> level.path("effort").asText(level.asText()))
                .toList();
        if (!efforts.isEmpty() && !efforts.contains(effort)) {
            throw OptionValueParser.unknown("reasoning for " + model + " called", effort, efforts);
        }
        entry.put("tool_mode", "direct")
                .putNull("apply_patch_tool_type")
                .putNull("multi_agent_version")
                .put("supports_search_tool", false)
                .putArray("experimental_supported_tools");
        return Json.object().putPOJO("models", List.of(entry));
    }

    private record InstalledCodex(CodexClient client, ClientExecutable program, ObjectNode catalog)
            implements Installed {
        @Override
        public String version() {
            return program.version();
        }

        @Override
        public ModelClientSession converse(ClientBriefing briefing, JournalRecorder recorder) throws IOException {
            ClientWorkspace workspace = new ClientWorkspace(briefing.servers(), List.of("CODEX_API_KEY"), recorder);
            return new CodexClientSession(
                    workspace, program, client.options(catalog, briefing, workspace), briefing.prompt(), recorder);
        }
    }

    private List<String> options(ObjectNode catalog, ClientBriefing briefing, ClientWorkspace workspace) {
        List<String> options = new ArrayList<>(List.of(
                "--json", "--skip-git-repo-check", "--ignore-user-config", "--ignore-rules", "--strict-config"));
        options.addAll(List.of("-m", model));
        settings(catalog, briefing, workspace).forEach(setting -> options.addAll(List.of("-c", setting)));
        UNWANTED_FEATURES.forEach(feature -> options.addAll(List.of("--disable", feature)));
        return options;
    }

    private Stream<String> settings(ObjectNode catalog, ClientBriefing briefing, ClientWorkspace workspace) {
        Path instructions = workspace.write(
                "instructions.md",
                briefing.withGuide("You are a general assistant. Use your tools where they help.") + "\n");
        Stream<String> own = Stream.of(
                "model_reasoning_effort=" + effort,
                "model_catalog_json=" + literal(workspace.write("catalog.json", Json.document(catalog))),
                "model_instructions_file=" + literal(instructions));
        Stream<String> compacting = compactAt.stream().map(tokens -> "model_auto_compact_token_limit=" + tokens);
        Stream<String> servers = workspace.relayCommands().entrySet().stream()
                .flatMap(relay -> serverSettings("mcp_servers." + relay.getKey(), relay.getValue()));
        Stream<String> provider = baseUrl.stream()
                .flatMap(url -> Stream.of(
                        "model_provider=other",
                        "model_providers.other={name='other',env_key='OPENAI_API_KEY',base_url=" + literal(url) + "}"));

        return Stream.of(SETTINGS.stream(), own, compacting, servers, provider).flatMap(settings -> settings);
    }

    private static Stream<String> serverSettings(String server, List<String> relay) {
        return Stream.of(
                server + ".command=" + literal(relay.get(0)),
                server + ".args="
                        + relay.stream().skip(1).map(CodexClient::literal).collect(joining(",", "[", "]")),
                server + ".required=true",
                server + ".default_tools_approval_mode=approve",
                server + ".startup_timeout_sec=60",
                server + ".tool_timeout_sec=600");
    }

    /** TOML's single quotes, since double ones do not survive a Windows command line. */
    private static String literal(Object value) {
        String text = value.toString();
        if (text.matches("(?s).*['\\r\\n].*")) {
            throw new BadInputException(
                    Text.oneLine(text, 200) + " cannot be passed to Codex; use a path without a single quote");
        }
        return "'" + text + "'";
    }
}
