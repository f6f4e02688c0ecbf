package io.github.stbench.cli;

import static io.github.stbench.cli.Fixtures.CASE;
import static io.github.stbench.cli.Fixtures.DATASET;
import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import com.fasterxml.jackson.databind.JsonNode;
import io.github.stbench.core.Disk;
import io.github.stbench.core.Sha256;
import io.github.stbench.core.dataset.Case;
import io.github.stbench.core.json.Json;
import io.github.stbench.core.results.StoredRun;
import io.github.stbench.core.statistics.ScoreRow;
import io.github.stbench.core.stream.StoredCaseStream;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.api.parallel.Execution;
import org.junit.jupiter.api.parallel.ExecutionMode;

@Execution(ExecutionMode.CONCURRENT)
class McpIT {
    private static final String SERVE = "mcp data/private/" + CASE + " --out run";

    @Test
    void theTypeScriptSdksClientFinishesACase(@TempDir Path folder) throws Exception {
        String clients = System.getenv("STBENCH_TEST_CLIENTS");
        assumeTrue(
                clients != null || System.getenv("CI") != null,
                "needs the clients of .ci/clients in STBENCH_TEST_CLIENTS");
        Jar jar = new Jar(folder);
        jar.environment.put("NODE_PATH", clients + "/node_modules");

        Fixtures.Exited client = jar.startUnder(
                        List.of(
                                "node",
                                Disk.real(Path.of("src/test/resources/mcp/client.cjs"))
                                        .toString()),
                        SERVE)
                .exit()
                .with(0);

        StoredRun run = StoredRun.ofSingleCase(folder.resolve("run")).orElseThrow();
        JsonNode seen = Json.MAPPER.readTree(client.out());
        assertThat(seen.get("tools").valueStream().map(JsonNode::asText))
                .containsExactly("next_frame", "submit_answer");
        assertThat(seen.get("pictures").valueStream().map(JsonNode::asText))
                .isEqualTo(StoredCaseStream.of(
                                Case.read(DATASET, run.cases().get(0).info()))
                        .frames()
                        .stream()
                        .map(frame -> Sha256.hexOf(frame.jpeg()))
                        .toList());
        assertThat(run.results().rows().stream().map(ScoreRow::score)).containsExactly(1.0, 0.0, -1.0, 1.0);
        assertThat(run.results().verified()).isFalse();
        assertThat(client.err()).contains("complete: 4 answers in run", "headline ");

        jar.run(SERVE).isRefused("holds a language model's work");
    }

    @Test
    void aClientThatIsNotInstalledIsRefusedBeforeAnythingIsWritten(@TempDir Path folder) throws Exception {
        Jar jar = new Jar(folder);
        jar.environment.put("PATH", folder.toString());

        jar.run("eval claude:sonnet --data data --select length=short --reasoning medium --workers 3 --out runs/sonnet")
                .isRefused("is not on the PATH");

        assertThat(folder.resolve("runs")).doesNotExist();
    }
}
