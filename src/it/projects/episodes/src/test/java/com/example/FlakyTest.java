package com.example;

import io.github.stbench.episodes.Brain;
import io.github.stbench.episodes.Robo;
import io.github.stbench.episodes.junit.Episodes;

@Episodes(brain = FlakyTest.Flaky.class, only = "10", minPassRate = 0)
class FlakyTest {
    /** Would pass on a second try. */
    static final class Flaky implements Brain {
        private static boolean warm;

        @Override
        public void run(Robo robo) {
            if (!warm) {
                warm = true;
                throw new IllegalStateException("cold");
            }
            robo.done("Stopped.");
        }
    }
}
