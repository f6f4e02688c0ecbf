package io.github.stbench.report;

import static java.util.Objects.requireNonNullElse;

import io.github.stbench.core.Text;
import io.github.stbench.core.identity.AgentIdentity;
import io.github.stbench.core.results.CaseEntry;
import io.github.stbench.core.results.LatencyReport;
import io.github.stbench.core.results.Results;
import io.github.stbench.core.results.Timing;
import io.github.stbench.report.text.Figures;
import java.util.ArrayList;
import java.util.List;

/** Writes {@code results.md}, from the results alone. */
public final class ResultsMarkdown {
    private ResultsMarkdown() {}

    public static String of(Results results) {
        Markdown page = new Markdown();
        results.notes().forEach(page::notice);
        page.heading(
                1, "SpatiotemporalBench results: " + results.identity().agent().name());
        page.list(facts(results));
        unfinished(page, results);
        if (results.rows().isEmpty()) {
            return page.toString();
        }
        results.layouts().forEach((layout, aggregate) -> {
            List<CaseEntry> cases = results.casesOf(layout);
            page.heading(2, "Layout " + layout + ": " + Figures.finished(cases));
            if (aggregate != null) {
                new PlaceSection(page, aggregate, results.rowsOf(layout))
                        .write(cases.stream().filter(CaseEntry::finished).toList());
            }
        });
        if (results.latency() != null) {
            latency(page, results.latency());
        }
        explain(page);
        results.notes().forEach(page::notice);
        return page.toString();
    }

    private static List<String> facts(Results results) {
        AgentIdentity agent = results.identity().agent();
        List<String> facts = new ArrayList<>();
        facts.add("system: " + agent.name());
        facts.add("data: " + Figures.data(results));
        facts.add(Figures.settings(results.identity()));
        facts.add("sandbox: " + agent.sandbox());
        facts.add("verified: " + (results.verified() ? "yes" : "no"));

        facts.add(Figures.finished(results.cases()));
        facts.add("cost: " + Figures.dollars(results.costUsd())
                + (results.maxUsd() == null ? "" : ", capped at $" + Text.fixed(results.maxUsd(), 2)));
        return facts;
    }

    private static void unfinished(Markdown page, Results results) {
        if (results.partial()) {
            Table table = new Table("layout", "case", "status", "error");
            results.cases().stream()
                    .filter(entry -> !entry.finished())
                    .forEach(entry -> table.row(
                            entry.layout(), entry.id(), entry.status(), requireNonNullElse(entry.error(), "")));
            page.heading(2, "Cases not finished");
            page.table(table);
        }
    }

    private static void latency(Markdown page, LatencyReport latency) {
        page.heading(2, "Latency");
        page.paragraph(Figures.method(latency));
        page.table(LatencyText.table(latency));
        Table slowest = new Table("slowest frames: case", "step", "time");
        latency.slowest().forEach(frame -> slowest.row(frame.caseId(), frame.step(), Timing.text(frame.ms())));
        page.table(slowest);
    }

    private static void explain(Markdown page) {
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
