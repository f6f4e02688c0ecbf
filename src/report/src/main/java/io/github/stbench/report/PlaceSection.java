package io.github.stbench.report;

import static io.github.stbench.report.text.FigureFormat.interval;
import static io.github.stbench.report.text.FigureFormat.mean;
import static io.github.stbench.report.text.FigureFormat.rate;
import static io.github.stbench.report.text.FigureFormat.share;
import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;
import static java.util.stream.Collectors.joining;
import static java.util.stream.Collectors.toCollection;

import io.github.stbench.core.Text;
import io.github.stbench.core.dataset.CaseInfo;
import io.github.stbench.core.results.ResultsCaseEntry;
import io.github.stbench.core.results.RunResults;
import io.github.stbench.core.results.UsageReport;
import io.github.stbench.core.scoring.AgeBand;
import io.github.stbench.core.statistics.PlaceDiagnostics;
import io.github.stbench.core.statistics.PlaceScoreStatistics;
import io.github.stbench.core.statistics.PlaceStatistics;
import io.github.stbench.core.statistics.ScoreBreakdowns;
import io.github.stbench.core.statistics.ScoreRow;
import io.github.stbench.core.statistics.SubsetMean;
import io.github.stbench.report.text.FigureFormat;
import io.github.stbench.report.text.TextTable;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.StringJoiner;
import java.util.function.Predicate;
import java.util.function.ToDoubleFunction;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;

/** One place's part of {@code results.md}. */
final class PlaceSection {
    private static final String BLOCK = "=";

    private final MarkdownDocument page;
    private final PlaceStatistics place;
    private final PlaceScoreStatistics rows;
    private final PlaceDiagnostics diagnostics;

    PlaceSection(MarkdownDocument page, PlaceStatistics place, List<ScoreRow> scores) {
        this.page = page;
        this.place = place;
        this.rows = new PlaceScoreStatistics(scores, place.weights());
        this.diagnostics = PlaceDiagnostics.of(rows);
    }

    void write(List<ResultsCaseEntry> finishedCases) {
        overview();
        abilities();
        splits();
        catastrophes();
        outcomes();
        abstention();
        creditBands();
        resources(finishedCases);
    }

    private void overview() {
        int counted = rows.count(ScoreRow::counted);
        Map<String, SubsetMean> lines = new LinkedHashMap<>();
        lines.put("headline", SubsetMean.of(place.headline(), counted));
        lines.put(
                "above the floor (always-unknown scores " + mean(place.floor()) + ")",
                SubsetMean.of(place.aboveFloor(), counted));
        lines.put("unpenalised credit", SubsetMean.of(diagnostics.unpenalisedCredit(), counted));
        lines.put("abstention bound", SubsetMean.of(diagnostics.abstentionBound(), counted));
        lines.putAll(place.columns());
        lines.put("cells mean", SubsetMean.of(place.abilitiesMean(), counted));
        lines.put("pooled", SubsetMean.of(place.pooled(), counted));
        lines.putAll(pick(place.by().ownPath(), List.of("True"), label -> "own path"));
        lines.putAll(pick(place.by().ownPath(), List.of("False"), label -> "not own path"));
        page.table(table("figure", lines));
        if (place.hasTooFewShifts()) {
            page.paragraph("With " + Text.count(place.scripts(), "shift") + ", these intervals are only rough.");
        }
    }

    private void abilities() {
        var table = new TextTable("ability", "column", "n", "counted", "weight", "mean", "counted mean", "95% CI");
        Map<String, StringJoiner> countedCells = new LinkedHashMap<>();
        for (String column : place.columns().keySet()) {
            countedCells.put(column, new StringJoiner(", ", "counted in " + column + ": ", ""));
        }
        place.by()
                .ability()
                .forEach((name, ability) -> ability.cells().forEach((column, cell) -> {
                    table.row(
                            name + (cell.diagnostic() ? " (diagnostic)" : ""),
                            column,
                            cell.n(),
                            cell.counted(),
                            rate(cell.weight()),
                            mean(cell.mean()),
                            mean(cell.countedMean()),
                            interval(cell.ci()));
                    if (!cell.diagnostic()) {
                        requireNonNull(countedCells.get(column)).add(name);
                    }
                }));
        List<String> notes =
                countedCells.values().stream().map(StringJoiner::toString).collect(toCollection(ArrayList::new));
        for (var cell : place.thin()) {
            String name = cell.job() + " " + cell.ability() + " " + cell.scope().word();
            notes.add("thin: " + name + " weighs " + Text.fixed(cell.weight(), 2));
        }
        if (place.thinIgnored()) {
            notes.add("every cell is thin, so the rule for thin cells is relaxed");
        }
        page.heading(3, "Per ability");
        page.table(table);
        page.list(notes);
    }

