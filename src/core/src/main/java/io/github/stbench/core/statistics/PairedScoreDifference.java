package io.github.stbench.core.statistics;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.toMap;

import io.github.stbench.core.LowerCaseEnum;
import io.github.stbench.core.scoring.CellWeights;
import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.function.ToDoubleFunction;
import org.jspecify.annotations.Nullable;

/** One run's score less another's, paired on {@code n} questions from {@code scripts} shifts. */
public record PairedScoreDifference(
        @Nullable Double mean, @Nullable ConfidenceInterval ci, int n, int scripts) {

    /** How the paired differences are averaged. */
    public enum Mode implements LowerCaseEnum {
        HEADLINE,
        COUNTED,
        POOLED;

        BootstrapStatistic average(PlaceScoreStatistics place, ToDoubleFunction<ScoreRow> value) {
            return switch (this) {
                case HEADLINE -> place.headline(value);
                case COUNTED -> place.weighted(row -> true, value);
                case POOLED -> place.plain(row -> true, value);
            };
        }
    }

    /**
     * {@code later} less {@code base}, over the questions both have and the filter keeps.
     *
     * @return empty if there is no such question, or the two disagree on what one is
     */
    public static Optional<PairedScoreDifference> between(
            Collection<ScoreRow> base,
            Collection<ScoreRow> later,
            CellWeights weights,
            Predicate<ScoreRow> filter,
            Mode mode) {
        Map<String, ScoreRow> partners = base.stream().collect(toMap(ScoreRow::key, row -> row));
        Function<ScoreRow, ScoreRow> partner = row -> requireNonNull(partners.get(row.key()));
        List<ScoreRow> paired = later.stream()
                .filter(filter)
                .filter(row -> partners.containsKey(row.key()))
                .toList();
        if (paired.isEmpty() || !paired.stream().allMatch(row -> sameQuestion(row, partner.apply(row)))) {
            return Optional.empty();
        }
        PlaceScoreStatistics place = new PlaceScoreStatistics(paired, weights);
        ToDoubleFunction<ScoreRow> gain =
                row -> row.score() - partner.apply(row).score();
        Estimate estimate = place.estimate(mode.average(place, gain));
        int n = mode == Mode.COUNTED ? place.count(ScoreRow::counted) : paired.size();
        return Optional.of(new PairedScoreDifference(estimate.mean(), estimate.ci(), n, place.shifts()));
    }

    /** Whether the whole interval lies above zero. */
    public boolean showsGain() {
        return ci != null && ci.low() > 0;
    }

    private static boolean sameQuestion(ScoreRow one, ScoreRow other) {
        return one.script().equals(other.script()) && one.family().equals(other.family());
    }
}
