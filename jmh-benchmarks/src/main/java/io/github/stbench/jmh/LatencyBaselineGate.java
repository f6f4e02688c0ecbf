package io.github.stbench.jmh;

import static java.util.Objects.requireNonNull;

import io.github.stbench.core.BadInputException;
import io.github.stbench.core.Text;
import io.github.stbench.core.agent.SandboxKind;
import io.github.stbench.core.gate.GateVerdict;
import io.github.stbench.core.identity.RunIdentity;
import io.github.stbench.core.results.CaseResult;
import io.github.stbench.core.results.TimingDistribution;
import java.nio.file.Path;
import java.util.List;
import java.util.function.BiFunction;
import java.util.function.DoubleFunction;
import java.util.stream.Stream;

/**
 * Holds an agent's calibrated cost against a recorded one, or records it. Both replay the same frames.
 *
 * @param maxRise as a share of the recorded cost
 * @param recordCommand what the user types to record the file
 */
public record LatencyBaselineGate(Path file, double maxRise, String recordCommand) {
    public static final double DEFAULT_RISE = 0.15;

    private static final int RECORDING_FORKS = 3;

    /** One fork can be this far off, so a miss by less is measured again. */
    private static final double FORK_NOISE = 0.10;

    private static final double NEGLIGIBLE_FRAME_MILLIS = 0.1;
    private static final double NEGLIGIBLE_ANSWER_MILLIS = 0.5;
    private static final double NEGLIGIBLE_BYTES = 10_000;

    public LatencyBaselineGate {
        if (!(maxRise >= 0 && maxRise <= 10)) {
            throw new BadInputException("a largest rise of " + maxRise
                    + " is out of range: it is a share of the recorded cost, from 0 to 10, such as 0.15");
        }
    }

    /** One figure now, and what the recorded agent's would be on this machine. */
    private record Change(String name, double now, double was, double negligible, DoubleFunction<String> unit) {
        boolean exceeds(double rise) {
            return now - was > Math.max(rise * was, negligible);
        }

        String text(double maxRise) {
            return name + " " + unit.apply(now) + ", against " + unit.apply(was) + " for the baseline on this machine"
                    + (exceeds(maxRise) ? " MISSED, the limit is a rise of " + Text.fixed(100 * maxRise, 0) + "%" : "");
        }
    }

    /** A miss comes with a profile of the agent. */
    public GateVerdict judge(ForkRunner forks, List<CaseResult> scored, RunIdentity run) {
        return compare(forks, scored, run, forks::profiling);
    }

    /** The verdict alone. */
    public GateVerdict compare(ForkRunner forks, List<CaseResult> scored, RunIdentity run) {
        return compare(forks, scored, run, (miss, cases) -> miss);
    }

    private GateVerdict compare(
            ForkRunner forks,
            List<CaseResult> scored,
            RunIdentity run,
            BiFunction<GateVerdict, List<CaseToReplay>, GateVerdict> explain) {
        requireVisible(forks);
        LatencyBaselineFile.Content recorded;
        List<CaseToReplay> cases;
        try {
            recorded = new LatencyBaselineFile(file).read(run);
            cases = recorded.cases().stream()
                    .map(stored -> find(stored, scored))
                    .toList();
        } catch (BadInputException e) {
            return failed(List.of(requireNonNull(e.getMessage())), "To record the baseline:");
        }
        forks.status()
                .accept("stbench: comparing latency with its baseline over " + CaseToReplay.frames(cases, true)
                        + " frames");
        List<Change> changes = changes(recorded.cost(), measure(forks, cases));
        if (anyExceeds(changes, maxRise) && !anyExceeds(changes, maxRise + FORK_NOISE)) {
            changes = changes(recorded.cost(), measure(forks, cases));
        }
        List<String> findings =
                changes.stream().map(change -> change.text(maxRise)).toList();
        return anyExceeds(changes, maxRise)
                ? explain.apply(failed(findings, "If the change is intended, record it:"), cases)
                : new GateVerdict(GateVerdict.VerdictStatus.PASSED, subject(), findings, List.of());
    }

