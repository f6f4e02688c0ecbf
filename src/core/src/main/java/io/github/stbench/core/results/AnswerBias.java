package io.github.stbench.core.results;

import static java.util.stream.Collectors.groupingBy;
import static java.util.stream.Collectors.toList;

import io.github.stbench.Answer;
import io.github.stbench.core.Text;
import io.github.stbench.core.scoring.AnswerJson;
import io.github.stbench.core.statistics.Median;
import io.github.stbench.core.statistics.ScoreRow;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.TreeMap;
import java.util.stream.DoubleStream;
import org.jspecify.annotations.Nullable;

/**
 * Which way one family's answers err in one place, as medians of the answer less the gold.
 *
 * @param rangeM positive when too far
 * @param bearingDeg positive when too far left; null for a distance
 * @param tooShort how many fell short by more than the margin, or denied room that the robot had
 */
public record AnswerBias(
        String layout,
        String family,
        int n,
        double rangeM,
        @Nullable Double bearingDeg,
        @Nullable Long tooShort) {
    private static final int LEAST_ANSWERS = 3;

    /** All but the quarter for precision. */
    private static final double CREDIT_AT_THE_MARGIN = 0.75;

    private record SignedError(ScoreRow row, double range, OptionalDouble bearing) {
        boolean isTooShort() {
            return range < 0 && row.s() < CREDIT_AT_THE_MARGIN;
        }
    }

    /** For the families that are answered with a distance or an offset, the largest error in range first. */
    public static List<AnswerBias> of(List<GradedQuestion> questions) {
        return questions.stream()
                .flatMap(question -> errorOf(question).stream())
                .collect(groupingBy(error -> error.row.layout() + " " + error.row.family(), TreeMap::new, toList()))
                .values()
                .stream()
                .filter(errors -> errors.size() >= LEAST_ANSWERS)
                .map(errors -> new AnswerBias(
                        errors.get(0).row.layout(),
                        errors.get(0).row.family(),
                        errors.size(),
                        median(errors.stream().mapToDouble(SignedError::range)),
                        errors.get(0).bearing.isEmpty()
                                ? null
                                : median(errors.stream().flatMapToDouble(error -> error.bearing.stream())),
                        errors.stream().filter(SignedError::isTooShort).count()))
                .sorted(Comparator.comparingDouble(bias -> -Math.abs(bias.rangeM)))
                .toList();
    }

    public String text() {
        return family + " " + Text.fixed(Math.abs(rangeM), 2) + " m " + (rangeM < 0 ? "short" : "long")
                + (bearingDeg == null
                        ? ""
                        : " and " + Text.fixed(Math.abs(bearingDeg), 1) + " deg "
                                + (bearingDeg < 0 ? "right" : "left"));
    }

    private static Optional<SignedError> errorOf(GradedQuestion question) {
        Answer said = question.answer().flatMap(AnswerJson::read).orElse(null);
        Answer gold =
                question.asked().flatMap(asked -> AnswerJson.read(asked.gold())).orElse(null);
        if (said instanceof Answer.Distance given && gold instanceof Answer.Distance right) {
            return Optional.of(
                    new SignedError(question.row(), given.metres() - right.metres(), OptionalDouble.empty()));
        }
        if (said instanceof Answer.Offset given && gold instanceof Answer.Offset right) {
            double turn = Math.atan2(given.left(), given.ahead()) - Math.atan2(right.left(), right.ahead());
            return Optional.of(new SignedError(
                    question.row(),
                    given.length() - right.length(),
                    OptionalDouble.of(Math.IEEEremainder(Math.toDegrees(turn), 360))));
        }
        return Optional.empty();
    }

    /** An agent may answer any finite number, and an error must stay one that can be written. */
    private static double median(DoubleStream errors) {
        return Text.round(Median.of(errors.map(error -> Math.max(-1e6, Math.min(1e6, error)))), 3);
    }
}
