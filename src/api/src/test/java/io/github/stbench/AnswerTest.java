package io.github.stbench;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.Collections;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class AnswerTest {
    @ParameterizedTest
    @ValueSource(doubles = {Double.NaN, Double.POSITIVE_INFINITY})
    void refusesWhatIsNotFinite(double bad) {
        List<Runnable> makers = List.of(
                () -> Answer.number(bad),
                () -> Answer.offset(0, bad),
                () -> Answer.heading(bad),
                () -> Answer.position(bad, 0),
                () -> Answer.positions(List.of(new Point(0, bad))));
        assertThat(makers).allSatisfy(maker -> assertThatThrownBy(maker::run).hasMessageContaining("Answer.unknown()"));
    }

    @Test
    void refusesAHeadingPastHalfATurn() {
        assertThat(Answer.heading(-180)).isEqualTo(new Answer.Heading(-180));
        assertThatThrownBy(() -> Answer.heading(270)).hasMessageContaining("IEEEremainder");
    }

    @Test
    void refusesTheHundredAndFirstPlace() {
        assertThat(Answer.positions(Collections.nCopies(100, new Point(0, 0))).fits(AnswerType.POSITIONS))
                .isTrue();
        assertThatThrownBy(() -> Answer.positions(Collections.nCopies(101, new Point(0, 0))))
                .hasMessageContaining("at most 100");
    }

    @Test
    void onlyUnknownFitsEveryType() {
        assertThat(AnswerType.values()).allMatch(Answer.unknown()::fits);
        assertThat(AnswerType.values()).filteredOn(Answer.number(1)::fits).containsExactly(AnswerType.NUMBER);
    }
}
