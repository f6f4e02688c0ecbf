package io.github.stbench.report;

import static java.util.stream.Collectors.groupingBy;
import static java.util.stream.Collectors.joining;
import static java.util.stream.Collectors.toCollection;
import static java.util.stream.Collectors.toList;
import static java.util.stream.Collectors.toSet;

import io.github.stbench.core.BadInputException;
import io.github.stbench.core.Text;
import io.github.stbench.core.dataset.Dataset;
import io.github.stbench.core.identity.RunIdentity;
import io.github.stbench.core.results.RunResults;
import io.github.stbench.core.results.StoredRun;
import io.github.stbench.core.scoring.CellWeights;
import io.github.stbench.core.statistics.Median;
import io.github.stbench.core.statistics.PairedScoreDifference;
import io.github.stbench.core.statistics.ScoreRow;
import io.github.stbench.report.text.FigureFormat;
import io.github.stbench.report.text.TextTable;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.DoubleSummaryStatistics;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.function.ToDoubleFunction;
import java.util.stream.Stream;

/** How well a run tells distance and bearing, place by place. */
public final class DistanceMarkdown {
    private static final double ROUNDING = 1e-9;

    private final MarkdownDocument page = new MarkdownDocument();
    private final List<RunResults> references;

    private DistanceMarkdown(List<RunResults> references) {
        this.references = references;
    }

    /** The report. The references are runs of the same questions, of which the best for each job is the one to beat. */
    public static String of(StoredRun run, List<RunResults> references, Dataset dataset) {
        references.forEach(reference -> reference
                .identity()
                .differenceFrom(run.results().identity(), Set.of(RunIdentity.IdentityPart.QUESTIONS))
                .ifPresent(difference -> {
                    throw new BadInputException("a reference is of other questions: " + difference);
                }));
        List<OffsetError> errors = OffsetError.in(run, dataset);
        DistanceMarkdown report = new DistanceMarkdown(references);
        report.page.heading(
                1,
                "SpatiotemporalBench: comparison of distances, for "
                        + FigureFormat.title(run.results().identity()));
        if (errors.isEmpty()) {
            report.page.paragraph("No question of this run has an offset for its gold.");
        }
        by(errors, ScoreRow::layout).forEach(report::place);
        return report.page.toString();
    }

    private void place(String place, List<OffsetError> errors) {
        page.heading(2, place);
        TextTable table = new TextTable(
                "job",
                "family",
                "n",
                "answered",
                "need (m)",
                "score",
                "within rho",
                "within N",
                "within 2N",
                "harmful share",
                "median error (m)");
        List<ScoreRow> toBeat = new ArrayList<>();
        by(errors, ScoreRow::job).forEach((job, own) -> {
            Map<String, List<OffsetError>> families = by(own, ScoreRow::family);
            families.forEach((family, asked) -> precision(table, job, family, asked));
            if (families.size() > 1) {
                precision(table, job, "all", own);
            }
            toBeat.addAll(bestReference(job, own));
        });
        page.table(table);
        by(errors.stream().filter(error -> error.range() > 0).toList(), ScoreRow::family)
                .forEach((family, asked) -> page.table(byRange(family, asked, toBeat)));
    }

    private static void precision(TextTable table, String job, String family, List<OffsetError> asked) {
        DoubleSummaryStatistics need =
                asked.stream().mapToDouble(error -> error.tolerance("need_m")).summaryStatistics();
        table.row(
                job,
                family,
                asked.size(),
                answered(asked).count(),
                figure(need.getMin()) + (need.getMax() > need.getMin() ? "-" + figure(need.getMax()) : ""),
                score(asked),
                within(asked, "resolution_m", 1),
                within(asked, "need_m", 1),
                within(asked, "need_m", 2),
                share(answered(asked).filter(OffsetError::harmsIfTooFar), OffsetError::isTooFar),
                figure(median(asked, OffsetError::metres)));
    }

    private TextTable byRange(String family, List<OffsetError> asked, List<ScoreRow> toBeat) {
        TextTable table = new TextTable(
                family,
                "n",
                "answered",
                "score",
                "range error",
                "error / range",
                "bearing error (deg)",
                "above the reference");
        for (String band : List.of("near", "mid", "far", "all")) {
            List<OffsetError> own = asked.stream()
                    .filter(error -> band.equals("all") || error.band().equals(band))
                    .toList();
            if (!own.isEmpty()) {
                double degrees = median(own, OffsetError::degrees);
                table.row(
                        band,
                        own.size(),
                        answered(own).count(),
                        score(own),
                        figure(median(own, OffsetError::rangeShare)),
                        figure(median(own, error -> error.metres() / error.range())),
                        Double.isNaN(degrees) ? "n/a" : Text.fixed(degrees, 1),
                        PairedScoreDifference.between(
                                        toBeat,
                                        own.stream().map(OffsetError::row).toList(),
                                        CellWeights.UNIFORM,
                                        row -> true,
                                        PairedScoreDifference.Mode.POOLED)
                                .map(ComparisonMarkdown::text)
                                .orElse("-"));
            }
        }
        return table;
    }

    /** Its rows for the questions that all the runs scored. The first given wins a tie. */
    private List<ScoreRow> bestReference(String job, List<OffsetError> asked) {
        Set<String> shared = asked.stream().map(error -> error.row().key()).collect(toCollection(HashSet::new));
        references.forEach(
                run -> shared.retainAll(run.rows().stream().map(ScoreRow::key).collect(toSet())));
        Function<RunResults, List<ScoreRow>> rows = run ->
                run.rows().stream().filter(row -> shared.contains(row.key())).toList();
        ToDoubleFunction<RunResults> mean = run ->
                rows.apply(run).stream().mapToDouble(ScoreRow::score).average().orElse(Double.NaN);
        Optional<RunResults> best = references.stream().max(Comparator.comparingDouble(mean));
        best.ifPresent(chosen -> page.paragraph(
                "The reference for " + job + " is " + chosen.identity().agent().name() + ", of "
                        + references.stream()
                                .map(run -> run.identity().agent().name() + " " + figure(mean.applyAsDouble(run)))
                                .collect(joining(", "))
                        + "."));
        return best.map(rows).orElse(List.of());
    }

    private static Map<String, List<OffsetError>> by(List<OffsetError> errors, Function<ScoreRow, String> key) {
        return errors.stream().collect(groupingBy(error -> key.apply(error.row()), TreeMap::new, toList()));
    }

    private static Stream<OffsetError> answered(List<OffsetError> asked) {
        return asked.stream().filter(error -> error.given().isPresent());
    }

    private static String score(List<OffsetError> asked) {
        return figure(asked.stream()
                .mapToDouble(error -> error.row().score())
                .average()
                .orElseThrow());
    }

    private static String within(List<OffsetError> asked, String tolerance, int times) {
        return share(answered(asked), error -> error.metres() <= times * error.tolerance(tolerance) + ROUNDING);
    }

    private static String share(Stream<OffsetError> errors, Predicate<OffsetError> holds) {
        return figure(
                errors.mapToInt(error -> holds.test(error) ? 1 : 0).average().orElse(Double.NaN));
    }

    private static double median(List<OffsetError> asked, ToDoubleFunction<OffsetError> value) {
        return Median.of(answered(asked).mapToDouble(value).filter(Double::isFinite));
    }

    private static String figure(double value) {
        return Double.isFinite(value) ? Text.fixed(value, 3) : "n/a";
    }
}
