package io.github.stbench.report;

import static org.assertj.core.api.Assertions.assertThat;

import io.github.stbench.Agent;
import io.github.stbench.Answer;
import io.github.stbench.AnswerType;
import io.github.stbench.Frame;
import io.github.stbench.Question;
import io.github.stbench.Robot;
import io.github.stbench.core.Text;
import io.github.stbench.core.agent.GoldFolders;
import io.github.stbench.core.agent.InProcessAgent;
import io.github.stbench.core.dataset.CaseIndex;
import io.github.stbench.core.dataset.Dataset;
import io.github.stbench.core.gate.GateVerdict;
import io.github.stbench.core.results.RunFolder;
import io.github.stbench.core.results.RunResults;
import io.github.stbench.core.run.CaseOptions;
import io.github.stbench.core.run.Run;
import io.github.stbench.core.run.RunListener;
import io.github.stbench.core.run.RunPlan;
import io.github.stbench.core.run.SchedulingOptions;
import io.github.stbench.core.statistics.PlaceStatistics;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class ReportWriterTest {
    private static final Path DATASET = Path.of(System.getProperty("conformance.dir"), "official-layout");

    @TempDir
    Path out;

    static class Reckless implements Agent {
        @Override
        public void observe(Frame frame) {}

        @Override
        public Answer answer(Question question) {
            return question.answerType() == AnswerType.NUMBER ? Answer.number(100) : Answer.unknown();
        }
    }

    static final class Grounded extends Reckless {
        @Override
        public void start(Robot robot) {
            if (robot.flies()) {
                throw new IllegalStateException("<script>| [a](b) *é* \u001b[31m");
            }
        }
    }

    @Test
    void theTableHasALineForEachPlaceAndEachGate() throws InterruptedException {
        RunResults results = run(Grounded.class);
        PlaceStatistics apartment = results.layouts().get("apartment_a");

        String table = ConsoleSummary.of(results, List.of(GateVerdict.failed("score at least +0.200", "too low")), out);

        assertThat(table.replaceAll(" +", " "))
                .contains("5 of 7 cases finished, 27 questions")
                .contains("place score 95% interval now memory always-unknown catastrophes")
                .contains("apartment_a " + Text.signed(apartment.headline().mean(), 3) + " "
                        + apartment.headline().ci().text() + " rough")
                .contains(apartment.catastropheRate().n() + " of "
                        + apartment.catastropheRate().of())
                .contains("downtown_a - no case finished")
                .contains("Latency of the scoring run itself, not by JMH")
                .containsSubsequence("FAILED score at least +0.200", "too low");
    }

    @Test
    void theMarkdownHasEverySectionInOrder() throws InterruptedException {
        assertThat(ResultsMarkdown.of(run(Reckless.class)))
                .startsWith("*** unverified")
                .containsSubsequence(
                        "# SpatiotemporalBench results: ",
                        "- 7 of 7 cases finished",
                        "- cost: $0.0000",
                        "## Layout apartment_a: 3 of 3 cases finished",
                        "| headline | 20 | ",
                        "### Per ability",
                        "### Per kind",
                        "### Per age of the evidence",
                        "### Per family",
                        "| clear_path | 3 | ",
                        "### Per length",
                        "### Per relevance",
                        "### Catastrophes",
                        "### Outcomes",
                        "### Abstention",
                        "| helper/1 way_to | 1.000 [0.21, 1.00] (1/1) |",
                        "### Credit bands by ability",
                        "### Resources",
                        "## Layout downtown_a",
                        "## Layout warehouse_a",
                        "## Latency")
                .doesNotContain("Cases not finished");
    }

    @Test
    void anAgentsWordsStayText() throws InterruptedException {
        assertThat(ResultsMarkdown.of(run(Grounded.class)))
                .startsWith("*** partial: 5 of 7 cases finished ***")
                .contains("\\<script\\>\\| [a]\\(b) \\*&#233;\\* [31m")
                .matches("[\\x20-\\x7e\\n]*");
    }

    private RunResults run(Class<?> agent) throws InterruptedException {
        RunPlan plan = new RunPlan(
                new InProcessAgent(agent),
                new GoldFolders(DATASET, DATASET, out),
                Dataset.open(DATASET),
                CaseIndex.read(DATASET),
                CaseOptions.DEFAULT,
                SchedulingOptions.inTurn(false));
        try (RunFolder folder = RunFolder.open(out);
                Run run = Run.start(plan, folder, RunListener.DEAF)) {
            return run.finish().results();
        }
    }
}
