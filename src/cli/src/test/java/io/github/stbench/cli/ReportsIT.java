package io.github.stbench.cli;

import static io.github.stbench.cli.Fixtures.needs;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.api.parallel.Execution;
import org.junit.jupiter.api.parallel.ExecutionMode;

/** The reports that depend on the environment. */
@Execution(ExecutionMode.CONCURRENT)
class ReportsIT {
    private static final String KEY = "made-up-key-5f1c9e07b3";

    @Test
    void theJobsSummaryGetsEachRunAndComparisonAndNoOutputGetsAKey(@TempDir Path folder) throws Exception {
        needs("python3");
        Jar jar = new Jar(folder);
        Path summary = folder.resolve("summary.md");
        jar.environment.putAll(
                Map.of("GITHUB_STEP_SUMMARY", summary.toString(), "OPENAI_API_KEY", KEY, "HF_TOKEN", KEY));
        jar.copyAgent("guesser", "guesser");
        jar.compile("Loud", """
                public class Loud implements Agent {
                    public void observe(Frame f) {}
                    public Answer answer(Question q) { throw new IllegalStateException("</script> **a** \\u001b[31m"); }
                }""");

        jar.run("eval Loud --classpath classes --data data --out runs/loud").with(ExitCode.DONE);
        jar.run("eval guesser/agent.py:Guesser --data data --local --out runs/sonnet")
                .with(ExitCode.DONE);
        jar.run("eval compare runs/loud runs/sonnet").with(ExitCode.DONE);
        jar.run("view runs/sonnet --data data").with(ExitCode.DONE);

        assertThat(summary)
                .content()
                .containsSubsequence(
                        "## SpatiotemporalBench: Loud",
                        "| apartment_a | -1.000 |",
                        "| worst questions |",
                        "view.html#case=",
                        "Guesser",
                        "cost $0.7210",
                        "## Scorecard",
                        "| $0.3090 |");
        assertThat(folder.resolve("runs/sonnet/view.html")).content().contains("$0.7210", "840,000");
        assertThat(folder.resolve("runs/sonnet/view.files/frames")).isNotEmptyDirectory();
        for (Path file : Runs.files(folder)) {
            if (!file.toString().matches(".*\\.(jar|jpg|png|class)")) {
                assertThat(file).content(UTF_8).doesNotContain(KEY, "\u001b");
            }
        }
    }
}
