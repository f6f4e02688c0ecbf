package io.github.stbench.core.statistics;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class StudentTTest {
    @ParameterizedTest
    @CsvSource({"1, 0.025, 12.706", "2, 0.005, 9.925", "5, 0.01, 3.365", "12, 0.005, 3.055", "1000, 0.025, 1.962"})
    void agreesWithThePrintedTables(int degrees, double chance, double value) {
        assertThat(new StudentT(degrees).exceededWith(chance)).isCloseTo(value, within(0.0006));
    }
}
