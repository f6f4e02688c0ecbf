package io.github.stbench.core.statistics;

import static java.util.Objects.requireNonNullElse;

import io.github.stbench.core.scoring.NowOrMemory;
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
public record ScoreBreakdowns(
        Map<String, SubsetMean> scope,
        Map<String, SubsetMean> ownPath,
        Map<String, SubsetMean> family,
        Map<String, Ability> ability,
        Map<String, QuestionKind> kind,
        Map<String, SubsetMean> when,
        Map<String, SubsetMean> length,
        Map<String, SubsetMean> layout,
        Map<String, SubsetMean> robot,
        Map<String, SubsetMean> job,
        Map<String, SubsetMean> critical,
        Map<String, SubsetMean> slice,
        Map<String, SubsetMean> relevance,
        Map<String, SubsetMean> answerClass,
        Map<String, SubsetMean> ageBand) {

    /** From the freshest evidence to the oldest; "none" is for unknown golds. */
    public static final List<String> AGE_BANDS = List.of("now", "recent", "task", "earlier", "none");

    public record QuestionKind(
            @Nullable Double mean, @Nullable ConfidenceInterval ci, int n, int counted, boolean diagnostic) {}

    public record Ability(
            @Nullable Double mean,
            @Nullable ConfidenceInterval ci,
            int n,
            String scope,
            int counted,
            boolean diagnostic,
            @Nullable Double countedMean,
            @Nullable ConfidenceInterval countedCi,
            Map<String, RowGroup> cells) {}

    /** One ability in one column; {@code weight} is its share of the headline. */
    public record RowGroup(
            @Nullable Double mean,
            @Nullable ConfidenceInterval ci,
            int n,
            int counted,
            boolean diagnostic,
            @Nullable Double countedMean,
            @Nullable ConfidenceInterval countedCi,
            double weight) {}

    static ScoreBreakdowns of(PlaceRows sample, HeadlineScore headline) {
        return new ScoreBreakdowns(
                by(sample, row -> row.scope().word()),
                by(sample, row -> flag("path_log".equals(row.reference()))),
                by(sample, ScoreRow::family),
                by(sample, ScoreRow::ability, (ability, among) -> ability(sample, headline, ability, among)),
                by(sample, ScoreRow::kind, (kind, among) -> kind(sample, among)),
                by(sample, row -> row.when().word()),
                by(sample, ScoreRow::length),
                by(sample, ScoreRow::layout),
                by(sample, ScoreRow::robot),
                by(sample, ScoreRow::job),
                by(sample, row -> flag(row.critical())),
                by(sample, row -> row.slice().word()),
                by(sample, ScoreRow::relevance),
                by(sample, row -> requireNonNullElse(row.answerClass(), "none")),
                by(sample, ScoreBreakdowns::ageBandOf));
    }

    static String ageBandOf(ScoreRow row) {
        return requireNonNullElse(row.ageBand(), "none");
    }

    /** A figure for each label that occurs, from the label and the test for its rows. */
    static <T> Map<String, T> by(
            PlaceRows sample, Function<ScoreRow, String> label, BiFunction<String, Predicate<ScoreRow>, T> figure) {
        Map<String, T> figures = new TreeMap<>();
        for (ScoreRow row : sample.rows()) {
            figures.computeIfAbsent(
                    label.apply(row),
                    name -> figure.apply(name, other -> label.apply(other).equals(name)));
        }
        return figures;
    }

    private static Map<String, SubsetMean> by(PlaceRows sample, Function<ScoreRow, String> label) {
        return by(sample, label, (name, among) -> SubsetMean.of(sample, among));
    }

    private static QuestionKind kind(PlaceRows sample, Predicate<ScoreRow> among) {
        SubsetMean plain = SubsetMean.of(sample, among);
        int counted = sample.count(among.and(ScoreRow::counted));
        return new QuestionKind(plain.mean(), plain.ci(), plain.n(), counted, counted == 0);
    }

    private static Ability ability(
            PlaceRows sample, HeadlineScore headline, String ability, Predicate<ScoreRow> among) {
        Map<String, RowGroup> cells = new LinkedHashMap<>();
        for (NowOrMemory scope : NowOrMemory.values()) {
            Predicate<ScoreRow> inColumn = among.and(row -> row.scope() == scope);
            if (sample.count(inColumn) > 0) {
                cells.put(scope.word(), group(sample, inColumn, headline.shareOf(ability, scope)));
            }
        }
        RowGroup all = group(sample, among, 0);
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

    private static RowGroup group(PlaceRows sample, Predicate<ScoreRow> among, double weight) {
        QuestionKind plain = kind(sample, among);
        Estimate counted = sample.estimate(sample.weighted(among, ScoreRow::score));
        return new RowGroup(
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
