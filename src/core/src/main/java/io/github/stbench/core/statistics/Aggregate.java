package io.github.stbench.core.statistics;

import static java.util.stream.Collectors.toSet;

import com.fasterxml.jackson.annotation.JsonInclude;
import io.github.stbench.core.Text;
import io.github.stbench.core.scoring.CellWeights;
import io.github.stbench.core.scoring.Outcome;
import io.github.stbench.core.scoring.Scope;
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
public record Aggregate(
        int n,
        int scripts,
        int cases,
        Estimate headline,
        Map<String, Split> columns,
        Estimate abilitiesMean,
        Estimate pooled,
        List<CellWeights.Thin> thin,
        boolean thinIgnored,
        Estimate aboveFloor,
        Splits by,
        Map<String, Integer> counts,
        Rate confidentlyWrongRate,
        Map<String, Map<String, Split>> jobAgeBand,
        Catastrophes catastropheRate,
        Abstention abstention,
        @JsonInclude(JsonInclude.Include.NON_NULL) @Nullable Spread spread) {

    public record Rate(@Nullable Double rate, @Nullable Interval ci) {}

    /** {@code n} catastrophes in {@code of} answers that risked one. */
    public record JobCatastrophes(
            @Nullable Double rate, @Nullable Interval ci, int n, int of) {}

    public record Catastrophes(
            @Nullable Double rate, @Nullable Interval ci, int n, int of, Map<String, JobCatastrophes> jobs) {}

    public record Abstention(
            @Nullable Double precision,
            @Nullable Interval ciPrecision,
            @Nullable Double recall,
            @Nullable Interval ciRecall,
            int answeredUnknown,
            int unknownGold) {}

    public static Aggregate of(Collection<Row> rows, CellWeights weights) {
        Sample sample = new Sample(rows, weights);
        Headline headline = sample.headline(Row::score);
        Set<String> jobs = rows.stream().map(Row::job).collect(toSet());
        Estimate wrong = sample.estimate(sample.share(row -> true, row -> row.outcome() == Outcome.WRONG));
        return new Aggregate(
                rows.size(),
                sample.shifts(),
                (int) rows.stream().map(Row::caseId).distinct().count(),
                sample.estimate(headline),
                columns(sample, headline),
                sample.estimate(headline.abilitiesMean()),
                sample.estimate(sample.weighted(row -> true, Row::score)),
                weights.thin().stream()
                        .filter(cell -> jobs.contains(cell.job()))
                        .toList(),
                weights.relaxed() && !rows.isEmpty(),
                sample.estimate(sample.headline(Row::lead)),
                Splits.of(sample, headline),
                counts(sample),
                new Rate(wrong.mean(), wrong.ci()),
                Splits.by(sample, Row::job, (job, among) -> ageBands(sample, among)),
                catastrophes(sample),
                abstention(sample),
                Spread.of(sample).orElse(null));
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
    public boolean rough() {
        return scripts < Interval.RELIABLE_FROM_SHIFTS;
    }

    private static Map<String, Split> columns(Sample sample, Headline headline) {
        Map<String, Split> columns = new LinkedHashMap<>();
        for (Scope scope : Scope.values()) {
            int n = sample.count(row -> row.counted() && row.scope() == scope);
            headline.column(scope).ifPresent(column -> columns.put(scope.word(), Split.of(sample.estimate(column), n)));
        }
        return columns;
    }

    private static Map<String, Integer> counts(Sample sample) {
        Map<String, Integer> counts = new LinkedHashMap<>();
        for (Outcome outcome : Outcome.values()) {
            counts.put(outcome.word(), sample.count(row -> row.outcome() == outcome));
        }
        return counts;
    }

    private static Map<String, Split> ageBands(Sample sample, Predicate<Row> ofJob) {
        Map<String, Split> bands = new LinkedHashMap<>();
        for (String band : Splits.AGE_BANDS) {
            Predicate<Row> among = ofJob.and(row -> Splits.ageBandOf(row).equals(band));
            if (sample.count(among) > 0) {
                bands.put(band, Split.of(sample, among));
            }
        }
        return bands;
    }

    private static Catastrophes catastrophes(Sample sample) {
        Map<String, JobCatastrophes> jobs = Splits.by(sample, Row::job, (job, among) -> catastrophes(sample, among));
        jobs.keySet().removeIf(job -> sample.count(row -> row.job().equals(job) && row.canHarm()) == 0);
        JobCatastrophes all = catastrophes(sample, row -> true);
        return new Catastrophes(all.rate(), all.ci(), all.n(), all.of(), jobs);
    }

    private static JobCatastrophes catastrophes(Sample sample, Predicate<Row> among) {
        Predicate<Row> atRisk = among.and(Row::atRisk);
        Estimate rate = sample.estimate(sample.share(atRisk, Row::catastrophe));
        return new JobCatastrophes(
                rate.mean(), rate.ci(), sample.countAnswers(atRisk.and(Row::catastrophe)), sample.countAnswers(atRisk));
    }

    private static Abstention abstention(Sample sample) {
        Estimate precision = sample.estimate(sample.share(Row::saidUnknown, Row::rightlyUnknown));
        Estimate recall = sample.estimate(sample.share(Row::unanswerable, Row::rightlyUnknown));
        return new Abstention(
                precision.mean(),
                precision.ci(),
                recall.mean(),
                recall.ci(),
                sample.countAnswers(Row::saidUnknown),
                sample.countAnswers(Row::unanswerable));
    }
}
