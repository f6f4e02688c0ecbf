package io.github.stbench.cli;

import static io.github.stbench.cli.Fixtures.eval;
import static io.github.stbench.cli.Fixtures.stbench;
import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class GateCommandTest {
    @TempDir
    static Path run;

    @BeforeAll
    static void play() {
        eval("all_unknown", run, "--shard", "1/1").with(ExitCode.DONE);
    }

    @ParameterizedTest
    @CsvSource({
        "--place, apartment, downtown, 0.2",
        "--job, helper, drone, 0.2",
        "--column, now, memory, 0.1",
        "--family, task_things, object_where, 0.2"
    })
    void aMissUnderOneValueCountsWhereverItStands(String option, String missed, String met, double limit) {
        // Memory is no better than the other column in the warehouse, so a column is judged in one place.
        String where = option.equals("--column") ? "--place=apartment" : "--allow-errors";
        gate(where, option, met, "--min-score", limit).with(ExitCode.DONE);
        assertThat(gate(where, option, missed, option, met, "--min-score", limit)
                        .with(ExitCode.GATE_MISSED)
                        .out())
                .containsPattern("FAILED .*" + missed)
                .containsPattern("PASSED .*" + met);
        gate(where, option, met, option, missed, "--min-score", limit).with(ExitCode.GATE_MISSED);
    }

    /** Always saying unknown earns exactly 0 where there is evidence, and more only where there is none. */
    @Test
    void anAgeNarrowsTheGateToEvidenceThatOld() {
        gate("--column", "memory", "--place", "apartment", "--min-score", 0.001).with(ExitCode.DONE);
        assertThat(gate("--age", "Earlier", "--place", "apartment", "--min-score", 0.001)
                        .with(ExitCode.GATE_MISSED)
                        .out())
                .contains("age earlier", "score +0.000 MISSED");
        assertThat(gate("--age", "days", "--min-score", -1)
                        .with(ExitCode.GATE_MISSED)
                        .out())
                .contains("no question falls under this gate");
        gate("--age", "week", "--min-score", 0).isRefused("days");
    }

    @Test
    void eachPlaceAndEachJobMustHaveCasesThoughNotEachPair() {
        gate("--place", "apartment", "--place", "downtown", "--job", "helper", "--job", "drone", "--min-score", -1)
                .with(ExitCode.DONE);
        assertThat(gate("--place", "downtown", "--place", "apartment", "--job", "helper", "--min-score", -1)
                        .with(ExitCode.GATE_MISSED)
                        .out())
                .contains("no case has place downtown and job helper");
    }

    @ParameterizedTest
    @CsvSource({"--min-score", "--min-lead", "--max-catastrophes", "--max-catastrophe-rate", "--baseline", "--max-drop"
    })
    void aSecondLimitOfOneKindIsRefusedRatherThanDropped(String option) {
        gate(option, 1, option, 0).isRefused(option + " is given more than once");
    }

    private static Fixtures.Exited gate(Object... arguments) {
        return stbench(
                Stream.concat(Stream.of("gate", run), Stream.of(arguments)).toArray());
    }
}
