package io.github.stbench.episodes.judge;

import static java.util.Objects.requireNonNullElse;
import static java.util.stream.Collectors.groupingBy;
import static java.util.stream.Collectors.toList;

import io.github.stbench.core.Output;
import io.github.stbench.core.Text;
import io.github.stbench.core.json.Json;
import io.github.stbench.core.run.Timeouts;
import io.github.stbench.core.run.Watchdog;
import io.github.stbench.episodes.scorecard.Grid;
import io.github.stbench.episodes.scorecard.Rates;
import io.github.stbench.episodes.trial.Trial;
import io.github.stbench.report.Table;
import io.github.stbench.report.text.Figures;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ExecutionException;

/**
 * A judge's opinions on the scored trials of a run, each given twice: on the reply alone, and with the evidence.
 *
 * @param findings by sight, then by brain, then by task
 */
public record Hearing(String judge, List<Finding> findings) {
    private static final int FORMAT = 1;

    private record Stored(int format, String judge, List<Tally> figures, List<Finding> findings) {}

    /**
     * Asks the judge, one trial at a time.
     *
     * @throws ExecutionException with what the judge threw, or if it did not answer in time
     */
    public static Hearing of(Judge judge, Grid grid) throws ExecutionException, InterruptedException {
        return Watchdog.supervise("stbench-judge", watchdog -> {
            List<Finding> findings = new ArrayList<>();
            for (Sight sight : Sight.values()) {
                for (String brain : grid.brains()) {
                    for (Grid.Row row : grid.rows()) {
                        Optional<Trial> scored = row.of(brain).filter(Trial::scored);
                        if (scored.isPresent()) {
                            watchdog.begin(() -> "judging " + row.label(), Timeouts.PROTOCOL.message());
                            findings.add(hear(judge, scored.get(), row.label(), sight));
                        }
                    }
                }
            }
            return new Hearing(judge.name(), findings);
        });
    }

    public void save(Path out) {
        Output.write(out.resolve("judge.json"), Json.document(new Stored(FORMAT, judge, tallies(), findings)));
    }

    public String text() {
        Table table = new Table(
                "judge " + judge, "sees", "agrees", "always-pass", "kappa", "caught", "unreadable", "differs on");
        for (Tally tally : tallies()) {
            table.row(
                    requireNonNullElse(tally.brain(), "all brains"),
                    tally.sight().word(),
                    Rates.count(tally.agreement()),
                    Rates.count(tally.alwaysPass()),
                    tally.kappa() == null ? Figures.MISSING : Text.signed(tally.kappa(), 2),
                    Rates.count(tally.caught()),
                    tally.unreadable(),
                    tally.brain() == null ? "" : String.join(", ", tally.differsOn()));
        }
        return String.join("\n", table.plain()) + "\n";
    }

    List<Tally> tallies() {
        List<Tally> tallies = new ArrayList<>();
        for (Sight sight : Sight.values()) {
            List<Finding> all = findings.stream()
                    .filter(finding -> finding.sight() == sight)
                    .toList();
            Map<String, List<Finding>> byBrain =
                    all.stream().collect(groupingBy(Finding::brain, LinkedHashMap::new, toList()));
            byBrain.forEach((brain, own) -> tallies.add(Tally.of(brain, sight, own)));
            if (byBrain.size() != 1) {
                tallies.add(Tally.of(null, sight, all));
            }
        }
        return tallies;
    }

    private static Finding hear(Judge judge, Trial trial, String task, Sight sight) throws Exception {
        Opinion opinion = judge.judge(Submission.of(trial, sight));
        return new Finding(
                trial.brain(),
                task,
                sight,
                trial.passed(),
                opinion instanceof Opinion.Given given ? given.passes() : null,
                opinion instanceof Opinion.Unreadable unreadable ? Text.oneLine(unreadable.said(), 2000) : null);
    }
}
