package io.github.stbench.core.suite;

import static org.assertj.core.api.Assertions.assertThat;

import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.atomic.AtomicLong;
import org.junit.jupiter.api.Test;

class LogLineProgressTest {
    @Test
    void printsTheFirstTheLastAndOneEveryFewSeconds() {
        List<String> lines = new ArrayList<>();
        AtomicLong clock = new AtomicLong();
        ProgressListener progress = new LogLineProgress(lines::add, clock::get);
        for (int done : new int[] {0, 1, 2, 3, 4, 5, 5}) {
            progress.report("generating", done, 5, "frames");
            clock.addAndGet(Duration.ofSeconds(1).toNanos());
        }
        assertThat(lines)
                .containsExactly(
                        "stbench: generating: 0 of 5 frames",
                        "stbench: generating: 3 of 5 frames",
                        "stbench: generating: 5 of 5 frames");
    }
}
