package io.github.stbench.llm.client;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.github.stbench.bridges.process.ExternalPrograms;
import io.github.stbench.core.Disk;
import io.github.stbench.core.agent.ModelOptions;
import io.github.stbench.core.json.Json;
import io.github.stbench.core.json.JsonFiles;
import io.github.stbench.core.json.LocatedJson;
import io.github.stbench.llm.journal.JournalRecorder;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class VendorClientTest {
    private static final LocatedJson MODELS = JsonFiles.parse("""
            {"models": [{"slug": "gpt-6-luna", "tool_mode": "code_mode_only", "supported_reasoning_levels": ["low", {"effort": "high"}]}]}""".getBytes(UTF_8), Path.of("codex"));

    @ParameterizedTest
    @CsvSource({
        "claude:Opus,claude-opus-5-5",
        "CLAUDE:claude-haiku-4-5,claude-haiku-4-5",
        "codex:gpt-6.1-sol,gpt-6.1-sol"
    })
    void namesTheModelInFull(String text, String model) {
        assertThat(VendorClient.named(text, ModelOptions.NONE).orElseThrow().model())
                .isEqualTo(model);
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "claude:sonet||did you mean sonnet?",
                "claude:||name haiku, sonnet, opus",
                "claude:sonnet|none|choose from: high, low, max, medium, xhigh",
                "codex:--yolo||cannot be a model"
            })
    void refusesABadModelOrEffort(String text, String effort, String message) {
        assertThatThrownBy(() -> VendorClient.named(text, ModelOptions.NONE.withReasoning(effort)))
                .hasMessageContaining(message);
    }

    @Test
    void codexMustKnowTheModelAndTheEffort() {
        assertThat(Json.line(codex("gpt-6-luna", "high").catalogFrom(MODELS))).contains("\"tool_mode\":\"direct\"");
        assertThatThrownBy(() -> codex("gpt-6-lunar", "low").catalogFrom(MODELS))
                .hasMessageContaining("did you mean gpt-6-luna?");
        assertThatThrownBy(() -> codex("gpt-6-luna", "medium").catalogFrom(MODELS))
                .hasMessageContaining("choose from: high, low");
    }

    @Test
    void codexMustHaveNoStandingInstructions(@TempDir Path home) throws IOException {
        Files.writeString(home.resolve("AGENTS.md"), "");
        CodexClient.refuseStandingInstructions(home);
        Files.writeString(home.resolve("AGENTS.override.md"), "Be brief.");

        assertThatThrownBy(() -> CodexClient.refuseStandingInstructions(home))
                .hasMessageContaining("AGENTS.override.md would be read");
    }

    @Test
    void aProgramThatIsMissingOrBrokenIsRefused() {
        assertThatThrownBy(() -> ClientExecutable.find("no-such-client", "its-package"))
                .hasMessageContaining("npm install -g its-package");
        ClientExecutable java = new ClientExecutable(List.of(ExternalPrograms.JAVA), "");
        assertThatThrownBy(() -> java.output("--no-such-flag"))
                .hasMessageContainingAll("failed", "--no-such-flag", "reinstall");
    }

    private static CodexClient codex(String model, String effort) {
        return CodexClient.of(model, ModelOptions.NONE.withReasoning(effort));
    }

    @Test
    void npmsBatchFileStandsForItsScript(@TempDir Path npm) {
        Disk.write(npm.resolve("node_modules/@openai/codex/package.json"), "{\"bin\": {\"codex\": \"bin/codex.js\"}}");

        assertThat(ClientExecutable.behindShim(npm.resolve("codex.cmd"), "codex", "@openai/codex"))
                .containsExactly(
                        "node",
                        npm.resolve("node_modules/@openai/codex/bin/codex.js").toString());
    }

    /** The variable that stands in for a key is one that every machine has. */
    @Test
    @DisabledOnOs(OS.WINDOWS)
    void aStrayKeyDoesNotReachTheClient() throws Exception {
        try (ClientWorkspace workspace = new ClientWorkspace(List.of(), List.of("HOME"), new JournalRecorder())) {
            ClientProcess client = workspace.start(
                    List.of("/bin/sh", "-c", "echo \"[\\\"$HOME\\\", \\\"$KEPT\\\"]\""), Map.of("KEPT", "yes"));

            assertThat(client.nextEvent().orElseThrow()).hasToString("[\"\",\"yes\"]");
        }
    }
}
