package com.example;

import static io.github.stbench.junit.jupiter.BenchmarkAssertions.assertThat;

import io.github.stbench.junit.jupiter.Replay;
import org.junit.jupiter.api.Test;

class GreenToyTest {
    @Test
    void isRemembered() {
        var answer = Replay.of(FinderTest.class, "32f207e089c147f8_3e9e9ace5a76f45d")
                .set("param.capacity", "100")
                .run();
        assertThat(answer).hasScoreAtLeast(0.5);
    }
}
