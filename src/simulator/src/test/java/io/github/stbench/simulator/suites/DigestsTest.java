package io.github.stbench.simulator.suites;

import static org.assertj.core.api.Assertions.assertThat;

import io.github.stbench.core.dataset.CaseInfo;
import io.github.stbench.core.suite.ProgressListener;
import io.github.stbench.core.suite.Suite;
import io.github.stbench.core.suite.SuiteResolver;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Pins the released suites' content. {@link SmokeSuiteTest} pins the default seed, which it generates anyway. */
class DigestsTest {

    @TempDir
    Path cache;

    @Test
    @Tag("full")
    void secondSeedOfSmokeIsUnchanged() {
        Suite smoke = SuiteResolver.named("smoke", 2, cache);

        assertThat(digests(smoke, smoke.cases()))
                .isEqualTo(new Digests("389c80294f094ce7", "89b07625c4caa5a9", "98b04d9d6e0d9b1a", "8fc02ca9c2b9327a"));
    }

    @Test
    void oneFlightOfStandardIsUnchanged() {
        assertThat(firstShiftOfStandard("drone"))
                .isEqualTo(new Digests("88eaeb6106d96eb9", "296942d23aa6a998", "8c71d3bfe2dce500", "ed37dace7c926388"));
    }

    @ParameterizedTest
    @CsvSource(textBlock = """
            vacuum, dedc0568b14b88f4, 9c51019b53d28397, b79189f569f3ba2c, 640f56c3bd554491
            helper, 9f0258f0b3a527cc, c18165ca988970af, a9939d4b3cebe430, 2e7d6661bd95db60
            amr,    0e38eac7cee98a64, 04fdd91265f6dd2b, 2505d0d349656c0d, 0ff419c66701cd3e
            """)
    @Tag("full")
    void soIsOneShiftOfEachOtherJob(String robot, String poses, String detections, String questions, String golds) {
        assertThat(firstShiftOfStandard(robot)).isEqualTo(new Digests(poses, detections, questions, golds));
    }

    private Digests firstShiftOfStandard(String robot) {
        Suite standard = SuiteResolver.named("standard", SuiteResolver.DEFAULT_SEED, cache);
        String shift = standard.cases().stream()
                .filter(info -> info.robot().equals(robot))
                .findFirst()
                .orElseThrow()
                .shiftId();
        List<CaseInfo> cases = standard.cases().stream()
                .filter(info -> info.shiftId().equals(shift))
                .toList();

        return digests(standard, cases);
    }

    private static Digests digests(Suite suite, List<CaseInfo> cases) {
        return Digests.of(suite.prepare(cases, ProgressListener.SILENT), cases);
    }
}
