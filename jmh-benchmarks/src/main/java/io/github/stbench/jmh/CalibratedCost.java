package io.github.stbench.jmh;

import io.github.stbench.core.Text;
import io.github.stbench.core.results.LatencyPercentile;
import java.util.List;
import java.util.function.Function;
import java.util.function.ToDoubleFunction;

/**
 * What an agent costs, in terms that carry from one machine to another.
 *
 * @param frame with its share of task and finish, and of the agent's other threads and processes
 * @param allocatedBytesPerFrame stands for the collector's work, which is on no thread of the agent's
 */
record CalibratedCost(CallCost frame, CallCost answer, double allocatedBytesPerFrame) {
    /**
     * The mean call.
     *
     * @param work processor time, in runs of {@link CalibrationWork}
     * @param waitMs sleeping and waiting, which a faster processor would not shorten
     */
    record CallCost(double work, double waitMs) {
        double millis(double calibrationMillis) {
            return work * calibrationMillis + waitMs;
        }
    }

    /** With the processor time of one run of the calibration in that fork. */
    record Measured(CalibratedCost cost, double calibrationMillis) {}

    static Measured of(List<ReplayCosts> cases) {
        ThreadTime calibration = sum(cases, CallTimes::calibrations);
        int frames =
                cases.stream().mapToInt(costs -> costs.calls().frames().size()).sum();
        int answers = Math.max(
                1, cases.stream().mapToInt(costs -> costs.answerMillis().size()).sum());
        double unit = calibration.processor() / frames;
        // Twice as long as this machine, busy as it is, took over the same processor time.
        double slack = 2 * calibration.elapsed() / calibration.processor();
        double others = cases.stream().mapToDouble(ReplayCosts::otherCpuMillis).sum();
        ThreadTime inFrames = sum(cases, CallTimes::frames).plus(sum(cases, CallTimes::tasksAndFinish));
        ThreadTime inAnswers = sum(cases, CallTimes::asks);
        CallCost frame =
                new CallCost((inFrames.processor() + others) / unit / frames, waited(inFrames, others, slack) / frames);
        CallCost answer =
                new CallCost(inAnswers.processor() / unit / answers, waited(inAnswers, others, slack) / answers);
        double allocated = cases.stream()
                .mapToDouble(costs -> (double) costs.allocatedBytes())
                .sum();
        return new Measured(new CalibratedCost(frame, answer, allocated / frames), unit);
    }

    /** Each figure's median. */
    static CalibratedCost median(List<CalibratedCost> forks) {
        ToDoubleFunction<ToDoubleFunction<CalibratedCost>> median = figure -> Text.round(
                LatencyPercentile.P50.nearestRank(
                        forks.stream().map(figure::applyAsDouble).sorted().toList()),
                3);
        return new CalibratedCost(
                new CallCost(
                        median.applyAsDouble(cost -> cost.frame.work), median.applyAsDouble(cost -> cost.frame.waitMs)),
                new CallCost(
                        median.applyAsDouble(cost -> cost.answer.work),
                        median.applyAsDouble(cost -> cost.answer.waitMs)),
                Math.rint(median.applyAsDouble(CalibratedCost::allocatedBytesPerFrame)));
    }

    /** Waiting for the agent's own workers is counted as their work. A wait in native code shows only in the elapsed time. */
    private static double waited(ThreadTime calls, double othersMillis, double slack) {
        return Math.max(
                0, Math.max(calls.parked(), calls.elapsed() - slack * calls.processor()) - slack * othersMillis);
    }

    private static ThreadTime sum(List<ReplayCosts> cases, Function<CallTimes, List<ThreadTime>> calls) {
        return cases.stream()
                .flatMap(costs -> calls.apply(costs.calls()).stream())
                .reduce(ThreadTime.NONE, ThreadTime::plus);
    }
}
