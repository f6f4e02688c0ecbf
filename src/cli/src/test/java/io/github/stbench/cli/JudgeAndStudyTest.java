package io.github.stbench.cli;

import static io.github.stbench.cli.Fixtures.stbench;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.sun.net.httpserver.HttpServer;
import io.github.stbench.core.json.JsonFiles;
import io.github.stbench.episodes.trial.StoredTrial;
import java.io.IOException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.nio.file.Path;
import java.util.Set;
import java.util.stream.Stream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class JudgeAndStudyTest {
    @TempDir
    Path out;

    @Test
    void aJudgeOnAServerIsMeasuredAndChangesNoVerdict() throws IOException {
        Fixtures.Exited exited = judgedBy(200, """
                {"choices":[{"index":0,"message":{"role":"assistant","content":"VERDICT: PASS"}}]}""");

        assertThat(exited.with(ExitCode.DONE).out())
                .containsPattern("01-red +FAIL")
                .containsPattern("stop +evidence +1/2 +1/2 +\\+0.00 +0/1 +0 +01-red");
        assertThat(out.resolve("judge.json")).content().contains("openai:lenient");
    }

    @Test
    void aJudgeThatBreaksCostsNoTrial() throws IOException {
        Fixtures.Exited exited = judgedBy(404, "no such model");

        assertThat(exited.with(ExitCode.PARTIAL).err()).contains("the judge broke", "no such model");
        assertThat(out.resolve("scorecard.txt")).content().contains("1/2 50%");
        assertThat(out.resolve("judge.json")).doesNotExist();
    }

    @ParameterizedTest
    @CsvSource({
        "episodes stop --tasks bakeoff --judge rule, did you mean rules",
        "episodes stop --tasks bakeoff --judge rules --base-url unused, --base-url is for",
        "episodes drive:reader:blur=1 --tasks matrix, reader[:noise=N]",
        "episodes drive:smaple --tasks matrix, did you mean sample",
        "study reader sample, 3 agents or more",
        "study reader sample sample, each named once",
        "study --episodes 0, --episodes takes 2",
        "study reader sample sample@feild, did you mean field",
        "study reader sample reader@field, reader[:noise=N]"
    })
    void aWrongCommandIsRefusedBeforeAnythingRuns(String command, String why) {
        stbench(Stream.concat(Stream.of(command.split(" ")), Stream.of("--out", out))
                        .toArray())
                .isRefused(why);

        assertThat(out).isEmptyDirectory();
    }

    @Test
    @Tag("full")
    void aStudyScoresAndDrivesEachAgent() {
        String printed = stbench(
                        "study",
                        "reader",
                        "reader:bias=1",
                        "all_unknown",
                        "--episodes",
                        6,
                        "--workers",
                        2,
                        "--out",
                        out)
                .with(ExitCode.DONE)
                .out();

        JsonNode agents = JsonFiles.document(out.resolve("study.json")).node().get("agents");
        double perfect = agents.at("/0/headline/mean").asDouble();
        assertThat(perfect).isGreaterThan(0.95);
        assertThat(agents.at("/1/clear_path/mean").asDouble()).isNegative();
        assertThat(agents.at("/2/headline/mean").asDouble()).isBetween(0.0, 0.3);
        // Even the perfect reader may touch something, but it always knows where the thing was.
        assertThat(agents.at("/0/way_back/mean").asDouble()).isPositive();
        assertThat(agents.at("/0/endings").has("lost")).isFalse();
        assertThat(agents.at("/2/endings/lost").asInt()).isEqualTo(3);
        assertThat(out.resolve("study.svg")).content().contains("<title>reader:bias=1</title>");
        assertThat(StoredTrial.readAll(out.resolve("episodes")))
                .hasSize(18)
                .map(trial -> trial.config().provenance().task())
                .satisfies(tasks -> assertThat(Set.copyOf(tasks)).hasSize(6));
        assertThat(printed).contains("reader:bias=1", "rank correlation");
    }

    private Fixtures.Exited judgedBy(int status, String reply) throws IOException {
        HttpServer server = HttpServer.create(new InetSocketAddress(InetAddress.getLoopbackAddress(), 0), 0);
        server.createContext("/v1/chat/completions", exchange -> {
            try (exchange) {
                exchange.getRequestBody().readAllBytes();
                exchange.sendResponseHeaders(status, 0);
                exchange.getResponseBody().write(reply.getBytes(UTF_8));
            }
        });
        server.start();
        try {
            String url = "http://127.0.0.1:" + server.getAddress().getPort() + "/v1";
            return stbench(Stream.concat(
                            Stream.of("episodes stop --tasks bakeoff --only 1,3 --no-recording --judge openai:lenient"
                                    .split(" ")),
                            Stream.of("--base-url", url, "--out", out))
                    .toArray());
        } finally {
            server.stop(0);
        }
    }
}
