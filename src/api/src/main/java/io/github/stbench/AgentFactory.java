package io.github.stbench;

/**
 * Makes the agents of a run, so that something costly, such as a model, is loaded once.
 *
 * <p>The factory is built by its constructor, which takes nothing or {@link Params}, once per run and once per JMH fork, and is closed
 * afterwards. With several workers, {@link #create} is called from several threads.
 */
@FunctionalInterface
public interface AgentFactory extends AutoCloseable {

    /** A new agent that remembers nothing of any other case. */
    Agent create() throws Exception;

    /** Releases what the agents shared. */
    @Override
    default void close() {}
}
