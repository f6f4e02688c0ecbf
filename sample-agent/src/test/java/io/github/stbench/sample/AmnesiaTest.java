package io.github.stbench.sample;

import static io.github.stbench.junit.jupiter.BenchmarkAssertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.github.stbench.junit.Column;
import io.github.stbench.junit.jupiter.Benchmark;
import io.github.stbench.junit.jupiter.RunResult;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;

/** The lead in the memory column comes from remembering, and not from guessing well. */
class AmnesiaTest {
    @RegisterExtension
    final Benchmark benchmark = Benchmark.of(Amnesiac::new);

    @Test
    void withItsMemoryWipedEveryFrameItLosesItsLeadInTheMemoryColumn(RunResult run) {
        for (String place : List.of("apartment", "warehouse", "downtown")) {
            assertThatThrownBy(() -> assertThat(run.place(place)).hasLeadAtLeast(Column.MEMORY, 0.05))
                    .as(place)
                    .isInstanceOf(AssertionError.class)
                    .hasMessageContaining("lead");
        }
    }

    @Test
    void itStillPlacesWhatItSees(RunResult run) {
        assertThat(run.place("warehouse")).hasLeadAtLeast(Column.NOW, 0.05);
    }
}
