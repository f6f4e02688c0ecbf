package io.github.stbench.bridges;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.entry;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import io.github.stbench.core.Text;
import io.github.stbench.core.dataset.ShiftFiles;
import io.github.stbench.core.json.Json;
import io.github.stbench.core.json.JsonFiles;
import io.github.stbench.core.json.LocatedJson;
import io.github.stbench.core.results.CaseResult;
import io.github.stbench.core.run.AgentTimeouts;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.security.MessageDigest;
import java.time.Duration;
import java.util.ArrayList;
import java.util.HexFormat;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;

class PythonAgentTest {
    private static final LocatedJson EXPECTED = JsonFiles.document(
                    Bench.CONFORMANCE.resolve("official-layout.expected.json"))
            .get("cases");

    @TempDir
    Path temp;

    private Bench bench;

    static List<String> caseIds() {
        return EXPECTED.keys();
    }

    @BeforeEach
    void prepare() throws IOException {
        bench = new Bench(temp);
    }

    @AfterEach
    void noProcessOutlivesTheCase() throws IOException {
        if (bench != null) {
            bench.assertNoProcessIsLeft();
        }
    }

    @ParameterizedTest
    @MethodSource("caseIds")
    void seesExactlyTheExpectedStream(String id) throws Exception {
        bench.caseId = id;
        assertThat(play("Recorder").status()).isEqualTo("complete");

        // The shim passes on everything but the list of what the channel sends.
        List<JsonNode> expected = EXPECTED.get(id)
                .get("messages")
                .node()
                .valueStream()
                .<JsonNode>map(message -> message.<ObjectNode>deepCopy().without("sends"))
                .toList();
        assertThat(notes("calls")).containsExactlyElementsOf(expected);

        List<JsonNode> inboxes = new ArrayList<>();
        for (LocatedJson frame : EXPECTED.get(id).get("frames").list()) {
            byte[] hash = MessageDigest.getInstance("SHA-256")
                    .digest(Files.readAllBytes(Bench.DATASET.resolve(frame.text())));
            inboxes.add(Json.object()
                    .put(
                            "inbox/rgb/" + ShiftFiles.frameName(inboxes.size()) + ".jpg",
                            HexFormat.of().formatHex(hash)));
        }
        assertThat(notes("inbox")).isEqualTo(inboxes);
    }

    @Test
    void hasAHomeOfItsOwnWhoseSizeIsMeasured() throws InterruptedException {
        bench.caseId = "b54c0b1a53c39523";
        assertThat(play("Recorder").summary().stateBytes())
                .containsExactly(entry("0", 100L), entry("1", 200L), entry("2", 300L), entry("finish", 300L));
        assertThat(notes("world").get(0).properties())
                .hasSize(5)
                .allMatch(fact -> fact.getValue().booleanValue());
        assertThat(notes("closed")).hasSize(1);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            Bare       | complete
            Litterer   | complete
            BadCloser  | complete
            Quitter    | ended: observe: TransportError: the agent exited with code 3
            Unreported | ended: finish: RuntimeError
            Absent     | ended: start: RuntimeError: AttributeError: hosted.py has no class Absent
            """)
    void endsWithItsStatus(String agent, String status) throws InterruptedException {
        assertThat(play(agent).status()).startsWith(status);
    }

    @Test
    void printingAndFloodingSpoilNothing() throws Exception {
        assertThat(play("Noisy").status()).isEqualTo("complete");
        assertThat(bench.out.resolve("agent.log")).hasSize(16 << 10).content().endsWith("the end\n");
    }

    @Test
    void anAnswerThatRaisesOrIsNoJsonFails() throws InterruptedException {
        CaseResult.Played played = play("Raiser");
        assertThat(played.status()).isEqualTo("complete");
        assertThat(played.summary().failures()).isEqualTo(Map.of("ask error", 4L));
        assertThat(played.questions().get(0).fault().orElseThrow())
                .hasMessageContaining("set is not JSON serializable");
        assertThat(played.questions().get(1).fault().orElseThrow())
                .hasMessageContaining("ZeroDivisionError")
                .hasStackTraceContaining("hosted.py\", line");
    }

    @Test
    void aHangShowsThePythonLineItWasOn() throws InterruptedException {
        bench.timeouts = new AgentTimeouts(
                Duration.ofMinutes(1), Duration.ofSeconds(2), Duration.ofMinutes(1), Duration.ofHours(1));
        assertThat(Text.stackTrace(play("Hanger").ending().orElseThrow()))
                .containsPattern("hosted.py\", line \\d+ in answer");
    }

    @Test
    void aSyntaxErrorIsAnErrorWithItsTraceback() throws Exception {
        Path file = Files.writeString(
                Files.createDirectory(temp.resolve("my agent")).resolve("agent.py"),
                "class Agent:\n    def observe(self steps):\n");
        CaseResult.Played played = bench.play(file + ":Agent");

        assertThat(played.status()).startsWith("ended: start: RuntimeError: SyntaxError");
        assertThat(Text.stackTrace(played.ending().orElseThrow()))
                .contains("agent.py\", line 2", "def observe(self steps)");
    }

    @Test
    void aProcessThatStartedAheadOfItsCaseFindsThatCasesWorld() throws Exception {
        assertThat(bench.playEveryCase(Bench.AGENTS.resolve("hosted.py") + ":Recorder")
                        .partial())
                .isFalse();
        assertThat(notes("world"))
                .hasSameSizeAs(caseIds())
                .hasSizeGreaterThan(2)
                .allSatisfy(world -> assertThat(world).allMatch(JsonNode::booleanValue));
    }

    private CaseResult.Played play(String agent) throws InterruptedException {
        return bench.play(Bench.AGENTS.resolve("hosted.py") + ":" + agent);
    }

    private List<JsonNode> notes(String name) {
        return JsonFiles.lines(bench.notes.resolve(name)).stream()
                .map(LocatedJson::node)
                .toList();
    }
}
