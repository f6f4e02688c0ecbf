package io.github.stbench.jmh;

import io.github.stbench.core.dataset.CaseInfo;
import io.github.stbench.core.results.CaseResult;
import io.github.stbench.core.results.CaseSummary;
import java.util.Collection;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.function.ToDoubleFunction;

/**
 * What a case cost in the scoring run.
 *
 * @param frameMillis each with its share of the calls of task and finish
 * @param replayMillis about how long a replay will take
 */
record ScoredCaseTimes(CaseInfo info, List<Double> frameMillis, int answers, double replayMillis) {
    /** Decoding a frame and one JMH iteration take about this long. */
    private static final double OVERHEAD_MILLIS = 4;

    private static final int SLOWEST = 3;

    static ScoredCaseTimes of(CaseResult result) {
        if (!(result instanceof CaseResult.Played played && played.finished())) {
            throw new LatencyFailure(
                    "case " + result.info().id() + " did not finish in the scoring run: " + result.status());
        }
        CaseSummary.Times times = played.summary().timesMs();
        Map<String, List<Double>> seconds = played.summary().wallS();
        ToDoubleFunction<Collection<String>> millisOf = calls -> 1000
                * calls.stream()
                        .flatMap(call -> seconds.getOrDefault(call, List.of()).stream())
                        .mapToDouble(s -> s)
                        .sum()
                / played.repeats();
        double share = millisOf.applyAsDouble(List.of("task", "finish"))
                / times.frames().size();
        List<Double> frameMillis =
                played.summary().millisByStep().stream().map(ms -> ms + share).toList();
        return new ScoredCaseTimes(
                played.info(),
                frameMillis,
                times.answers().size(),
                millisOf.applyAsDouble(seconds.keySet())
                                * frameMillis.size()
                                / times.frames().size()
                        + OVERHEAD_MILLIS * frameMillis.size());
    }

    int frames() {
        return frameMillis.size();
    }

    /** The time of its few slowest frames. The first is left out, since in one case it loads the agent's classes. */
    double worstMillis() {
        return frameMillis.stream()
                .skip(1)
                .sorted(Comparator.reverseOrder())
                .limit(SLOWEST)
                .mapToDouble(ms -> ms)
                .sum();
    }
}
