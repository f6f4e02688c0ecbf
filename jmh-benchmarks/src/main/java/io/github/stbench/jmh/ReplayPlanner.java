package io.github.stbench.jmh;

import static java.util.Comparator.comparingDouble;
import static java.util.stream.Collectors.groupingBy;

import io.github.stbench.core.dataset.CaseInfo;
import io.github.stbench.core.gate.LatencyGate;
import io.github.stbench.core.gate.LatencyGate.Subject;
import io.github.stbench.core.results.CaseResult;
import io.github.stbench.core.results.CaseSummary;
import java.time.Duration;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Collections;
import java.util.Deque;
import java.util.List;
import java.util.TreeMap;
import java.util.function.ToDoubleFunction;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Chooses the cases to replay, from what each cost in the scoring run. */
final class ReplayPlanner {
    /** Decoding a frame and one JMH iteration take about this long. */
    private static final double OVERHEAD_MILLIS = 4;

    private static final double MEASURED_SHARE = 0.75;
    private static final double WARM_UP_SHARE = 0.15;
    private static final int MAX_FRAMES = 5000;
    private static final int MIN_WARM_UP_FRAMES = 3;

    /** How many budgets a run may take to collect the samples that its limits need. */
    private static final int MAX_EXTENSION = 10;

    record CaseCost(CaseInfo info, int frames, int answers, double millis) {
        static CaseCost of(CaseResult.Played played) {
            CaseSummary summary = played.summary();
            int frames = summary.timesMs().frames().size();
            double seconds = summary.wallS().values().stream()
                    .flatMap(List::stream)
                    .mapToDouble(s -> s)
                    .sum();
            return new CaseCost(
                    played.info(),
                    frames,
                    summary.timesMs().answers().size(),
                    1000 * seconds / played.repeats() + OVERHEAD_MILLIS * frames);
        }
    }

    private final List<CaseCost> rotation = new ArrayList<>();
    private final int jobs;
    private final double budgetMillis;

    /** The jobs take turns, each leading with its cheapest case, so that even the shortest run covers them all. */
    ReplayPlanner(List<CaseCost> candidates, Duration budget) {
        Collection<Deque<CaseCost>> queues = candidates.stream()
                .collect(groupingBy(
                        candidate -> candidate.info().job(),
                        TreeMap::new,
                        Collectors.<CaseCost, Deque<CaseCost>>toCollection(ArrayDeque::new)))
                .values();
        for (Deque<CaseCost> queue : queues) {
            CaseCost cheapest = Collections.min(queue, comparingDouble(CaseCost::millis));
            queue.remove(cheapest);
            rotation.add(cheapest);
        }
        while (rotation.size() < candidates.size()) {
            queues.stream().filter(queue -> !queue.isEmpty()).forEach(queue -> rotation.add(queue.remove()));
        }
        this.jobs = queues.size();
        this.budgetMillis = (double) budget.toMillis();
    }

    List<ReplayedCase> plan(LatencyGate gate) {
        return Stream.concat(warmUp().stream(), measured(gate).stream()).toList();
    }

    private List<ReplayedCase> warmUp() {
        double allowed = WARM_UP_SHARE * budgetMillis;
        List<CaseCost> whole = new ArrayList<>();
        while (fits(whole, allowed)) {
            whole.add(next(whole));
        }
        if (!whole.isEmpty()) {
            return replays(whole, false);
        }
        CaseCost first = rotation.get(0);
        int affordable = (int) (first.frames() * allowed / first.millis());
        return List.of(new ReplayedCase(
                first.info(), Math.min(first.frames(), Math.max(MIN_WARM_UP_FRAMES, affordable)), false));
    }

    private List<ReplayedCase> measured(LatencyGate gate) {
        List<CaseCost> chosen = new ArrayList<>(rotation.subList(0, jobs));
        while (fits(chosen, MEASURED_SHARE * budgetMillis)
                || (lacksSamples(chosen, gate) && millis(chosen) < MAX_EXTENSION * budgetMillis)) {
            chosen.add(next(chosen));
        }
        return replays(chosen, true);
    }

    private boolean fits(List<CaseCost> chosen, double allowedMillis) {
        return millis(chosen) + next(chosen).millis() <= allowedMillis && total(chosen, CaseCost::frames) < MAX_FRAMES;
    }

    private CaseCost next(List<CaseCost> chosen) {
        return rotation.get(chosen.size() % rotation.size());
    }

    private static boolean lacksSamples(List<CaseCost> chosen, LatencyGate gate) {
        return total(chosen, CaseCost::frames) < gate.samplesNeeded(Subject.FRAME)
                || total(chosen, CaseCost::answers) < gate.samplesNeeded(Subject.ANSWER);
    }

    private static double millis(List<CaseCost> chosen) {
        return total(chosen, CaseCost::millis);
    }

    private static double total(List<CaseCost> chosen, ToDoubleFunction<CaseCost> amount) {
        return chosen.stream().mapToDouble(amount).sum();
    }

    private static List<ReplayedCase> replays(List<CaseCost> chosen, boolean measured) {
        return chosen.stream()
                .map(candidate -> new ReplayedCase(candidate.info(), candidate.frames(), measured))
                .toList();
    }
}
