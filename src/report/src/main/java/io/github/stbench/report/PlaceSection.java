package io.github.stbench.report;

import static io.github.stbench.report.text.Figures.interval;
import static io.github.stbench.report.text.Figures.mean;
import static io.github.stbench.report.text.Figures.rate;
import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.joining;
import static java.util.stream.Collectors.toCollection;

import io.github.stbench.core.Text;
import io.github.stbench.core.dataset.CaseInfo;
import io.github.stbench.core.results.CaseEntry;
import io.github.stbench.core.results.Results;
import io.github.stbench.core.results.UsageReport;
import io.github.stbench.core.statistics.Aggregate;
import io.github.stbench.core.statistics.Diagnostics;
import io.github.stbench.core.statistics.Row;
import io.github.stbench.core.statistics.Sample;
import io.github.stbench.core.statistics.Split;
import io.github.stbench.core.statistics.Splits;
import io.github.stbench.report.text.Figures;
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
    private final Markdown page;
    private final Aggregate place;
    private final Sample sample;
    private final Diagnostics diagnostics;

    PlaceSection(Markdown page, Aggregate place, List<Row> rows) {
        this.page = page;
        this.place = place;
        this.sample = new Sample(rows, place.weights());
        this.diagnostics = Diagnostics.of(sample);
    }

    void write(List<CaseEntry> finishedCases) {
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
        int counted = sample.count(Row::counted);
        Map<String, Split> lines = new LinkedHashMap<>();
        lines.put("headline", Split.of(place.headline(), counted));
        lines.put(
                "above the floor (always-unknown scores " + mean(place.floor()) + ")",
                Split.of(place.aboveFloor(), counted));
        lines.put("unpenalised credit", Split.of(diagnostics.unpenalisedCredit(), counted));
        lines.put("abstention bound", Split.of(diagnostics.abstentionBound(), counted));
        lines.putAll(place.columns());
        lines.put("cells mean", Split.of(place.abilitiesMean(), counted));
        lines.put("pooled", Split.of(place.pooled(), counted));
        lines.putAll(pick(place.by().ownPath(), List.of("True"), label -> "own path"));
        lines.putAll(pick(place.by().ownPath(), List.of("False"), label -> "not own path"));
        page.table(table("figure", lines));
        if (place.rough()) {
            page.paragraph("With " + Text.count(place.scripts(), "shift") + ", these intervals are only rough.");
        }
    }

    private void abilities() {
        Table table = new Table("ability", "column", "n", "counted", "weight", "mean", "counted mean", "95% CI");
        Map<String, StringJoiner> countedCells = new LinkedHashMap<>();
        place.columns()
                .keySet()
                .forEach(column -> countedCells.put(column, new StringJoiner(", ", "counted in " + column + ": ", "")));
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
        place.thin()
                .forEach(cell -> notes.add("thin: " + cell.job() + " " + cell.ability() + " "
                        + cell.scope().word() + " weighs " + Text.fixed(cell.weight(), 2)));
        if (place.thinIgnored()) {
            notes.add("every cell is thin, so the rule for thin cells is relaxed");
        }
        page.heading(3, "Per ability");
        page.table(table);
        page.list(notes);
    }

    private void splits() {
        Splits by = place.by();
        Map<String, Split> kinds = new LinkedHashMap<>();
        by.kind().forEach((name, kind) -> kinds.put(name, new Split(kind.mean(), kind.ci(), kind.n())));
        split("Per kind", "kind", kinds);

        Map<String, Split> ages = pick(by.ageBand(), Splits.AGE_BANDS, band -> band);
        place.jobAgeBand()
                .forEach((job, bands) -> ages.putAll(pick(bands, Splits.AGE_BANDS, band -> job + ": " + band)));
        split("Per age of the evidence", "age band", ages);
        split("Per family", "family", by.family());
        split("Per length", "length", pick(by.length(), CaseInfo.LENGTHS, length -> length));

        Map<String, Split> relevance = pick(by.slice(), List.of("answerable"), slice -> slice);
        relevance.putAll(pick(by.relevance(), List.of("critical", "situational"), label -> "answerable, " + label));
        relevance.putAll(pick(by.slice(), List.of("unknown"), slice -> slice));
        split("Per relevance", "slice", relevance);
    }

    private void catastrophes() {
        Aggregate.Catastrophes all = place.catastropheRate();
        List<String> lines = new ArrayList<>(
                List.of("all jobs: " + rate(all.rate(), all.ci()) + ", " + all.n() + " of " + all.of()));
        all.jobs()
                .forEach((job, own) ->
                        lines.add(job + ": " + rate(own.rate(), own.ci()) + ", " + own.n() + " of " + own.of()));
        page.heading(3, "Catastrophes");
        page.list(lines);
    }

    private void outcomes() {
        Aggregate.Abstention abstention = place.abstention();
        page.heading(3, "Outcomes");
        page.list(List.of(
                Text.count(place.n(), "question") + " in " + Text.count(place.cases(), "case") + " of "
                        + Text.count(place.scripts(), "shift") + ": "
                        + place.counts().entrySet().stream()
                                .map(count -> count.getValue() + " " + count.getKey())
                                .collect(joining(", ")),
                "confidently wrong: "
                        + rate(
                                place.confidentlyWrongRate().rate(),
                                place.confidentlyWrongRate().ci()),
                "abstention precision: " + rate(abstention.precision(), abstention.ciPrecision()),
                "abstention recall: " + rate(abstention.recall(), abstention.ciRecall())));
    }

    private void abstention() {
        Table table = new Table("questions", "recall", "precision", "unknown on answerable");
        diagnostics
                .abstention()
                .forEach((label, line) -> table.row(
                        label,
                        Figures.share(line.recall()),
                        Figures.share(line.precision()),
                        Figures.share(line.onAnswerable())));
        page.heading(3, "Abstention");
        page.table(table);
    }

    private void creditBands() {
        Table table = new Table(
                Stream.of(List.of("ability", "n"), Diagnostics.BANDS, List.of("mean", "credit", "abstention bound"))
                        .flatMap(List::stream)
                        .toArray());
        diagnostics.creditBands().forEach((ability, bands) -> {
            Predicate<Row> among = row -> row.ability().equals(ability);
            int n = sample.count(among);
            List<Object> cells = new ArrayList<>(List.of(ability, n));
            bands.values().forEach(count -> cells.add(rate((double) count / n)));
            Stream.<ToDoubleFunction<Row>>of(Row::score, Row::s, Row::boundedScore)
                    .forEach(value -> cells.add(mean(sample.value(sample.plain(among, value)))));
            table.row(cells.toArray());
        });
        page.heading(3, "Credit bands by ability");
        page.table(table);
    }

    private void resources(List<CaseEntry> cases) {
        Double cost = Results.totalCost(cases);
        double wall = Figures.seconds(cases);
        page.heading(3, "Resources");
        page.list(List.of(
                UsageReport.COUNTS.stream()
                        .map(count -> count + " " + Figures.tokens(cases, count))
                        .collect(joining(", ")),
                "cost: " + Figures.dollars(cost) + ", " + Figures.dollars(cost == null ? null : cost / cases.size())
                        + " a case",
                "wall time: " + Text.fixed(wall, 1) + " s, " + Text.fixed(wall / cases.size(), 1) + " s a case"));
    }

    private void split(String heading, String label, Map<String, Split> lines) {
        page.heading(3, heading);
        page.table(table(label, lines));
    }

    private static Table table(String label, Map<String, Split> lines) {
        Table table = new Table(label, "n", "mean", "95% CI");
        lines.forEach((name, split) -> table.row(name, split.n(), mean(split.mean()), interval(split.ci())));
        return table;
    }

    /** Those of the labels that occur, in the given order and renamed. */
    private static Map<String, Split> pick(
            Map<String, Split> splits, List<String> labels, UnaryOperator<String> rename) {
        Map<String, Split> picked = new LinkedHashMap<>();
        labels.forEach(label ->
                Optional.ofNullable(splits.get(label)).ifPresent(split -> picked.put(rename.apply(label), split)));
        return picked;
    }
}
