package io.github.stbench.report;

import static java.util.Objects.requireNonNullElse;

import io.github.stbench.core.Text;
import io.github.stbench.core.identity.AgentIdentity;
import io.github.stbench.core.results.LatencyReport;
import io.github.stbench.core.results.ResultsCaseEntry;
import io.github.stbench.core.results.RunResults;
import io.github.stbench.core.results.TimingDistribution;
import io.github.stbench.report.text.FigureFormat;
import io.github.stbench.report.text.RealTimeTable;
import io.github.stbench.report.text.TextTable;
import java.util.ArrayList;
import java.util.List;

public final class ResultsMarkdown {
    private ResultsMarkdown() {}

    public static String of(RunResults results) {
        MarkdownDocument page = new MarkdownDocument();
        results.notes().forEach(page::notice);
        page.heading(
                1, "SpatiotemporalBench results: " + results.identity().agent().name());
        page.list(facts(results));
        unfinished(page, results);
        if (results.rows().isEmpty()) {
            return page.toString();
        }
        results.layouts().forEach((layout, statistics) -> {
            List<ResultsCaseEntry> cases = results.casesOf(layout);
            page.heading(2, "Layout " + layout + ": " + FigureFormat.finished(cases));
            if (statistics != null) {
                new PlaceSection(page, statistics, results.rowsOf(layout))
                        .write(cases.stream().filter(ResultsCaseEntry::finished).toList());
            }
        });
        RealTimeTable.of(results).ifPresent(table -> {
            page.heading(2, "Real time");
            page.table(table);
        });
        if (results.latency() != null) {
            latency(page, results.latency());
        }
        explain(page);
        results.notes().forEach(page::notice);
        return page.toString();
    }

    private static List<String> facts(RunResults results) {
        AgentIdentity agent = results.identity().agent();
        List<String> facts = new ArrayList<>();
        facts.add("system: " + agent.name());
        facts.add("data: " + FigureFormat.data(results));
        facts.add(FigureFormat.settings(results.identity()));
        facts.add("sandbox: " + agent.sandbox());
        facts.add("verified: " + (results.verified() ? "yes" : "no"));

        facts.add(FigureFormat.finished(results.cases()));
        facts.add("cost: " + FigureFormat.dollars(results.costUsd())
                + (results.maxUsd() == null ? "" : ", capped at $" + Text.fixed(results.maxUsd(), 2)));
        return facts;
    }

    private static void unfinished(MarkdownDocument page, RunResults results) {
        if (results.partial()) {
            TextTable table = new TextTable("layout", "case", "status", "error");
            results.cases().stream()
                    .filter(entry -> !entry.finished())
                    .forEach(entry -> table.row(
                            entry.layout(), entry.id(), entry.status(), requireNonNullElse(entry.error(), "")));
            page.heading(2, "Cases not finished");
            page.table(table);
        }
    }

    private static void latency(MarkdownDocument page, LatencyReport latency) {
        page.heading(2, "Latency");
        page.paragraph(FigureFormat.method(latency));
        page.table(LatencyText.table(latency));
        LatencyText.details(latency).ifPresent(page::paragraph);
        TextTable slowest = new TextTable("slowest frames: case", "step", "time");
        latency.slowest()
                .forEach(frame -> slowest.row(frame.caseId(), frame.step(), TimingDistribution.text(frame.ms())));
        page.table(slowest);
        LatencyText.headroom(latency).forEach(page::table);
    }

    private static void explain(MarkdownDocument page) {
        page.heading(2, "Reading these figures");
        page.paragraph(
                "Each place stands alone. Their robots, questions and margins differ, so no figure averages over places.");
        page.paragraph(
                "The headline is the mean of the now and memory columns, and a column is the mean of its abilities. An answer"
                        + " scores from -1 to +1, unknown 0 (or +1 where it is right) and a catastrophe -2 or -3. Intervals are 95%"
                        + " bootstraps over shifts.");
        page.paragraph(
                "Unpenalised credit is the headline of the credit, from 0 to 1, in which a wrong answer costs no more than unknown."
                        + " The abstention bound is the headline had the agent said unknown wherever its answer lost points. The credit"
                        + " bands sort answers by how many quarters of the credit they earned.");
    }
}
