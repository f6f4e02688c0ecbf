package io.github.stbench.jmh;

import io.github.stbench.core.gate.LatencyGate;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.function.ToDoubleFunction;
import java.util.stream.Stream;

/**
 * Chooses the cases to replay, from what each cost in the scoring run. Cases of one shift share pictures, and an agent may
 * keep what it made of a picture, so no fork gets two cases of one shift.
 */
final class ReplayPlanner {
    private static final double MEASURED_SHARE = 0.75;
    private static final double WARM_UP_SHARE = 0.15;
    private static final int MAX_FRAMES = 5000;
    private static final int MIN_WARM_UP_FRAMES = 3;
    private static final double FORK_START_MILLIS = 1000;

    /** How many budgets a run may take to collect the samples that its limits need. */
    private static final int MAX_EXTENSION = 10;

    private final List<ScoredCaseTimes> longestFirst;
    private final List<String> jobs;
    private final double budgetMillis;

    ReplayPlanner(List<ScoredCaseTimes> candidates, Duration budget) {
        longestFirst = candidates.stream()
                .sorted(Comparator.comparingInt(ScoredCaseTimes::frames).reversed())
                .toList();
        jobs = candidates.stream()
                .map(scored -> scored.info().job())
                .distinct()
                .sorted()
                .toList();
        budgetMillis = (double) budget.toMillis();
    }

    static ScoredCaseTimes slowestOf(List<ScoredCaseTimes> cases) {
        return Collections.max(cases, Comparator.comparingDouble(ScoredCaseTimes::worstMillis));
    }

    /** The replays of each fork. Each job's longest case and the slowest of all are always measured. */
    List<List<CaseToReplay>> plan(LatencyGate gate) {
        ScoredCaseTimes slowest = slowestOf(longestFirst);
        List<ScoredCaseTimes> measured = new ArrayList<>(oneOfEachJob(List.of()));
        boolean needsOwnFork = !measured.contains(slowest) && !isFresh(slowest, measured);
        if (isFresh(slowest, measured)) {
            measured.add(slowest);
        }
        List<ScoredCaseTimes> warmUp = oneOfEachJob(measured);
        addWhileAffordable(measured, warmUp, gate);

        List<CaseToReplay> main = replays(warmUp, measured);
        List<List<CaseToReplay>> forks = new ArrayList<>(List.of(main));
        double each = total(measured, ScoredCaseTimes::replayMillis);
        while (lacksSamples(measured, forks.size(), gate)
                && forks.size() * (each + FORK_START_MILLIS) < MAX_EXTENSION * budgetMillis) {
            forks.add(main);
        }
        if (needsOwnFork) {
            forks.add(0, replays(oneOfEachJob(List.of(slowest)), List.of(slowest)));
        }
        return forks;
    }

    /** Each job's longest case after a warm-up, with others while the budget lasts. */
    List<CaseToReplay> planOneFork() {
        List<ScoredCaseTimes> measured = new ArrayList<>(oneOfEachJob(List.of()));
        List<ScoredCaseTimes> warmUp = oneOfEachJob(measured);
        addWhileAffordable(measured, warmUp, LatencyGate.NO_LIMIT);
        return replays(warmUp, measured);
    }

    private void addWhileAffordable(List<ScoredCaseTimes> measured, List<ScoredCaseTimes> warmUp, LatencyGate gate) {
        for (int before = 0; before < measured.size(); ) {
            before = measured.size();
            for (ScoredCaseTimes next : oneOfEachJob(
                    Stream.concat(measured.stream(), warmUp.stream()).toList())) {
                double spent = total(measured, ScoredCaseTimes::replayMillis);
                boolean fits = spent + next.replayMillis() <= MEASURED_SHARE * budgetMillis
                        && total(measured, ScoredCaseTimes::frames) < MAX_FRAMES;
                if (fits || (lacksSamples(measured, 1, gate) && spent < MAX_EXTENSION * budgetMillis)) {
                    measured.add(next);
                }
            }
        }
    }

    /** For each job that has one, the longest case that shares no shift with those taken. */
    private List<ScoredCaseTimes> oneOfEachJob(List<ScoredCaseTimes> taken) {
        return jobs.stream()
                .flatMap(job -> longestFirst.stream()
                        .filter(scored -> scored.info().job().equals(job) && isFresh(scored, taken))
                        .limit(1))
                .toList();
    }

    private static boolean isFresh(ScoredCaseTimes scored, List<ScoredCaseTimes> taken) {
        return taken.stream()
                .noneMatch(other -> other.info().shiftId().equals(scored.info().shiftId()));
    }

    private List<CaseToReplay> replays(List<ScoredCaseTimes> warmUp, List<ScoredCaseTimes> measured) {
        double affordable = Math.min(1, WARM_UP_SHARE * budgetMillis / total(warmUp, ScoredCaseTimes::replayMillis));
        return Stream.concat(
                        warmUp.stream()
                                .map(scored -> new CaseToReplay(
                                        scored.info(),
                                        Math.min(scored.frames(), Math.max(MIN_WARM_UP_FRAMES, (int)
                                                (affordable * scored.frames()))),
                                        false)),
                        measured.stream().map(scored -> new CaseToReplay(scored.info(), scored.frames(), true)))
                .toList();
    }

    private static boolean lacksSamples(List<ScoredCaseTimes> chosen, int forks, LatencyGate gate) {
        return forks * total(chosen, ScoredCaseTimes::frames) < gate.samplesNeeded(LatencyGate.Subject.FRAME)
                || forks * total(chosen, ScoredCaseTimes::answers) < gate.samplesNeeded(LatencyGate.Subject.ANSWER);
    }

    private static double total(List<ScoredCaseTimes> chosen, ToDoubleFunction<ScoredCaseTimes> amount) {
        return chosen.stream().mapToDouble(amount).sum();
    }
}
