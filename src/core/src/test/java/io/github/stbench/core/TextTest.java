package io.github.stbench.core;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class TextTest {
    @ParameterizedTest
    @CsvSource({"0.0625, +0.062", "0.1875, +0.188", "-0.0001, -0.000", "0, +0.000", "-2, -2.000"})
    void roundsTiesToEvenAndKeepsTheSign(double value, String shown) {
        assertThat(Text.signed(value, 3)).isEqualTo(shown);
    }

    @Test
    void roundingGivesTheNumberThatIsShownEvenBesideATie() {
        for (int halfThousandths = -3000; halfThousandths <= 3000; halfThousandths++) {
            double value = halfThousandths / 2000.0;
            for (double near : new double[] {value, Math.nextUp(value), value + 2e-6, value * 1e9}) {
                assertThat(Text.round(near, 3))
                        .isEqualTo(Double.valueOf(Double.parseDouble(Text.fixed(near, 3)) + 0.0));
            }
        }
    }

    @Test
    void foreignTextLosesItsLineBreaksAndEscapes() {
        assertThat(Text.oneLine(" red\u001b[2J\r\n  mug ", 80)).isEqualTo("red [2J mug");
        assertThat(Text.oneLine("x".repeat(400), 300)).hasSize(300).endsWith("...");
    }
}