    public GateVerdict record(ForkRunner forks, List<CaseResult> scored, RunIdentity run) {
        requireVisible(forks);
        LatencyBaselineFile target = new LatencyBaselineFile(file);
        target.requireReplaceable();
        List<CaseToReplay> cases = new ReplayPlanner(
                        scored.stream().map(ScoredCaseTimes::of).toList(),
                        forks.options().budget())
                .planOneFork();
        forks.status().accept("stbench: recording latency in " + RECORDING_FORKS + " JMH forks");
        CalibratedCost cost = CalibratedCost.median(
                Stream.generate(() -> measure(forks, cases).cost())
                        .limit(RECORDING_FORKS)
                        .toList());
        target.write(
                run,
                new LatencyBaselineFile.Content(
                        cost,
                        cases.stream()
                                .map(replayed -> new LatencyBaselineFile.ReplayedCase(
                                        replayed.info().id(), replayed.frames(), replayed.measured()))
                                .toList()));
        return new GateVerdict(
                GateVerdict.VerdictStatus.RECORDED,
                "update of the " + subject(),
                List.of("recorded the cost of " + Text.count(CaseToReplay.frames(cases, true), "frame")
                        + "; commit the file"),
                List.of());
    }

    private static void requireVisible(ForkRunner forks) {
        if (forks.agent().sandbox().equals(SandboxKind.DOCKER.word())) {
            throw new BadInputException(
                    "a latency baseline needs the agent's processor time, which Docker hides; use bubblewrap or no sandbox");
        }
    }

    private static CaseToReplay find(LatencyBaselineFile.ReplayedCase stored, List<CaseResult> scored) {
        return scored.stream()
                .filter(result -> result.info().id().equals(stored.id()))
                .map(ScoredCaseTimes::of)
                .filter(times -> stored.measured()
                        ? stored.frames() == times.frames()
                        : 0 < stored.frames() && stored.frames() <= times.frames())
                .map(times -> new CaseToReplay(times.info(), stored.frames(), stored.measured()))
                .findFirst()
                .orElseThrow(() -> new BadInputException("it rests on " + stored.frames() + " frames of case "
                        + Text.oneLine(stored.id(), 40) + ", which this run lacks"));
    }

    private static CalibratedCost.Measured measure(ForkRunner forks, List<CaseToReplay> cases) {
        return CalibratedCost.of(forks.replay(ForkPurpose.CALIBRATED_COST, cases).stream()
                .map(ReplayAnalysis.MeasuredReplay::costs)
                .toList());
    }

    private static List<Change> changes(CalibratedCost was, CalibratedCost.Measured measured) {
        CalibratedCost now = measured.cost();
        double unit = measured.calibrationMillis();
        return List.of(
                new Change(
                        "mean frame",
                        now.frame().millis(unit),
                        was.frame().millis(unit),
                        NEGLIGIBLE_FRAME_MILLIS,
                        TimingDistribution::text),
                new Change(
                        "mean answer",
                        now.answer().millis(unit),
                        was.answer().millis(unit),
                        NEGLIGIBLE_ANSWER_MILLIS,
                        TimingDistribution::text),
                new Change(
                        "allocated a frame",
                        now.allocatedBytesPerFrame(),
                        was.allocatedBytesPerFrame(),
                        NEGLIGIBLE_BYTES,
                        bytes -> Text.fixed(bytes, 0) + " B"));
    }

    private static boolean anyExceeds(List<Change> changes, double rise) {
        return changes.stream().anyMatch(change -> change.exceeds(rise));
    }

    private GateVerdict failed(List<String> findings, String advice) {
        return new GateVerdict(
                GateVerdict.VerdictStatus.FAILED, subject(), findings, List.of(advice, "  " + recordCommand));
    }

    private String subject() {
        return "latency baseline " + file;
    }
}
