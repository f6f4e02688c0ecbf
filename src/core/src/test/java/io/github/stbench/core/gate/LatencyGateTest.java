package io.github.stbench.core.gate;

import static org.assertj.core.api.Assertions.assertThat;

import io.github.stbench.core.gate.LatencyGate.Ceiling;
import io.github.stbench.core.gate.LatencyGate.Subject;
import io.github.stbench.core.results.LatencyPercentile;
import io.github.stbench.core.results.LatencyReport;
import io.github.stbench.core.results.LatencyReport.FrameTime;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class LatencyGateTest {
    /** Frames of 1 to 40 ms, and three answers of 500 ms. */
    private final LatencyReport report = LatencyReport.of(
            LatencyReport.Source.JMH,
            IntStream.range(0, 40)
                    .mapToObj(step -> new FrameTime("c", step, step + 1))
                    .toList(),
            List.of(500.0, 500.0, 500.0),
            null);

    @Test
    void aMissNamesTheSlowestFrames() {
        assertThat(judge(Subject.FRAME, LatencyPercentile.P95, 38).status())
                .isEqualTo(GateVerdict.VerdictStatus.PASSED);
        assertThat(judge(Subject.FRAME, LatencyPercentile.P95, 37).message())
                .contains("frame p95 38.0 ms MISSED, the limit is 37.0 ms", "case c step 39: 40.0 ms");
    }

    @Test
    void workCannotHideInAnswers() {
        assertThat(judge(Subject.ANSWER, LatencyPercentile.P50, 50).status())
                .isEqualTo(GateVerdict.VerdictStatus.FAILED);
    }

    @Test
    void aLimitThatCannotBeMeasuredFails() {
        GateVerdict verdict = judge(Subject.FRAME, LatencyPercentile.P99, 1000);
        assertThat(verdict.status()).isEqualTo(GateVerdict.VerdictStatus.FAILED);
        assertThat(verdict.message()).contains("cannot be measured from 40 samples, it takes 100");
    }

    @Test
    void aResourceThatWasNotMeasuredFailsItsLimit() {
        GateVerdict verdict = new LatencyGate(
                        List.of(), List.of(new ResourceLimit(ResourceLimit.Resource.RETAINED_HEAP, 1e9)))
                .judge(report);

        assertThat(verdict.status()).isEqualTo(GateVerdict.VerdictStatus.FAILED);
        assertThat(verdict.message()).contains("cannot be measured");
    }

    private GateVerdict judge(Subject subject, LatencyPercentile percentile, double millis) {
        return new LatencyGate(List.of(new Ceiling(subject, percentile, millis)), List.of()).judge(report);
    }
}
