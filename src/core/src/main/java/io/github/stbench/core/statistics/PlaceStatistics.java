package io.github.stbench.core.statistics;

import static java.util.stream.Collectors.toSet;

import com.fasterxml.jackson.annotation.JsonInclude;
import io.github.stbench.core.Text;
import io.github.stbench.core.scoring.AnswerCorrectness;
import io.github.stbench.core.scoring.CellWeights;
import io.github.stbench.core.scoring.NowOrMemory;
import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/**
 * Every figure of one place, as {@code results.json} holds it. Places are never pooled.
 *
 * @param spread null without repeats
 */
public record PlaceStatistics(
        int n,
        int scripts,
        int cases,
        Estimate headline,
        Map<String, SubsetMean> columns,
        Estimate abilitiesMean,
        Estimate pooled,
        List<CellWeights.Thin> thin,
        boolean thinIgnored,
        Estimate aboveFloor,
        ScoreBreakdowns by,
        Map<String, Integer> counts,
        Rate confidentlyWrongRate,
        Map<String, Map<String, SubsetMean>> jobAgeBand,
        Catastrophes catastropheRate,
        Abstention abstention,
        @JsonInclude(JsonInclude.Include.NON_NULL) @Nullable RepeatSpread spread) {

    public record Rate(@Nullable Double rate, @Nullable ConfidenceInterval ci) {}

    public record JobCatastrophes(
            @Nullable Double rate, @Nullable ConfidenceInterval ci, int n, int of) {}

    public record Catastrophes(
            @Nullable Double rate, @Nullable ConfidenceInterval ci, int n, int of, Map<String, JobCatastrophes> jobs) {}

    public record Abstention(
            @Nullable Double precision,
            @Nullable ConfidenceInterval ciPrecision,
            @Nullable Double recall,
            @Nullable ConfidenceInterval ciRecall,
            int answeredUnknown,
            int unknownGold) {}

    public static PlaceStatistics of(Collection<ScoreRow> rows, CellWeights weights) {
        PlaceScoreStatistics place = new PlaceScoreStatistics(rows, weights);
        HeadlineScore headline = place.headline(ScoreRow::score);
        Set<String> jobs = rows.stream().map(ScoreRow::job).collect(toSet());
        Estimate wrong = place.estimate(place.share(row -> true, row -> row.outcome() == AnswerCorrectness.WRONG));
        return new PlaceStatistics(
                rows.size(),
                place.shifts(),
                (int) rows.stream().map(ScoreRow::caseId).distinct().count(),
                place.estimate(headline),
                columns(place, headline),
                place.estimate(headline.abilitiesMean()),
                place.estimate(place.weighted(row -> true, ScoreRow::score)),
                weights.thin().stream()
                        .filter(cell -> jobs.contains(cell.job()))
                        .toList(),
                weights.relaxed() && !rows.isEmpty(),
                place.estimate(place.headline(ScoreRow::lead)),
                ScoreBreakdowns.of(place, headline),
                counts(place),
                new Rate(wrong.mean(), wrong.ci()),
                ScoreBreakdowns.by(place, ScoreRow::job, (job, among) -> ageBands(place, among)),
                catastrophes(place),
                abstention(place),
                RepeatSpread.of(place).orElse(null));
    }

    /** The weights these figures were made with. */
    public CellWeights weights() {
        return new CellWeights(thin, thinIgnored);
    }

    /** The headline of an agent that always says unknown. */
    public @Nullable Double floor() {
        return headline.mean() == null || aboveFloor.mean() == null
                ? null
                : Text.round(headline.mean() - aboveFloor.mean(), 12);
    }

    /** Whether there are too few shifts for the intervals to mean much. */
    public boolean hasTooFewShifts() {
        return scripts < ConfidenceInterval.RELIABLE_FROM_SHIFTS;
    }

    private static Map<String, SubsetMean> columns(PlaceScoreStatistics place, HeadlineScore headline) {
        Map<String, SubsetMean> columns = new LinkedHashMap<>();
        for (NowOrMemory scope : NowOrMemory.values()) {
            int n = place.count(row -> row.counted() && row.scope() == scope);
            headline.column(scope)
                    .ifPresent(column -> columns.put(scope.word(), SubsetMean.of(place.estimate(column), n)));
        }
        return columns;
    }

    private static Map<String, Integer> counts(PlaceScoreStatistics place) {
        Map<String, Integer> counts = new LinkedHashMap<>();
        for (AnswerCorrectness outcome : AnswerCorrectness.values()) {
            counts.put(outcome.word(), place.count(row -> row.outcome() == outcome));
        }
        return counts;
    }

    private static Map<String, SubsetMean> ageBands(PlaceScoreStatistics place, Predicate<ScoreRow> ofJob) {
        Map<String, SubsetMean> bands = new LinkedHashMap<>();
        for (String band : ScoreBreakdowns.AGE_BANDS) {
            Predicate<ScoreRow> among =
                    ofJob.and(row -> ScoreBreakdowns.ageBandOf(row).equals(band));
            if (place.count(among) > 0) {
                bands.put(band, SubsetMean.of(place, among));
            }
        }
        return bands;
    }

    private static Catastrophes catastrophes(PlaceScoreStatistics place) {
        Map<String, JobCatastrophes> jobs =
                ScoreBreakdowns.by(place, ScoreRow::job, (job, among) -> catastrophes(place, among));
        jobs.keySet().removeIf(job -> place.count(row -> row.job().equals(job) && row.canHarm()) == 0);
        JobCatastrophes all = catastrophes(place, row -> true);
        return new Catastrophes(all.rate(), all.ci(), all.n(), all.of(), jobs);
    }

    private static JobCatastrophes catastrophes(PlaceScoreStatistics place, Predicate<ScoreRow> among) {
        Predicate<ScoreRow> atRisk = among.and(ScoreRow::atRisk);
        Estimate rate = place.estimate(place.share(atRisk, ScoreRow::catastrophe));
        return new JobCatastrophes(
                rate.mean(),
                rate.ci(),
                place.countAnswers(atRisk.and(ScoreRow::catastrophe)),
                place.countAnswers(atRisk));
    }

    private static Abstention abstention(PlaceScoreStatistics place) {
        Estimate precision = place.estimate(place.share(ScoreRow::saidUnknown, ScoreRow::rightlyUnknown));
        Estimate recall = place.estimate(place.share(ScoreRow::unanswerable, ScoreRow::rightlyUnknown));
        return new Abstention(
                precision.mean(),
                precision.ci(),
                recall.mean(),
                recall.ci(),
                place.countAnswers(ScoreRow::saidUnknown),
                place.countAnswers(ScoreRow::unanswerable));
    }
}
