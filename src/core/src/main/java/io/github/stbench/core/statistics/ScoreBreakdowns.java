package io.github.stbench.core.statistics;

import static java.util.Objects.requireNonNullElse;

import io.github.stbench.core.scoring.AgeBand;
import io.github.stbench.core.scoring.NowOrMemory;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.function.BiFunction;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.stream.Stream;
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
    public static final List<String> AGE_BANDS =
            Stream.concat(AgeBand.words().stream(), Stream.of("none")).toList();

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

    static ScoreBreakdowns of(PlaceScoreStatistics place, HeadlineScore headline) {
        return new ScoreBreakdowns(
                by(place, row -> row.scope().word()),
                by(place, row -> flag("path_log".equals(row.reference()))),
                by(place, ScoreRow::family),
                by(place, ScoreRow::ability, (ability, among) -> ability(place, headline, ability, among)),
                by(place, ScoreRow::kind, (kind, among) -> kind(place, among)),
                by(place, row -> row.when().word()),
                by(place, ScoreRow::length),
                by(place, ScoreRow::layout),
                by(place, ScoreRow::robot),
                by(place, ScoreRow::job),
                by(place, row -> flag(row.critical())),
                by(place, row -> row.slice().word()),
                by(place, ScoreRow::relevance),
                by(place, row -> requireNonNullElse(row.answerClass(), "none")),
                by(place, ScoreBreakdowns::ageBandOf));
    }

    static String ageBandOf(ScoreRow row) {
        return requireNonNullElse(row.ageBand(), "none");
    }

    static <T> Map<String, T> by(
            PlaceScoreStatistics place,
            Function<ScoreRow, String> label,
            BiFunction<String, Predicate<ScoreRow>, T> figure) {
        Map<String, T> figures = new TreeMap<>();
        for (ScoreRow row : place.rows()) {
            figures.computeIfAbsent(
                    label.apply(row),
                    name -> figure.apply(name, other -> label.apply(other).equals(name)));
        }
        return figures;
    }

    private static Map<String, SubsetMean> by(PlaceScoreStatistics place, Function<ScoreRow, String> label) {
        return by(place, label, (name, among) -> SubsetMean.of(place, among));
    }

    private static QuestionKind kind(PlaceScoreStatistics place, Predicate<ScoreRow> among) {
        SubsetMean plain = SubsetMean.of(place, among);
        int counted = place.count(among.and(ScoreRow::counted));
        return new QuestionKind(plain.mean(), plain.ci(), plain.n(), counted, counted == 0);
    }

    private static Ability ability(
            PlaceScoreStatistics place, HeadlineScore headline, String ability, Predicate<ScoreRow> among) {
        Map<String, RowGroup> cells = new LinkedHashMap<>();
        for (NowOrMemory scope : NowOrMemory.values()) {
            Predicate<ScoreRow> inColumn = among.and(row -> row.scope() == scope);
            if (place.count(inColumn) > 0) {
                cells.put(scope.word(), group(place, inColumn, headline.shareOf(ability, scope)));
            }
        }
        RowGroup all = group(place, among, 0);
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

    private static RowGroup group(PlaceScoreStatistics place, Predicate<ScoreRow> among, double weight) {
        QuestionKind plain = kind(place, among);
        Estimate counted = place.estimate(place.weighted(among, ScoreRow::score));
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
