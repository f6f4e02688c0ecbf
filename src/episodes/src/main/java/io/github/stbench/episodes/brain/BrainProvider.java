package io.github.stbench.episodes.brain;

import java.util.Optional;

/** Knows one way of naming a brain. Found by {@link java.util.ServiceLoader}. */
public interface BrainProvider {
    /** The form it takes, for messages, such as {@code exec:COMMAND}. */
    String form();

    /**
     * The brain, if the text has this form. It must be quick and start nothing.
     *
     * @throws io.github.stbench.core.BadInputException if it has this form but is wrong
     */
    Optional<Contestant> resolve(BrainSpec spec, ClassLoader loader);
}
