package io.github.stbench.core.statistics;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.toMap;

import io.github.stbench.core.Word;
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
public record Difference(@Nullable Double mean, @Nullable Interval ci, int n, int scripts) {

    /** How the paired differences are averaged. */
    public enum Mode implements Word {
        HEADLINE,
        COUNTED,
        POOLED;

        Statistic average(Sample sample, ToDoubleFunction<Row> value) {
            return switch (this) {
                case HEADLINE -> sample.headline(value);
                case COUNTED -> sample.weighted(row -> true, value);
                case POOLED -> sample.plain(row -> true, value);
            };
        }
    }

    /**
     * {@code later} less {@code base}, over the questions both have and the filter keeps.
     *
     * @return empty if there is no such question, or the two disagree on what one is
     */
    public static Optional<Difference> between(
            Collection<Row> base, Collection<Row> later, CellWeights weights, Predicate<Row> filter, Mode mode) {
        Map<String, Row> partners = base.stream().collect(toMap(Row::key, row -> row));
        Function<Row, Row> partner = row -> requireNonNull(partners.get(row.key()));
        List<Row> paired = later.stream()
                .filter(filter)
                .filter(row -> partners.containsKey(row.key()))
                .toList();
        if (paired.isEmpty() || !paired.stream().allMatch(row -> sameQuestion(row, partner.apply(row)))) {
            return Optional.empty();
        }
        Sample sample = new Sample(paired, weights);
        ToDoubleFunction<Row> gain = row -> row.score() - partner.apply(row).score();
        Estimate estimate = sample.estimate(mode.average(sample, gain));
        int n = mode == Mode.COUNTED ? sample.count(Row::counted) : paired.size();
        return Optional.of(new Difference(estimate.mean(), estimate.ci(), n, sample.shifts()));
    }

    /** Whether the whole interval lies above zero. */
    public boolean showsGain() {
        return ci != null && ci.low() > 0;
    }

    private static boolean sameQuestion(Row one, Row other) {
        return one.script().equals(other.script()) && one.family().equals(other.family());
    }
}
