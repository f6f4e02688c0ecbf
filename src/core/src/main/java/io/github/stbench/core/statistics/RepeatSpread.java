package io.github.stbench.core.statistics;

import io.github.stbench.core.scoring.Grade;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;

/**
 * How far a place's repeats lie apart.
 *
 * @param headlines that of each repeat
 * @param sd their standard deviation
 * @param questionSd the root mean square of the questions' own standard deviations
 */
public record RepeatSpread(List<Double> headlines, double sd, double questionSd) {

    /** Empty without repeats, or without a headline. */
    static Optional<RepeatSpread> of(PlaceScoreStatistics place) {
        int repeats = place.rows().stream().mapToInt(ScoreRow::timesAsked).min().orElse(1);
        if (repeats == 1 || place.count(ScoreRow::counted) == 0) {
            return Optional.empty();
        }
        List<Double> headlines = IntStream.range(0, repeats)
                .mapToObj(repeat -> place.value(
                        place.headline(row -> row.repeats().get(repeat).score())))
                .toList();
        double perQuestion = place.rows().stream()
                .mapToDouble(
                        row -> variance(row.repeats().stream().map(Grade::score).toList()))
                .average()
                .orElseThrow();
        return Optional.of(new RepeatSpread(headlines, Math.sqrt(variance(headlines)), Math.sqrt(perQuestion)));
    }

    /** The unbiased variance of two or more values; exactly 0 if they are equal. */
    public static double variance(List<Double> values) {
        double[] offsets =
                values.stream().mapToDouble(value -> value - values.get(0)).toArray();
        double mean = Arrays.stream(offsets).average().orElseThrow();
        return Arrays.stream(offsets)
                        .map(offset -> (offset - mean) * (offset - mean))
                        .sum()
                / (offsets.length - 1);
    }
}
