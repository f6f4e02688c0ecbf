package io.github.stbench.report;

import static java.util.Objects.requireNonNullElse;

import io.github.stbench.Answer;
import io.github.stbench.core.BadInputException;
import io.github.stbench.core.dataset.Dataset;
import io.github.stbench.core.results.CaseResult;
import io.github.stbench.core.results.GradedQuestion;
import io.github.stbench.core.results.StoredRun;
import io.github.stbench.core.scoring.AnswerJson;
import io.github.stbench.core.scoring.Gold;
import io.github.stbench.core.statistics.ScoreRow;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** A question whose gold is an offset, and how its answer errs. The errors are only for one that was answered. */
record OffsetError(ScoreRow row, Gold gold, Optional<Answer.Offset> given) {
    /** @throws BadInputException if the dataset is not the run's */
    static List<OffsetError> in(StoredRun run, Dataset dataset) {
        List<OffsetError> errors = new ArrayList<>();
        for (CaseResult result :
                run.cases().stream().filter(CaseResult::finished).toList()) {
            Map<String, Gold> golds = dataset.read(result.info()).golds();
            for (GradedQuestion question : result.questions()) {
                Gold gold = golds.get(question.row().qid());
                if (gold == null) {
                    throw new BadInputException(run.folder()
                            + " holds questions that this dataset lacks; name the run's own with --data or --suite");
                }
                if (gold.answer() instanceof Answer.Offset) {
                    errors.add(new OffsetError(
                            question.row(),
                            gold,
                            question.answer()
                                    .flatMap(AnswerJson::read)
                                    .filter(Answer.Offset.class::isInstance)
                                    .map(Answer.Offset.class::cast)));
                }
            }
        }
        return errors;
    }

    double tolerance(String key) {
        return gold.line().tolerances().path(key).asDouble();
    }

    boolean harmsIfTooFar() {
        return gold.line().tolerances().path("harm").asText().equals("radial");
    }

    double metres() {
        return Math.hypot(said().ahead() - right().ahead(), said().left() - right().left());
    }

    /** Along the gold's bearing. */
    boolean isTooFar() {
        return said().ahead() * right().ahead() + said().left() * right().left() > right().length() * right().length();
    }

    double rangeShare() {
        return (said().length() - right().length()) / range();
    }

    /** NaN where either has no length. */
    double degrees() {
        double turn = Math.atan2(said().left(), said().ahead()) - Math.atan2(right().left(), right().ahead());
        return said().length() * right().length() == 0
                ? Double.NaN
                : Math.abs(Math.IEEEremainder(Math.toDegrees(turn), 360));
    }

    double range() {
        return requireNonNullElse(row.rangeM(), Double.NaN);
    }

    /** In units of 0.25 m at home, 0.5 m in a warehouse and 1 m in a city. */
    String band() {
        double units = range() / Map.of("amr", 0.5, "drone", 1.0).getOrDefault(row.robot(), 0.25);
        return units < 6 ? "near" : units < 16 ? "mid" : "far";
    }

    private Answer.Offset said() {
        return given.orElseThrow();
    }

    private Answer.Offset right() {
        return (Answer.Offset) gold.answer();
    }
}
