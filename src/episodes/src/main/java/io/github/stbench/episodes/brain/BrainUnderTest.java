package io.github.stbench.episodes.brain;

import io.github.stbench.episodes.Brain;
import java.util.function.Function;

/** A brain of any kind, ready to play episodes. */
public interface BrainUnderTest {
    String name();

    /** A hash of its code, so that an edited brain never inherits trials. */
    String code();

    /** Whether it calls a language model, and so may run up a bill. */
    default boolean callsModel() {
        return false;
    }

    /**
     * Checks, before any trial is played or replaced, that it can run here.
     *
     * @throws io.github.stbench.core.BadInputException if it cannot
     */
    default void preflight() {}

    /**
     * Plays one episode, on a thread of its own that is interrupted when it must stop.
     *
     * @return its exit code, 0 if it ended in good order
     * @throws UnscorableException if what went wrong says nothing of the brain
     */
    int play(BrainContext context) throws Exception;

    /** A built-in brain, made anew for each episode. */
    static BrainUnderTest of(String name, Function<BrainContext, Brain> brain) {
        return new BrainUnderTest() {
            @Override
            public String name() {
                return name;
            }

            @Override
            public String code() {
                return "built-in";
            }

            @Override
            public int play(BrainContext context) throws Exception {
                brain.apply(context).run(context.robo());
                return 0;
            }
        };
    }
}
