package io.github.stbench.episodes.junit;

import io.github.stbench.episodes.Brain;
import io.github.stbench.episodes.Robo;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.atomic.AtomicInteger;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Nested;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.condition.EnabledIfSystemProperty;

/** Classes for the engine's tests to run. Some fail on purpose. */
final class Fixtures {
    private Fixtures() {}

    /** Passes tasks 3 and 10 by standing still. */
    static final class Idler implements Brain {
        @Override
        public void run(Robo robo) {
            robo.done("Done.");
        }
    }

    /** Would pass if it were asked again. */
    static final class Flaky implements Brain {
        static final AtomicInteger runs = new AtomicInteger();

        @Override
        public void run(Robo robo) {
            if (runs.incrementAndGet() == 1) {
                throw new IllegalStateException("cold\033[2J start");
            }
            robo.done("Done.");
        }
    }

    static final class Sleeper implements Brain {
        @Override
        public void run(Robo robo) throws InterruptedException {
            new CountDownLatch(1).await();
        }
    }

    @Episodes(
            brain = Idler.class,
            only = {"1", "3"},
            minPassRate = 0.5,
            tags = "slow")
    abstract static class Modest {}

    static class Inherits extends Modest {}

    @Episodes(named = "drive:openai:gpt-6.1-sol", only = "1", minPassRate = 0)
    static class Costly {}

    @Episodes(
            named = "stop",
            only = {"1", "3"},
            minPassRate = 0.51)
    static class Demanding {}

    @Episodes(
            brain = Idler.class,
            only = {"1", "3"},
            minPassRate = 1)
    static class GateAlone {}

    @Episodes(
            brain = Flaky.class,
            only = {"3", "10"},
            minPassRate = 0)
    static class Crashes {}

    @Episodes(brain = Sleeper.class, only = "10", minPassRate = 0, timeoutSeconds = 0.05)
    static class Hangs {}

    @Episodes(brain = Sleeper.class, only = "10", minPassRate = 1, disabled = "not today")
    static class Off {}

    @Episodes(brain = Idler.class, only = "1", tier = "hard", minPassRate = 0)
    static class Empty {}

    @Episodes(minPassRate = 0)
    static class Brainless {}

    @Episodes(named = "stopp", minPassRate = 0)
    static class Misspelt {}

    @Episodes(brain = Idler.class, minPassRate = 75)
    static class InPercent {}

    @Episodes(brain = Idler.class, minPassRate = Double.NaN)
    static class NotANumber {}

    @Episodes(brain = Idler.class, only = "3", minPassRate = 0)
    static class SetsUp {
        @BeforeAll
        static void load() {}
    }

    @Tag("gpu")
    @EnabledIfSystemProperty(named = "no.such.gpu", matches = "1")
    static class NeedsAGpu {
        @Nested
        @Episodes(brain = Sleeper.class, only = "10", minPassRate = 1)
        class Inner {}
    }

    static class Holder {
        @Episodes(named = "stop", only = "1", minPassRate = 1)
        static class Member {}
    }
}
