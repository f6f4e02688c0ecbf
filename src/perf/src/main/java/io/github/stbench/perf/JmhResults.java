package io.github.stbench.perf;

import static java.util.Objects.requireNonNull;

import java.util.Collection;
import java.util.function.Predicate;
import java.util.function.ToDoubleFunction;
import org.openjdk.jmh.infra.BenchmarkParams;
import org.openjdk.jmh.results.Result;
import org.openjdk.jmh.results.RunResult;

record JmhResults(Collection<RunResult> results) {
    JmhResults of(Class<?> benchmark, String method) {
        return keep(params -> params.getBenchmark().equals(benchmark.getName() + "." + method));
    }

    JmhResults with(String parameter, String value) {
        return keep(params -> value.equals(params.getParam(parameter)));
    }

    /** In milliseconds an operation; NaN if there is no result. */
    double mean() {
        return mean(result -> millis(result.getPrimaryResult(), result));
    }

    double meanPerFrame() {
        return mean(result -> millis(secondary(result, FrameCounter.LABEL), result));
    }

    double meanProcessorTime() {
        return mean(result -> secondary(result, ProcessorTimeProfiler.LABEL).getScore());
    }

    private JmhResults keep(Predicate<BenchmarkParams> wanted) {
        return new JmhResults(results.stream()
                .filter(result -> wanted.test(result.getParams()))
                .toList());
    }

    private double mean(ToDoubleFunction<RunResult> value) {
        return results.stream().mapToDouble(value).average().orElse(Double.NaN);
    }

    private static Result<?> secondary(RunResult run, String label) {
        return requireNonNull(run.getSecondaryResults().get(label));
    }

    private static double millis(Result<?> result, RunResult run) {
        return result.getScore() * run.getParams().getTimeUnit().toNanos(1) / 1e6;
    }

    /** What a {@link PairedTimer} counted in each iteration. */
    double[] each(String label) {
        return results.stream()
                .flatMap(result -> result.getBenchmarkResults().stream())
                .flatMap(fork -> fork.getIterationResults().stream())
                .mapToDouble(iteration -> requireNonNull(
                                iteration.getSecondaryResults().get(label))
                        .getScore())
                .toArray();
    }
}
