package io.github.stbench.core.statistics;

import static java.util.Objects.requireNonNullElse;

import io.github.stbench.core.scoring.Scope;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.function.BiFunction;
import java.util.function.Function;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/** A place's unweighted mean scores along fifteen dimensions, each by the labels that occur. */
public record Splits(
        Map<String, Split> scope,
        Map<String, Split> ownPath,
        Map<String, Split> family,
        Map<String, Ability> ability,
        Map<String, Kind> kind,
        Map<String, Split> when,
        Map<String, Split> length,
        Map<String, Split> layout,
        Map<String, Split> robot,
        Map<String, Split> job,
        Map<String, Split> critical,
        Map<String, Split> slice,
        Map<String, Split> relevance,
        Map<String, Split> answerClass,
        Map<String, Split> ageBand) {

    /** From the freshest evidence to the oldest; "none" is for unknown golds. */
    public static final List<String> AGE_BANDS = List.of("now", "recent", "task", "earlier", "none");

    public record Kind(@Nullable Double mean, @Nullable Interval ci, int n, int counted, boolean diagnostic) {}

    public record Ability(
            @Nullable Double mean,
            @Nullable Interval ci,
            int n,
            String scope,
            int counted,
            boolean diagnostic,
            @Nullable Double countedMean,
            @Nullable Interval countedCi,
            Map<String, Group> cells) {}

    /** One ability in one column; {@code weight} is its share of the headline. */
    public record Group(
            @Nullable Double mean,
            @Nullable Interval ci,
            int n,
            int counted,
            boolean diagnostic,
            @Nullable Double countedMean,
            @Nullable Interval countedCi,
            double weight) {}

    static Splits of(Sample sample, Headline headline) {
        return new Splits(
                by(sample, row -> row.scope().word()),
                by(sample, row -> flag("path_log".equals(row.reference()))),
                by(sample, Row::family),
                by(sample, Row::ability, (ability, among) -> ability(sample, headline, ability, among)),
                by(sample, Row::kind, (kind, among) -> kind(sample, among)),
                by(sample, row -> row.when().word()),
                by(sample, Row::length),
                by(sample, Row::layout),
                by(sample, Row::robot),
                by(sample, Row::job),
                by(sample, row -> flag(row.critical())),
                by(sample, row -> row.slice().word()),
                by(sample, Row::relevance),
                by(sample, row -> requireNonNullElse(row.answerClass(), "none")),
                by(sample, Splits::ageBandOf));
    }

    static String ageBandOf(Row row) {
        return requireNonNullElse(row.ageBand(), "none");
    }

    /** A figure for each label that occurs, from the label and the test for its rows. */
    static <T> Map<String, T> by(
            Sample sample, Function<Row, String> label, BiFunction<String, Predicate<Row>, T> figure) {
        Map<String, T> figures = new TreeMap<>();
        for (Row row : sample.rows()) {
            figures.computeIfAbsent(
                    label.apply(row),
                    name -> figure.apply(name, other -> label.apply(other).equals(name)));
        }
        return figures;
    }

    private static Map<String, Split> by(Sample sample, Function<Row, String> label) {
        return by(sample, label, (name, among) -> Split.of(sample, among));
    }

    private static Kind kind(Sample sample, Predicate<Row> among) {
        Split plain = Split.of(sample, among);
        int counted = sample.count(among.and(Row::counted));
        return new Kind(plain.mean(), plain.ci(), plain.n(), counted, counted == 0);
    }

    private static Ability ability(Sample sample, Headline headline, String ability, Predicate<Row> among) {
        Map<String, Group> cells = new LinkedHashMap<>();
        for (Scope scope : Scope.values()) {
            Predicate<Row> inColumn = among.and(row -> row.scope() == scope);
            if (sample.count(inColumn) > 0) {
                cells.put(scope.word(), group(sample, inColumn, headline.shareOf(ability, scope)));
            }
        }
        Group all = group(sample, among, 0);
        String scopes = String.join("/", new TreeSet<>(cells.keySet()));
        return new Ability(
                all.mean(),
                all.ci(),
                all.n(),
                scopes,
                all.counted(),
                all.diagnostic(),
                all.countedMean(),
                all.countedCi(),
                cells);
    }

    private static Group group(Sample sample, Predicate<Row> among, double weight) {
        Kind plain = kind(sample, among);
        Estimate counted = sample.estimate(sample.weighted(among, Row::score));
        return new Group(
                plain.mean(),
                plain.ci(),
                plain.n(),
                plain.counted(),
                plain.diagnostic(),
                counted.mean(),
                counted.ci(),
                weight);
    }

    /** Spelt as the Python tool spells it. */
    private static String flag(boolean value) {
        return value ? "True" : "False";
    }
}
