package io.github.stbench.jmh;

import static org.assertj.core.api.Assertions.assertThat;

import io.github.stbench.core.agent.InProcessAgent;
import io.github.stbench.core.gate.LatencyGate;
import io.github.stbench.core.json.Xy;
import io.github.stbench.core.results.LatencyDetails;
import io.github.stbench.core.results.LatencyPercentile;
import io.github.stbench.core.results.LatencyReport;
import io.github.stbench.jmh.ReplayAnalysis.MeasuredReplay;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.IntToDoubleFunction;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class ReplayAnalysisTest {
    private static final ScoredCaseTimes LONG = ReplayPlannerTest.scored("long", "a", "helper", 100, 21);

    private final List<ScoredCaseTimes> run = new ArrayList<>(List.of(LONG));

    @Test
    void lateFramesCountAsOftenAsTheRunHasThem() {
        MeasuredReplay growing = replay(LONG, step -> step < 70 ? 20 : 100, 0, 0);
        assertThat(report(growing).frame().p95Ms()).isEqualTo(100);
        assertThat(report(growing).details().lateToEarly()).isEqualTo(5);

        // Now 30 of 700 frames are late ones.
        IntStream.range(0, 20).forEach(i -> run.add(ReplayPlannerTest.scored("short" + i, "b", "helper", 30, 20)));
        assertThat(report(growing).frame().p95Ms()).isEqualTo(20);
        assertThat(report(growing).frame().p99Ms()).isEqualTo(100);
    }

    @Test
    void timeAndHeapAreKeptAgainstTheFramesSeen() {
        LatencyDetails found =
                report(replay(LONG, step -> step < 70 ? 20 : 100, 0, 0)).details();

        assertThat(found.retainedBytesPerFrame()).isEqualTo(60);
        assertThat(found.growth().get(0).ms()).startsWith(new Xy(3.5, 20)).endsWith(new Xy(99, 100));
        assertThat(found.growth().get(0).retainedBytes())
                .containsExactly(new Xy(0, 0), new Xy(50, 5000), new Xy(100, 8000));
    }

    @Test
    void theSlowestCaseStandsForItselfAlone() {
        ScoredCaseTimes odd = ReplayPlannerTest.scored("odd", "b", "helper", 100, 90);
        run.add(odd);
        run.add(ReplayPlannerTest.scored("other", "c", "helper", 100, 21));

        assertThat(report(replay(LONG, step -> step % 5 == 0 ? 90 : 20, 0, 0), replay(odd, step -> 90, 0, 0))
                        .frame()
                        .p50Ms())
                .isEqualTo(20);
    }

    @Test
    void framesShareTheTimeOfTaskAndFinish() {
        LatencyReport report = report(replay(LONG, step -> 1, 3000, 2000));

        assertThat(report.frame().p50Ms()).isEqualTo(51);
        assertThat(judge(report, LatencyPercentile.MAX, 100)).contains("but a call of task took 3000 ms MISSED");
    }

    @Test
    void aLimitDoesNotPassIfTheScoringRunWasFarSlower() {
        assertThat(judge(report(replay(LONG, step -> 0.02, 0, 0)), LatencyPercentile.P50, 5))
                .contains("but the scoring run's p50 was 15.0 ms", "MISSED");
        assertThat(judge(report(replay(LONG, step -> 0.02, 0, 0)), LatencyPercentile.P50, 20))
                .doesNotContain("MISSED");
        assertThat(judge(report(replay(LONG, step -> 6, 0, 0)), LatencyPercentile.P50, 7))
                .doesNotContain("MISSED");
    }

    @Test
    void theAgentIsChargedItsShareOfThePausesInDecoding() {
        GcTimeApportioner share = new GcTimeApportioner();

        assertThat(IntStream.range(0, 20)
                        .mapToDouble(frame -> {
                            share.agentAllocated(1000);
                            return share.charge(3000, 7);
                        })
                        .filter(pause -> pause > 0))
                .containsExactly(7.0, 7.0, 7.0, 7.0, 7.0);
    }

    private static String judge(LatencyReport report, LatencyPercentile percentile, double millis) {
        return new LatencyGate(
                        List.of(new LatencyGate.Ceiling(LatencyGate.Subject.FRAME, percentile, millis)), List.of())
                .judge(report)
                .message();
    }

    private LatencyReport report(MeasuredReplay... replays) {
        return new ReplayAnalysis(run, List.of(replays)).report(new InProcessAgent(LatencyMeterTest.Probe.class), 1);
    }

    private static MeasuredReplay replay(
            ScoredCaseTimes scored, IntToDoubleFunction millis, double task, double finish) {
        return new MeasuredReplay(
                scored.info(),
                IntStream.range(0, scored.frames()).mapToDouble(millis).boxed().toList(),
                new ReplayCosts(
                        List.of(),
                        List.of(task),
                        finish,
                        Map.of(),
                        List.of(3.0),
                        0,
                        0,
                        new TreeMap<>(Map.of(0, 1000L, 50, 6000L, 100, 9000L)),
                        CallTimes.empty()));
    }
}
