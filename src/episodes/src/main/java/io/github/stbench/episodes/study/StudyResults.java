package io.github.stbench.episodes.study;

import static java.util.Objects.requireNonNullElse;
import static java.util.stream.Collectors.joining;

import io.github.stbench.core.LowerCaseEnum;
import io.github.stbench.core.RedactedOutput;
import io.github.stbench.core.Text;
import io.github.stbench.core.dataset.QuestionSetIdentity;
import io.github.stbench.core.json.Json;
import io.github.stbench.core.statistics.Estimate;
import io.github.stbench.episodes.scorecard.ScorecardFigureFormat;
import io.github.stbench.report.text.TextTable;
import java.nio.file.Path;
import java.util.List;
import java.util.function.DoubleFunction;
import java.util.stream.Stream;

/** A study's {@code study.json}: each agent's score against its driving, and how closely their ranks agree. */
public record StudyResults(
        int format, QuestionSetIdentity dataset, List<AgentStudyResult> agents, List<Correlation> correlations) {
    private static final int FORMAT = 2;

    enum Measure implements LowerCaseEnum {
        HEADLINE,
        CLEAR_PATH,
        DRIVING,
        WAY_THERE,
        WAY_BACK;

        double of(AgentStudyResult result) {
            Estimate estimate = switch (this) {
                case HEADLINE -> result.headline();
                case CLEAR_PATH -> result.clearPath();
                case DRIVING -> result.driving();
                case WAY_THERE -> result.wayThere();
                case WAY_BACK -> result.wayBack();
            };
            return requireNonNullElse(estimate.mean(), Double.NaN);
        }
    }

    enum Group implements LowerCaseEnum {
        ALL,
        READERS,
        OTHERS;

        boolean has(AgentStudyResult result) {
            return this == ALL || result.reader() == (this == READERS);
        }
    }

    record Correlation(Measure score, Measure driving, Group among, int agents, Estimate spearman) {
        static Correlation of(Measure score, Measure driving, Group among, List<AgentStudyResult> all) {
            List<AgentStudyResult> some = all.stream().filter(among::has).toList();
            Estimate spearman = some.size() < FEWEST_AGENTS
                    ? new Estimate(null, null)
                    : RankCorrelation.estimate(
                            some.stream().mapToDouble(score::of).toArray(),
                            some.stream().mapToDouble(driving::of).toArray());
            return new Correlation(score, driving, among, some.size(), spearman);
        }
    }

    static final int FEWEST_AGENTS = 3;

    /** The first correlation is the study's result. The others say where it comes from. */
    StudyResults(QuestionSetIdentity dataset, List<AgentStudyResult> results) {
        this(
                FORMAT,
                dataset,
                results,
                List.of(
                        Correlation.of(Measure.HEADLINE, Measure.DRIVING, Group.ALL, results),
                        Correlation.of(Measure.HEADLINE, Measure.DRIVING, Group.READERS, results),
                        Correlation.of(Measure.HEADLINE, Measure.DRIVING, Group.OTHERS, results),
                        Correlation.of(Measure.HEADLINE, Measure.WAY_THERE, Group.ALL, results),
                        Correlation.of(Measure.HEADLINE, Measure.WAY_BACK, Group.ALL, results),
                        Correlation.of(Measure.CLEAR_PATH, Measure.WAY_THERE, Group.ALL, results)));
    }

    public void save(Path out) {
        RedactedOutput.write(out.resolve("study.json"), Json.document(this));
        RedactedOutput.write(out.resolve("study.svg"), StudyPlot.svg(agents));
    }

    public String text() {
        TextTable table = new TextTable("agent", "headline", "clear_path", "driving", "arrived, collided, stuck, lost");
        for (AgentStudyResult result : agents) {
            table.row(
                    result.agent(),
                    figure(result.headline(), StudyResults::signed),
                    figure(result.clearPath(), StudyResults::signed),
                    figure(result.driving(), value -> Text.fixed(value, 2)),
                    Stream.of(AgentStudyResult.Ending.values())
                            .map(ending ->
                                    result.endings().getOrDefault(ending, 0L).toString())
                            .collect(joining(", ")));
        }
        TextTable ranks = new TextTable("score", "against", "among", "rank correlation [95%]");
        for (Correlation one : correlations) {
            ranks.row(
                    one.score().word(),
                    one.driving().word().replace('_', ' '),
                    one.among().word() + " (" + one.agents() + ")",
                    figure(one.spearman(), StudyResults::signed));
        }
        return String.join("\n", table.plain()) + "\n\n" + String.join("\n", ranks.plain()) + "\n";
    }

    private static String figure(Estimate estimate, DoubleFunction<String> digits) {
        return ScorecardFigureFormat.withInterval(estimate, digits, "");
    }

    private static String signed(double value) {
        return Text.signed(value, 2);
    }
}
