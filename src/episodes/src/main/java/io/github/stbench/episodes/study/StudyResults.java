package io.github.stbench.episodes.study;

import static java.util.Objects.requireNonNullElse;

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
import org.jspecify.annotations.Nullable;

/** A study's {@code study.json}: each agent's score against its driving, and how closely their ranks agree. */
public record StudyResults(
        int format, QuestionSetIdentity dataset, List<AgentStudyResult> agents, List<Correlation> correlations) {
    private static final int FORMAT = 1;

    enum Measure implements LowerCaseEnum {
        HEADLINE,
        CLEAR_PATH,
        ARRIVED,
        ARRIVED_CLEANLY,
        COLLISIONS;

        double[] of(List<AgentStudyResult> results) {
            return results.stream()
                    .mapToDouble(result -> requireNonNullElse(of(result), Double.NaN))
                    .toArray();
        }

        private @Nullable Double of(AgentStudyResult result) {
            return switch (this) {
                case HEADLINE -> result.headline().mean();
                case CLEAR_PATH -> result.clearPath().mean();
                case ARRIVED -> result.arrived().rate();
                case ARRIVED_CLEANLY -> result.arrivedCleanly().rate();
                case COLLISIONS -> result.collisions().mean();
            };
        }
    }

    private static final List<Measure> SCORES = List.of(Measure.HEADLINE, Measure.CLEAR_PATH);
    private static final List<Measure> DRIVING = List.of(Measure.ARRIVED, Measure.ARRIVED_CLEANLY, Measure.COLLISIONS);

    record Correlation(Measure score, Measure driving, Estimate spearman) {}

    StudyResults(QuestionSetIdentity dataset, List<AgentStudyResult> results) {
        this(
                FORMAT,
                dataset,
                results,
                SCORES.stream()
                        .flatMap(score -> DRIVING.stream()
                                .map(driving -> new Correlation(
                                        score,
                                        driving,
                                        RankCorrelation.estimate(score.of(results), driving.of(results)))))
                        .toList());
    }

    public void save(Path out) {
        RedactedOutput.write(out.resolve("study.json"), Json.document(this));
    }

    public String text() {
        TextTable table = new TextTable("agent", "headline", "clear_path", "arrived", "arrived cleanly", "collisions");
        for (AgentStudyResult result : agents) {
            table.row(
                    result.agent(),
                    figure(result.headline(), StudyResults::signed),
                    figure(result.clearPath(), StudyResults::signed),
                    ScorecardFigureFormat.withInterval(result.arrived()),
                    ScorecardFigureFormat.withInterval(result.arrivedCleanly()),
                    figure(result.collisions(), value -> Text.fixed(value, 1)));
        }
        TextTable ranks = new TextTable("score", "against", "rank correlation [95%]");
        for (Correlation one : correlations) {
            String driving = one.driving().word().replace('_', ' ');
            ranks.row(one.score().word(), driving, figure(one.spearman(), StudyResults::signed));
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
