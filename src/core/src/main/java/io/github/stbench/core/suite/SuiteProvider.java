package io.github.stbench.core.suite;

import io.github.stbench.core.BadInputException;
import java.nio.file.Path;

/** Offers a named suite. Found by {@link java.util.ServiceLoader}. */
public interface SuiteProvider {

    /** The name users ask for, in lower case. */
    String name();

    /** The suite drawn from a seed, keeping its files somewhere under {@code cache}. Does no work yet. */
    Suite suite(long seed, Path cache);

    /**
     * The same, as a user has changed it.
     *
     * @throws BadInputException if the suite cannot be made so
     */
    default Suite suite(long seed, SuiteOverrides changes, Path cache) {
        throw new BadInputException(
                "the suite " + name()
                        + " is not generated, so it cannot have another robot, number of tasks or share of things that move; leave those out");
    }
}
