package io.github.stbench.llm.client;

import io.github.stbench.Usage;
import io.github.stbench.llm.journal.ModelFailureException;
import java.util.Optional;

public interface ModelClientSession extends AutoCloseable {

    /**
     * Sends a message, and returns when the model has ended its turn.
     *
     * @throws ModelFailureException if the turn failed, which ends the conversation
     */
    void turn(String message) throws ModelFailureException, InterruptedException;

    /** Those of the turns that ended well. A killed or failed one adds nothing. */
    Usage.Tokens tokens();

    /** What the client itself says that those turns cost. */
    default Optional<Double> statedUsd() {
        return Optional.empty();
    }

    /** What its calls have cost until now, if the client counts during a turn. */
    default Optional<Double> usdSoFar() {
        return Optional.empty();
    }

    /** How the model came to lack some of its frames, if it did. */
    Optional<String> lossOfFrames();

    /** Leaves no process or file behind. Any thread may call it, more than once, and a turn under way then fails. */
    @Override
    void close();
}
