package io.github.stbench.core.scoring;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import io.github.stbench.Answer;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class HoursCreditTest {

    /** The margin is a tenth of the gold. One margin off keeps three quarters, and two keep two. */
    @ParameterizedTest
    @CsvSource({"20, 1", "20.04, 1", "22, 0.75", "16, 0.5", "28, 0.25", "41, 0", "9, 0", "-20, 0"})
    void creditFallsByQuarters(double said, double credit) {
        assertThat(new HoursCredit(20, new ErrorCreditCurve(0.05, 0.25)).of(new Answer.Hours(said)))
                .isCloseTo(credit, within(1e-9));
    }

    @Test
    void itGoesThroughJsonAndIsShownInHours() {
        assertThat(AnswerJson.read(AnswerJson.write(Answer.hours(2.5)))).contains(Answer.hours(2.5));
        assertThat(AnswerJson.describe(Answer.hours(2.5))).isEqualTo("2.50 h");
    }
}
