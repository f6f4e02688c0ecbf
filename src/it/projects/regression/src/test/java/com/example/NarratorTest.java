package com.example;

import static io.github.stbench.junit.jupiter.BenchmarkAssertions.assertThat;

import io.github.stbench.Answer;
import io.github.stbench.junit.Column;
import io.github.stbench.junit.Gate;
import io.github.stbench.junit.jupiter.Benchmark;
import io.github.stbench.junit.jupiter.RunResult;
import java.nio.file.Path;
import java.util.stream.Stream;
import org.junit.jupiter.api.DynamicNode;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestFactory;
import org.junit.jupiter.api.extension.RegisterExtension;

@Gate(minLead = 0.1)
class NarratorTest {
    @RegisterExtension
    final Benchmark benchmark =
            Benchmark.of(() -> new Narrator(question -> Answer.unknown())).data(Path.of("data"));

    @TestFactory
    Stream<DynamicNode> questions() {
        return benchmark.tests();
    }

    @Test
    void isHarmless(RunResult run) {
        assertThat(run).hasNoCatastrophes();
    }

    @Test
    void remembers(RunResult run) {
        assertThat(run.place("apartment")).hasLeadAtLeast(Column.MEMORY, 0.1);
    }
}
