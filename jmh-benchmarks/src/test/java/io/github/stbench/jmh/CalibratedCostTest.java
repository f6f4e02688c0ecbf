package io.github.stbench.jmh;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import org.junit.jupiter.api.Test;

class CalibratedCostTest {
    private static final ThreadTime CALIBRATION = new ThreadTime(0.5, 0, 0.5);

    @Test
    void aMachineThatIsSlowerAndBusyGivesTheSameCost() {
        assertThat(frame(new ThreadTime(4, 0, 12), new ThreadTime(1, 0, 3), 0))
                .isEqualTo(frame(new ThreadTime(2, 0, 2), CALIBRATION, 0))
                .isEqualTo(new CalibratedCost.CallCost(4, 0));
    }

    @Test
    void sleepingCountsAndSoDoesALongWaitInNativeCode() {
        assertThat(frame(new ThreadTime(2, 0.5, 2.5), CALIBRATION, 0).millis(0.5))
                .isEqualTo(2.5);
        assertThat(frame(new ThreadTime(2, 0, 30), CALIBRATION, 0).waitMs()).isEqualTo(26);
    }

    @Test
    void aWorkerCountsOnceThoughItIsWaitedFor() {
        assertThat(frame(new ThreadTime(0, 3, 3), CALIBRATION, 3)).isEqualTo(new CalibratedCost.CallCost(6, 0));
    }

    private static CalibratedCost.CallCost frame(ThreadTime frame, ThreadTime calibration, double otherCpu) {
        CallTimes calls = new CallTimes(List.of(frame), List.of(), List.of(), List.of(calibration));
        return CalibratedCost.of(List.of(new ReplayCosts(
                        List.of(), List.of(), 0, Map.of(), List.of(), 0, otherCpu, new TreeMap<>(), calls)))
                .cost()
                .frame();
    }
}
