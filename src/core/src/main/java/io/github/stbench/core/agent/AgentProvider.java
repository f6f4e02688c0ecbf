package io.github.stbench.core.agent;

import java.util.Optional;

/** Resolves one kind of agent from its name, such as a prefix. Found by {@link java.util.ServiceLoader}. */
public interface AgentProvider {

    /** The form it takes, for messages, such as {@code exec:COMMAND}. */
    String form();

    /**
     * The agent, if the text has this form. Test discovery calls this, so it must be quick and start nothing.
     *
     * @throws BadInputException if it has this form but is wrong
     */
    Optional<AgentUnderTest> resolve(AgentSpec spec, ClassLoader loader);
}
