package io.github.stbench.jmh;

import static java.util.Objects.requireNonNull;

import io.github.stbench.core.Text;
import io.github.stbench.core.agent.AgentUnderTest;
import io.github.stbench.core.agent.SandboxKind;
import io.github.stbench.core.dataset.CaseInfo;
import io.github.stbench.core.json.Xy;
import io.github.stbench.core.results.LatencyDetails;
import io.github.stbench.core.results.LatencyPercentile;
import io.github.stbench.core.results.LatencyReport;
import io.github.stbench.core.results.TimingDistribution;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.function.BinaryOperator;
import java.util.function.Function;
import java.util.function.ToDoubleFunction;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Turns the replayed cases into figures that stand for the whole run. */
record ReplayAnalysis(List<ScoredCaseTimes> run, List<MeasuredReplay> replays) {
    private static final int LEAST_FRAMES_FOR_GROWTH = 20;

    /** Below this, the ratio of two times is that of the clock's noise. */
    private static final double NEGLIGIBLE_MILLIS = 0.05;

    private static final int SCORING_WARM_UP_FRAMES = 50;
    private static final int GROWTH_POINTS = 16;

    /** One case, with JMH's time for each frame. */
    record MeasuredReplay(CaseInfo info, List<Double> observeMillis, ReplayCosts costs) {
        /** Work may wait in task or finish for another thread, or be put off until then. So the frames share those calls' time. */
        double chargedAt(int step) {
            return observeMillis.get(step)
                    + costs.pauseMillis().getOrDefault(step, 0.0)
                    + costs.taskAndFinishMillis() / observeMillis.size();
        }

        IntStream steps() {
            return IntStream.range(0, observeMillis.size());
        }
    }

    /** In the scoring run, {@code crowding} cases shared a core. */
    LatencyReport report(AgentUnderTest agent, double crowding) {
        boolean isInProcess = agent.kind() != AgentUnderTest.Hosting.EXTERNAL
                && agent.kind() != AgentUnderTest.Hosting.LANGUAGE_MODEL;
        boolean isInDocker = agent.sandbox().equals(SandboxKind.DOCKER.word());
        List<LatencyReport.FrameTime> frames = replays.stream()
                .flatMap(replay -> replay.steps()
                        .mapToObj(step -> new LatencyReport.FrameTime(replay.info.id(), step, replay.chargedAt(step))))
                .toList();
        LatencyDetails details = new LatencyDetails(
                total(ReplayCosts::taskAndFinishMillis) / frames.size(),
                all(ReplayCosts::taskMillis).stream()
                        .mapToDouble(ms -> ms)
                        .max()
                        .orElse(0),
                isInDocker ? null : total(ReplayCosts::otherCpuMillis) / frames.size(),
                isInProcess
                        ? Math.max(0, total(costs -> (double) costs.retainedBytes())) / total(ReplayCosts::retainedOver)
                        : null,
                lateToEarly().orElse(null),
                scoringRun(crowding),
                longestOfEachJob().map(replay -> growth(replay, isInProcess)).toList());
        return LatencyReport.of(
                        isInProcess ? LatencyReport.Source.JMH : LatencyReport.Source.JMH_EXTERNAL,
                        frames,
                        all(ReplayCosts::answerMillis),
                        isInProcess ? total(costs -> (double) costs.allocatedBytes()) / frames.size() : null)
                .with(weighted(), details);
    }

    /**
     * A replayed frame stands for the run's frames of the same job and step, so that late ones count as often as they occur. The
     * slowest case was chosen for being slow, so it stands only for itself wherever another can stand for the rest.
     */
    private TimingDistribution weighted() {
        CaseInfo slowest = ReplayPlanner.slowestOf(run).info();
        List<TimingDistribution.WeightedTime> times = new ArrayList<>();
        for (MeasuredReplay replay : replays) {
            String job = replay.info.job();
            replay.steps().forEach(step -> {
                double inRun = (double) run.stream()
                        .filter(scored -> scored.info().job().equals(job) && scored.frames() > step)
                        .count();
                List<CaseInfo> sampled = replays.stream()
                        .filter(other -> other.info.job().equals(job) && other.observeMillis.size() > step)
                        .map(MeasuredReplay::info)
                        .toList();
                int ofSlowest = Collections.frequency(sampled, slowest);
                double weight = ofSlowest == 0 || ofSlowest == sampled.size()
                        ? inRun / sampled.size()
                        : replay.info.equals(slowest) ? 1.0 / ofSlowest : (inRun - 1) / (sampled.size() - ofSlowest);
                times.add(new TimingDistribution.WeightedTime(replay.chargedAt(step), weight));
            });
        }
        return TimingDistribution.ofWeighted(times);
    }

    private Stream<MeasuredReplay> longestOfEachJob() {
        return replays.stream()
                .collect(Collectors.toMap(
                        replay -> replay.info.job(),
                        replay -> replay,
                        BinaryOperator.maxBy(Comparator.comparingInt(replay -> replay.observeMillis.size())),
                        TreeMap::new))
                .values()
                .stream();
    }

    private static LatencyDetails.GrowthCurve growth(MeasuredReplay replay, boolean seesHeap) {
        int frames = replay.observeMillis.size();
        int stride = (frames + GROWTH_POINTS - 1) / GROWTH_POINTS;
        List<Xy> millis = IntStream.iterate(0, from -> from < frames, from -> from + stride)
                .mapToObj(from -> {
                    List<Double> around = replay.observeMillis.subList(from, Math.min(frames, from + stride));
                    return new Xy(
                            from + around.size() / 2.0,
                            Text.round(
                                    LatencyPercentile.P50.nearestRank(
                                            around.stream().sorted().toList()),
                                    3));
                })
                .toList();
        SortedMap<Integer, Long> heap = replay.costs.liveHeap();
        long atStart = requireNonNull(heap.get(0));
        List<Xy> retained = heap.entrySet().stream()
                .map(point -> new Xy(point.getKey(), (double) Math.max(0, point.getValue() - atStart)))
                .toList();
        return new LatencyDetails.GrowthCurve(replay.info.job(), millis, seesHeap ? retained : List.of());
    }

    private Optional<Double> lateToEarly() {
        return longestOfEachJob()
                .map(MeasuredReplay::observeMillis)
                .filter(millis -> millis.size() >= LEAST_FRAMES_FOR_GROWTH)
                .map(millis -> median(millis.subList(millis.size() - millis.size() / 4, millis.size()))
                        / median(millis.subList(0, millis.size() / 4)))
                .max(Comparator.naturalOrder());
    }

    /** Cold, decoding takes longer than in the fork, so twice that is taken off. */
    private TimingDistribution scoringRun(double crowding) {
        double decoding = 2 * median(all(ReplayCosts::decodeMillis));
        return TimingDistribution.of(run.stream()
                .flatMap(scored -> scored.frameMillis().stream())
                .skip(SCORING_WARM_UP_FRAMES)
                .map(ms -> Math.max(0, ms / crowding - decoding))
                .toList());
    }

    private static double median(List<Double> millis) {
        return Math.max(
                NEGLIGIBLE_MILLIS,
                LatencyPercentile.P50.nearestRank(millis.stream().sorted().toList()));
    }

    private double total(ToDoubleFunction<ReplayCosts> amount) {
        return replays.stream().map(MeasuredReplay::costs).mapToDouble(amount).sum();
    }

    private List<Double> all(Function<ReplayCosts, List<Double>> millis) {
        return replays.stream()
                .flatMap(replay -> millis.apply(replay.costs).stream())
                .toList();
    }
}
