package io.github.stbench.core.system;

import java.util.Optional;

/** Knows one way of naming a system. Found by {@link java.util.ServiceLoader}. */
public interface SystemProvider {

    /** The form it takes, for messages, such as {@code exec:COMMAND}. */
    String form();

    /**
     * The system, if the text has this form. Test discovery calls this, so it must be quick and start nothing.
     *
     * @throws BadInputException if it has this form but is wrong
     */
    Optional<SystemUnderTest> resolve(SystemSpec spec, ClassLoader loader);
}
