package io.github.stbench.episodes.scorecard;

import static java.util.Comparator.comparingInt;
import static java.util.stream.Collectors.joining;

import io.github.stbench.core.RedactedOutput;
import io.github.stbench.core.Text;
import io.github.stbench.core.json.Json;
import io.github.stbench.episodes.trial.StoredTrial;
import io.github.stbench.report.text.FigureFormat;
import io.github.stbench.report.text.TextTable;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Stream;

/** What a run prints: the table of tasks by brains, the failures by reason, and the scorecard. */
public record EpisodesConsoleSummary(TrialGrid grid, EpisodesScorecard card) {

    public static EpisodesConsoleSummary of(List<StoredTrial> trials) {
        TrialGrid grid = TrialGrid.of(trials);
        return new EpisodesConsoleSummary(grid, EpisodesScorecard.of(grid));
    }

    /** Such as "PASS". */
    public static String mark(StoredTrial trial) {
        return trial.passed() ? "PASS" : trial.scored() ? "FAIL" : "UNSCORED";
    }

    public void save(Path out) {
        RedactedOutput.write(out.resolve("scorecard.json"), Json.document(card));
        RedactedOutput.write(out.resolve("scorecard.txt"), text());
    }

    public String text() {
        return Stream.of(tasks(), failures(), scores(), pairedGains())
                .filter(lines -> !lines.isEmpty())
                .map(lines -> String.join("\n", lines) + "\n")
                .collect(joining("\n"));
    }

    private List<String> tasks() {
        TextTable table = new TextTable(cells("task", grid.brains().stream()));
        for (TrialGrid.TaskRow row : grid.rows()) {
            table.row(cells(
                    row.label(),
                    grid.brains().stream()
                            .map(brain -> row.of(brain)
                                    .map(EpisodesConsoleSummary::mark)
                                    .orElse("-"))));
        }
        return table.plain();
    }

    /** The commonest reason first; within it, a line for each brain and thing that was found. */
    private List<String> failures() {
        Map<String, Map<String, List<String>>> tasksByReason = new TreeMap<>();
        for (String brain : grid.brains()) {
            for (TrialGrid.TaskRow row : grid.rows()) {
                row.of(brain)
                        .filter(trial -> !trial.passed())
                        .ifPresent(trial -> tasksByReason
                                .computeIfAbsent(trial.reason(), reason -> new LinkedHashMap<>())
                                .computeIfAbsent(
                                        Text.oneLine(brain, 80) + ": " + Text.oneLine(trial.detail(), 300),
                                        found -> new ArrayList<>())
                                .add(Text.oneLine(row.label(), 80)));
            }
        }
        return tasksByReason.entrySet().stream()
                .sorted(comparingInt(reason -> -trials(reason.getValue())))
                .flatMap(reason -> Stream.concat(
                        Stream.of(Text.oneLine(reason.getKey(), 80) + ": "
                                + Text.count(trials(reason.getValue()), "trial")),
                        reason.getValue().entrySet().stream()
                                .map(found ->
                                        "  " + found.getKey() + " (" + String.join(", ", found.getValue()) + ")")))
                .toList();
    }

    private List<String> scores() {
        TextTable table = new TextTable("brain", "passed [95%]", "thinking p50", "p95", "cost", "");
        for (BrainScore score : card.brains()) {
            table.row(
                    score.brain(),
                    ScorecardFigureFormat.withInterval(score.passed()),
                    ScorecardFigureFormat.seconds(score.thinkingP50S()),
                    ScorecardFigureFormat.seconds(score.thinkingP95S()),
                    FigureFormat.dollars(score.costUsd()),
                    score.unscored() == 0 ? "" : "partial: " + score.unscored() + " unscored");
        }
        return table.plain();
    }

    private List<String> pairedGains() {
        if (card.paired().isEmpty()) {
            return List.of();
        }
        TextTable table = new TextTable("against " + grid.brains().get(0), "paired gain [95%]", "verdict");
        for (PairedPassRateDifference pair : card.paired()) {
            table.row(
                    pair.brain(),
                    ScorecardFigureFormat.gain(pair.gain()),
                    pair.verdict().text());
        }
        return table.plain();
    }

    private static int trials(Map<String, List<String>> tasksByFinding) {
        return tasksByFinding.values().stream().mapToInt(List::size).sum();
    }

    private static Object[] cells(String first, Stream<String> rest) {
        return Stream.concat(Stream.of(first), rest).toArray();
    }
}
