package io.github.stbench.report.text;

import static org.assertj.core.api.Assertions.assertThat;

import io.github.stbench.core.statistics.ConfidenceInterval;
import io.github.stbench.core.statistics.PairedScoreDifference;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class PairedVerdictTest {
    @ParameterizedTest
    @CsvSource({
        "0.01, 0.2, BETTER",
        "0, 0.2, TOO_CLOSE_TO_CALL",
        "0, 0, TOO_CLOSE_TO_CALL",
        "-0.2, 0, TOO_CLOSE_TO_CALL",
        "-0.2, -0.01, WORSE"
    })
    void onlyAnIntervalWhollyOnOneSideDecides(double low, double high, PairedVerdict.Winner call) {
        assertThat(PairedVerdict.Winner.of(
                        new PairedScoreDifference((low + high) / 2, new ConfidenceInterval(low, high), 100, 16)))
                .isEqualTo(call);
    }

    @Test
    void noIntervalDecidesNothingHoweverLargeTheGain() {
        assertThat(PairedVerdict.Winner.of(new PairedScoreDifference(0.9, null, 100, 1)))
                .isEqualTo(PairedVerdict.Winner.TOO_CLOSE_TO_CALL);
    }
}
