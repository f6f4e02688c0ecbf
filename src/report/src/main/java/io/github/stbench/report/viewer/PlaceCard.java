package io.github.stbench.report.viewer;

import io.github.stbench.core.results.Comparison;
import io.github.stbench.core.results.Results;
import io.github.stbench.core.statistics.Aggregate;
import io.github.stbench.core.statistics.ComparisonLine;
import io.github.stbench.core.statistics.Diagnostics;
import io.github.stbench.core.statistics.Difference;
import io.github.stbench.core.statistics.Row;
import io.github.stbench.core.statistics.Sample;
import io.github.stbench.core.statistics.Split;
import io.github.stbench.report.text.PairedVerdict;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * One place in the overview.
 *
 * @param standings one for each run; null where a run finished no case here
 * @param lines the headline, then the columns, then the families
 * @param verdict of the second run against the first, if there are two
 */
record PlaceCard(
        String layout,
        List<@Nullable Standing> standings,
        List<Line> lines,
        @Nullable Verdict verdict,
        List<Published> published) {

    /** @param bands how many answers fell in each credit band, by ability */
    record Standing(
            int questions,
            int shifts,
            boolean rough,
            @Nullable Figure floor,
            int catastrophes,
            int atRisk,
            Map<String, Map<String, Integer>> bands) {}

    /**
     * One figure for each run.
     *
     * @param filter which questions it is about
     * @param change the second run less the first, paired
     */
    record Line(
            String label,
            Map<String, String> filter,
            List<@Nullable Figure> scores,
            @Nullable Figure change,
            PairedVerdict.@Nullable Call call) {}

    record Verdict(PairedVerdict.Call call, String text) {}

    static PlaceCard of(String layout, List<Results> runs, Optional<Comparison> comparison, String revision) {
        List<List<Row>> rows = IntStream.range(0, runs.size())
                .mapToObj(run -> comparison
                        .map(both -> both.rows(run, layout))
                        .orElseGet(() -> runs.get(run).rowsOf(layout)))
                .toList();
        List<Optional<Aggregate>> figures = IntStream.range(0, runs.size())
                .mapToObj(run -> figures(runs.get(run), layout, rows.get(run)))
                .toList();
        return new PlaceCard(
                layout,
                IntStream.range(0, runs.size())
                        .mapToObj(run -> figures.get(run)
                                .map(place -> standing(place, rows.get(run)))
                                .orElse(null))
                        .toList(),
                ComparisonLine.covering(rows.stream().flatMap(List::stream).toList()).stream()
                        .filter(line -> !line.where().containsKey("ability")
                                && !line.where().containsKey("relevance"))
                        .map(line -> line(line, figures, comparison.flatMap(both -> both.difference(1, layout, line))))
                        .toList(),
                comparison
                        .map(both -> PairedVerdict.of(both, 1, layout))
                        .map(verdict -> new Verdict(verdict.call(), verdict.text()))
                        .orElse(null),
                Published.of(layout, revision));
    }

    /** The run's own figures, unless a comparison has cut its rows down. */
    private static Optional<Aggregate> figures(Results run, String layout, List<Row> rows) {
        return Optional.ofNullable(run.layouts().get(layout))
                .filter(whole -> !rows.isEmpty())
                .map(whole -> whole.n() == rows.size() ? whole : Aggregate.of(rows, run.weights()));
    }

    private static Standing standing(Aggregate place, List<Row> rows) {
        return new Standing(
                place.n(),
                place.scripts(),
                place.rough(),
                Figure.of(place.floor(), null, place.n()),
                place.catastropheRate().n(),
                place.catastropheRate().of(),
                Diagnostics.of(new Sample(rows, place.weights())).creditBands());
    }

    private static Line line(ComparisonLine line, List<Optional<Aggregate>> figures, Optional<Difference> change) {
        return new Line(
                line.label(),
                line.where(),
                figures.stream()
                        .map(own -> own.map(place -> score(place, line)).orElse(null))
                        .toList(),
                change.map(gain -> Figure.of(gain.mean(), gain.ci(), gain.n())).orElse(null),
                change.map(PairedVerdict.Call::of).orElse(null));
    }

    private static @Nullable Figure score(Aggregate place, ComparisonLine line) {
        if (line.equals(ComparisonLine.HEADLINE)) {
            return Figure.of(Split.of(place.headline(), place.n()));
        }
        return Figure.of(
                (line.where().containsKey("family") ? place.by().family() : place.columns()).get(line.label()));
    }
}
