package com.example;

import io.github.stbench.episodes.Brain;
import io.github.stbench.episodes.Robo;
import io.github.stbench.episodes.junit.Episodes;

@Episodes(brain = IdlerTest.Idler.class, minPassRate = 0.25)
class IdlerTest {
    static final class Idler implements Brain {
        @Override
        public void run(Robo robo) {
            robo.done("All done.");
        }
    }
}
