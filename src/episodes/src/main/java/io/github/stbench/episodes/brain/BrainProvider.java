package io.github.stbench.episodes.brain;

import java.util.Optional;

/** Resolves one kind of brain from its name, such as a prefix. Found by {@link java.util.ServiceLoader}. */
public interface BrainProvider {
    /** The form it takes, for messages, such as {@code exec:COMMAND}. */
    String form();

    /**
     * The brain, if the text has this form. It must be quick and start nothing.
     *
     * @throws io.github.stbench.core.BadInputException if it has this form but is wrong
     */
    Optional<BrainUnderTest> resolve(BrainSpec spec, ClassLoader loader);
}