    private void splits() {
        ScoreBreakdowns by = place.by();
        Map<String, SubsetMean> kinds = new LinkedHashMap<>();
        by.kind().forEach((name, kind) -> kinds.put(name, new SubsetMean(kind.mean(), kind.ci(), kind.n())));
        split("Per kind", "kind", kinds);

        Map<String, SubsetMean> ages = pick(by.ageBand(), ScoreBreakdowns.AGE_BANDS, band -> band);
        place.jobAgeBand()
                .forEach(
                        (job, bands) -> ages.putAll(pick(bands, ScoreBreakdowns.AGE_BANDS, band -> job + ": " + band)));
        split("Per age of the evidence", "age band", ages);
        page.table(agePlot(pick(by.ageBand(), AgeBand.words(), band -> band)));
        split("Per family", "family", by.family());
        split("Per length", "length", pick(by.length(), CaseInfo.LENGTHS, length -> length));

        Map<String, SubsetMean> relevance = pick(by.slice(), List.of("answerable"), slice -> slice);
        relevance.putAll(pick(by.relevance(), List.of("critical", "situational"), label -> "answerable, " + label));
        relevance.putAll(pick(by.slice(), List.of("unknown"), slice -> slice));
        split("Per relevance", "slice", relevance);
    }

    /** A bar for each band, leftward from 0 for a loss. A block is a tenth of a point. */
    private static TextTable agePlot(Map<String, SubsetMean> ages) {
        TextTable plot = new TextTable("age band", "below 0", "above 0");
        ages.forEach((band, split) -> {
            int blocks = (int) Math.round(10 * requireNonNullElse(split.mean(), 0.0));
            plot.row(band, BLOCK.repeat(Math.max(0, -blocks)), BLOCK.repeat(Math.max(0, blocks)));
        });
        return plot;
    }

    private void catastrophes() {
        PlaceStatistics.Catastrophes all = place.catastropheRate();
        List<String> lines = new ArrayList<>(
                List.of("all jobs: " + rate(all.rate(), all.ci()) + ", " + all.n() + " of " + all.of()));
        all.jobs()
                .forEach((job, own) ->
                        lines.add(job + ": " + rate(own.rate(), own.ci()) + ", " + own.n() + " of " + own.of()));
        page.heading(3, "Catastrophes");
        page.list(lines);
    }

    private void outcomes() {
        PlaceStatistics.Abstention abstention = place.abstention();
        var wrong = place.confidentlyWrongRate();
        page.heading(3, "Outcomes");
        page.list(List.of(
                Text.count(place.n(), "question") + " in " + Text.count(place.cases(), "case") + " of "
                        + Text.count(place.scripts(), "shift") + ": "
                        + place.counts().entrySet().stream()
                                .map(count -> count.getValue() + " " + count.getKey())
                                .collect(joining(", ")),
                "confidently wrong: " + rate(wrong.rate(), wrong.ci()),
                "abstention precision: " + rate(abstention.precision(), abstention.ciPrecision()),
                "abstention recall: " + rate(abstention.recall(), abstention.ciRecall())));
    }

    private void abstention() {
        TextTable table = new TextTable("questions", "recall", "precision", "unknown on answerable");
        diagnostics
                .abstention()
                .forEach((label, line) ->
                        table.row(label, share(line.recall()), share(line.precision()), share(line.onAnswerable())));
        page.heading(3, "Abstention");
        page.table(table);
    }

    private void creditBands() {
        TextTable table = new TextTable(Stream.of(
                        List.of("ability", "n"), PlaceDiagnostics.BANDS, List.of("mean", "credit", "abstention bound"))
                .flatMap(List::stream)
                .toArray());
        diagnostics.creditBands().forEach((ability, bands) -> {
            Predicate<ScoreRow> among = row -> row.ability().equals(ability);
            int n = rows.count(among);
            List<Object> cells = new ArrayList<>(List.of(ability, n));
            bands.values().forEach(count -> cells.add(rate((double) count / n)));
            Stream.<ToDoubleFunction<ScoreRow>>of(ScoreRow::score, ScoreRow::s, ScoreRow::boundedScore)
                    .forEach(value -> cells.add(mean(rows.value(rows.plain(among, value)))));
            table.row(cells.toArray());
        });
        page.heading(3, "Credit bands by ability");
        page.table(table);
    }

    private void resources(List<ResultsCaseEntry> cases) {
        Double cost = RunResults.totalCost(cases);
        double wall = FigureFormat.seconds(cases);
        page.heading(3, "Resources");
        page.list(List.of(
                UsageReport.COUNTS.stream()
                        .map(count -> count + " " + FigureFormat.tokens(cases, count))
                        .collect(joining(", ")),
                "cost: " + FigureFormat.dollars(cost) + ", "
                        + FigureFormat.dollars(cost == null ? null : cost / cases.size()) + " a case",
                "wall time: " + Text.fixed(wall, 1) + " s, " + Text.fixed(wall / cases.size(), 1) + " s a case"));
    }

    private void split(String heading, String label, Map<String, SubsetMean> lines) {
        page.heading(3, heading);
        page.table(table(label, lines));
    }

    private static TextTable table(String label, Map<String, SubsetMean> lines) {
        TextTable table = new TextTable(label, "n", "mean", "95% CI");
        lines.forEach((name, split) -> table.row(name, split.n(), mean(split.mean()), interval(split.ci())));
        return table;
    }

    /** Those of the labels that occur, in the given order and renamed. */
    private static Map<String, SubsetMean> pick(
            Map<String, SubsetMean> splits, List<String> labels, UnaryOperator<String> rename) {
        Map<String, SubsetMean> picked = new LinkedHashMap<>();
        labels.forEach(label ->
                Optional.ofNullable(splits.get(label)).ifPresent(split -> picked.put(rename.apply(label), split)));
        return picked;
    }
}
