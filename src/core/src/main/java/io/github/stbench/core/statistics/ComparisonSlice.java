package io.github.stbench.core.statistics;

import static java.util.Comparator.comparing;
import static java.util.Objects.requireNonNull;

import io.github.stbench.core.scoring.AgeBand;
import io.github.stbench.core.scoring.CellWeights;
import io.github.stbench.core.statistics.PairedScoreDifference.Mode;
import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.stream.Stream;

/**
 * One line of a comparison between runs: which rows it is about, and how they are averaged.
 *
 * @param where the value each named dimension must have
 */
public record ComparisonSlice(Map<String, String> where, Mode mode) implements Predicate<ScoreRow> {
    public static final ComparisonSlice HEADLINE = new ComparisonSlice(Map.of(), Mode.HEADLINE);
    public static final ComparisonSlice CRITICAL = relevance("critical");

    private static final Map<String, Function<ScoreRow, String>> DIMENSIONS = Map.of(
            "scope",
            row -> row.scope().word(),
            "ability",
            ScoreRow::ability,
            "family",
            ScoreRow::family,
            "relevance",
            ScoreRow::relevance,
            "age",
            ScoreBreakdowns::ageBandOf);

    /** The lines for one place, given the rows of all the runs compared. */
    public static List<ComparisonSlice> covering(Collection<ScoreRow> rows) {
        Stream<ComparisonSlice> columns = rows.stream()
                .filter(ScoreRow::counted)
                .map(ScoreRow::scope)
                .sorted()
                .map(scope -> new ComparisonSlice(Map.of("scope", scope.word()), Mode.HEADLINE));
        Stream<ComparisonSlice> groups = rows.stream()
                .sorted(comparing(ScoreRow::ability).thenComparing(ScoreRow::scope))
                .map(row -> new ComparisonSlice(
                        Map.of("ability", row.ability(), "scope", row.scope().word()),
                        row.counted() ? Mode.COUNTED : Mode.POOLED));
        Stream<ComparisonSlice> families = rows.stream()
                .map(ScoreRow::family)
                .sorted()
                .map(family -> new ComparisonSlice(Map.of("family", family), Mode.POOLED));
        return Stream.of(
                        Stream.of(HEADLINE),
                        columns,
                        groups,
                        families,
                        Stream.of(CRITICAL, relevance("situational"), relevance("unknown")))
                .flatMap(lines -> lines)
                .distinct()
                .toList();
    }

    @Override
    public boolean test(ScoreRow row) {
        return where.entrySet().stream()
                .allMatch(wanted -> requireNonNull(DIMENSIONS.get(wanted.getKey()))
                        .apply(row)
                        .equals(wanted.getValue()));
    }

    /** Such as "headline", "now" or "clearance, memory". */
    public String label() {
        return where.isEmpty() ? "headline" : String.join(", ", new TreeMap<>(where).values());
    }

    /** One run's own figure on this line, over all its rows; NaN if it has none here. */
    public double value(Collection<ScoreRow> rows, CellWeights weights) {
        PlaceScoreStatistics place =
                new PlaceScoreStatistics(rows.stream().filter(this).toList(), weights);
        return place.value(mode.average(place, ScoreRow::score));
    }

    public Optional<PairedScoreDifference> difference(
            Collection<ScoreRow> base, Collection<ScoreRow> later, CellWeights weights) {
        return PairedScoreDifference.between(base, later, weights, this, mode);
    }

    /** A line for each age of the evidence that occurs, from the freshest. */
    public static List<ComparisonSlice> byAge(Collection<ScoreRow> rows) {
        return AgeBand.words().stream()
                .map(band -> new ComparisonSlice(Map.of("age", band), Mode.POOLED))
                .filter(line -> rows.stream().anyMatch(line))
                .toList();
    }

    private static ComparisonSlice relevance(String label) {
        return new ComparisonSlice(Map.of("relevance", label), Mode.POOLED);
    }
}
