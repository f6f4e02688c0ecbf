package io.github.stbench.episodes.judge;

import static java.util.Objects.requireNonNullElse;
import static java.util.stream.Collectors.groupingBy;
import static java.util.stream.Collectors.toList;

import io.github.stbench.core.RedactedOutput;
import io.github.stbench.core.Text;
import io.github.stbench.core.json.Json;
import io.github.stbench.core.run.AgentTimeouts;
import io.github.stbench.core.run.CallWatchdog;
import io.github.stbench.episodes.scorecard.ScorecardFigureFormat;
import io.github.stbench.episodes.scorecard.TrialGrid;
import io.github.stbench.episodes.trial.StoredTrial;
import io.github.stbench.report.text.FigureFormat;
import io.github.stbench.report.text.TextTable;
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
 * @param findings by evidence level, then by brain, then by task
 */
public record JudgeAccuracyEvaluation(String judge, List<OpinionAndVerdict> findings) {
    private static final int FORMAT = 1;

    private record JudgeFile(
            int format, String judge, List<JudgeAgreementScore> figures, List<OpinionAndVerdict> findings) {}

    /**
     * Asks the judge, one trial at a time.
     *
     * @throws ExecutionException with what the judge threw, or if it did not answer in time
     */
    public static JudgeAccuracyEvaluation of(Judge judge, TrialGrid grid)
            throws ExecutionException, InterruptedException {
        return CallWatchdog.supervise("stbench-judge", watchdog -> {
            List<OpinionAndVerdict> findings = new ArrayList<>();
            for (EvidenceLevel sight : EvidenceLevel.values()) {
                for (String brain : grid.brains()) {
                    for (TrialGrid.TaskRow row : grid.rows()) {
                        Optional<StoredTrial> scored = row.of(brain).filter(StoredTrial::scored);
                        if (scored.isPresent()) {
                            watchdog.begin(() -> "judging " + row.label(), AgentTimeouts.PROTOCOL.message());
                            findings.add(opinionOn(judge, scored.get(), row.label(), sight));
                        }
                    }
                }
            }
            return new JudgeAccuracyEvaluation(judge.name(), findings);
        });
    }

    public void save(Path out) {
        RedactedOutput.write(
                out.resolve("judge.json"), Json.document(new JudgeFile(FORMAT, judge, tallies(), findings)));
    }

    public String text() {
        TextTable table = new TextTable(
                "judge " + judge, "sees", "agrees", "always-pass", "kappa", "caught", "unreadable", "differs on");
        for (JudgeAgreementScore tally : tallies()) {
            table.row(
                    requireNonNullElse(tally.brain(), "all brains"),
                    tally.sight().word(),
                    ScorecardFigureFormat.count(tally.agreement()),
                    ScorecardFigureFormat.count(tally.alwaysPass()),
                    tally.kappa() == null ? FigureFormat.MISSING : Text.signed(tally.kappa(), 2),
                    ScorecardFigureFormat.count(tally.caught()),
                    tally.unreadable(),
                    tally.brain() == null ? "" : String.join(", ", tally.differsOn()));
        }
        return String.join("\n", table.plain()) + "\n";
    }

    List<JudgeAgreementScore> tallies() {
        List<JudgeAgreementScore> tallies = new ArrayList<>();
        for (EvidenceLevel sight : EvidenceLevel.values()) {
            List<OpinionAndVerdict> all = findings.stream()
                    .filter(finding -> finding.sight() == sight)
                    .toList();
            Map<String, List<OpinionAndVerdict>> byBrain =
                    all.stream().collect(groupingBy(OpinionAndVerdict::brain, LinkedHashMap::new, toList()));
            byBrain.forEach((brain, own) -> tallies.add(JudgeAgreementScore.of(brain, sight, own)));
            if (byBrain.size() != 1) {
                tallies.add(JudgeAgreementScore.of(null, sight, all));
            }
        }
        return tallies;
    }

    private static OpinionAndVerdict opinionOn(Judge judge, StoredTrial trial, String task, EvidenceLevel sight)
            throws Exception {
        JudgeOpinion opinion = judge.judge(JudgeInput.of(trial, sight));
        return new OpinionAndVerdict(
                trial.brain(),
                task,
                sight,
                trial.passed(),
                opinion instanceof JudgeOpinion.Given given ? given.passes() : null,
                opinion instanceof JudgeOpinion.Unreadable unreadable ? Text.oneLine(unreadable.said(), 2000) : null);
    }
}
