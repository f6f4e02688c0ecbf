package io.github.stbench.simulator.suites;

import static org.assertj.core.api.Assertions.assertThat;

import io.github.stbench.core.dataset.CaseInfo;
import io.github.stbench.core.suite.ProgressListener;
import io.github.stbench.core.suite.Suite;
import io.github.stbench.core.suite.SuiteResolver;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Pins the released suites' content. {@link SmokeSuiteTest} pins the default seed, which it generates anyway. */
class DigestsTest {

    @TempDir
    Path cache;

    @Test
    void secondSeedOfSmokeIsUnchanged() {
        Suite smoke = SuiteResolver.named("smoke", 2, cache);

        assertThat(digests(smoke, smoke.cases()))
                .isEqualTo(new Digests("5fa991baa17af80d", "da9d4b1c593f475f", "83d0dc1dff8d9f5a", "4fa5a4d870ba4802"));
    }

    @ParameterizedTest
    @CsvSource(textBlock = """
            vacuum, 2ddd1fbaf0b7fa58, f6ce50627aaaae60, e11e23c705d92950, 89dc743e21562098
            helper, b96db20b5f31a74e, d74e537ebb99a779, a1b72bea0a0f987a, 69523c2f53ff699b
            amr,    fb0945d32f451160, a1f96909ef7046c3, 4c1aa00a71870f72, 71d6298eadfa1c59
            drone,  2fa8ce1bfc659235, 8adf10b878eb8bf5, 2b75c2066bbb1593, 9ef3d1d9cd0bd427
            """)
    void oneShiftOfEachJobOfStandardIsUnchanged(
            String robot, String poses, String detections, String questions, String golds) {
        Suite standard = SuiteResolver.named("standard", SuiteResolver.DEFAULT_SEED, cache);
        String shift = standard.cases().stream()
                .filter(info -> info.robot().equals(robot))
                .findFirst()
                .orElseThrow()
                .shiftId();
        List<CaseInfo> cases = standard.cases().stream()
                .filter(info -> info.shiftId().equals(shift))
                .toList();

        assertThat(digests(standard, cases)).isEqualTo(new Digests(poses, detections, questions, golds));
    }

    private static Digests digests(Suite suite, List<CaseInfo> cases) {
        return Digests.of(suite.prepare(cases, ProgressListener.SILENT), cases);
    }
}
