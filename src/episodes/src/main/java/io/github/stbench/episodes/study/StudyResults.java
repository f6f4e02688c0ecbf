package io.github.stbench.episodes.study;

import static java.util.Objects.requireNonNullElse;

import io.github.stbench.core.LowerCaseEnum;
import io.github.stbench.core.Output;
import io.github.stbench.core.Text;
import io.github.stbench.core.dataset.DatasetProvenance;
import io.github.stbench.core.json.Json;
import io.github.stbench.core.statistics.Estimate;
import io.github.stbench.episodes.scorecard.RateFormat;
import io.github.stbench.report.TextTable;
import java.nio.file.Path;
import java.util.List;
import java.util.function.DoubleFunction;
import org.jspecify.annotations.Nullable;

/** A study's {@code study.json}: each agent's score against its driving, and how closely their ranks agree. */
public final class StudyResults {
    private static final int FORMAT = 1;

    private enum Measure implements LowerCaseEnum {
        HEADLINE,
        CLEAR_PATH,
        ARRIVED,
        ARRIVED_CLEANLY,
        COLLISIONS;

        double[] of(List<AgentStudyResult> standings) {
            return standings.stream()
                    .mapToDouble(standing -> requireNonNullElse(of(standing), Double.NaN))
                    .toArray();
        }

        private @Nullable Double of(AgentStudyResult standing) {
            return switch (this) {
                case HEADLINE -> standing.headline().mean();
                case CLEAR_PATH -> standing.clearPath().mean();
                case ARRIVED -> standing.arrived().rate();
                case ARRIVED_CLEANLY -> standing.arrivedCleanly().rate();
                case COLLISIONS -> standing.collisions().mean();
            };
        }
    }

    private static final List<Measure> SCORES = List.of(Measure.HEADLINE, Measure.CLEAR_PATH);
    private static final List<Measure> DRIVING = List.of(Measure.ARRIVED, Measure.ARRIVED_CLEANLY, Measure.COLLISIONS);

    private record Correlation(Measure score, Measure driving, Estimate spearman) {}

    private record StudyFile(
            int format, DatasetProvenance dataset, List<AgentStudyResult> agents, List<Correlation> correlations) {}

    private final StudyFile stored;

    StudyResults(DatasetProvenance dataset, List<AgentStudyResult> standings) {
        stored = new StudyFile(
                FORMAT,
                dataset,
                standings,
                SCORES.stream()
                        .flatMap(score -> DRIVING.stream()
                                .map(driving -> new Correlation(
                                        score,
                                        driving,
                                        RankCorrelation.estimate(score.of(standings), driving.of(standings)))))
                        .toList());
    }

    public void save(Path out) {
        Output.write(out.resolve("study.json"), Json.document(stored));
    }

    public String text() {
        TextTable agents = new TextTable("agent", "headline", "clear_path", "arrived", "arrived cleanly", "collisions");
        for (AgentStudyResult standing : stored.agents()) {
            agents.row(
                    standing.agent(),
                    figure(standing.headline(), StudyResults::signed),
                    figure(standing.clearPath(), StudyResults::signed),
                    RateFormat.withInterval(standing.arrived()),
                    RateFormat.withInterval(standing.arrivedCleanly()),
                    figure(standing.collisions(), value -> Text.fixed(value, 1)));
        }
        TextTable ranks = new TextTable("score", "against", "rank correlation [95%]");
        stored.correlations()
                .forEach(one -> ranks.row(
                        one.score().word(),
                        one.driving().word().replace('_', ' '),
                        figure(one.spearman(), StudyResults::signed)));
        return String.join("\n", agents.plain()) + "\n\n" + String.join("\n", ranks.plain()) + "\n";
    }

    private static String figure(Estimate estimate, DoubleFunction<String> digits) {
        return RateFormat.withInterval(estimate, digits, "");
    }

    private static String signed(double value) {
        return Text.signed(value, 2);
    }
}
