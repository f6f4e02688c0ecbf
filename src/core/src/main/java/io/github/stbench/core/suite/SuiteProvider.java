package io.github.stbench.core.suite;

import java.nio.file.Path;

/** Offers a named suite. Found by {@link java.util.ServiceLoader}. */
public interface SuiteProvider {

    /** The name users ask for, in lower case. */
    String name();

    /** The suite drawn from a seed, keeping its files somewhere under {@code cache}. Does no work yet. */
    Suite suite(long seed, Path cache);
}
