package com.example;

import io.github.stbench.junit.Gate;
import io.github.stbench.junit.SpatiotemporalBench;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.Nested;
import org.junit.jupiter.api.condition.EnabledIfEnvironmentVariable;

class NestingTest {
    @Nested
    @SpatiotemporalBench(agent = Guesser.class, data = "data", job = "drone")
    @Gate(minScore = 0.9)
    class Inner {}

    @SpatiotemporalBench(agent = Guesser.class, data = "data", job = "drone")
    static class Member {
        @AfterAll
        static void unload() {
            throw new IllegalStateException("still loaded");
        }
    }

    @Nested
    @Gate(minScore = 0.9)
    class Stray {}

    @EnabledIfEnvironmentVariable(named = "NO_SUCH_GPU", matches = "1")
    @SpatiotemporalBench(agent = Crasher.class, data = "data", job = "drone")
    static class Off {}
}
