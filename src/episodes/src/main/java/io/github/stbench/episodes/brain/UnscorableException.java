package io.github.stbench.episodes.brain;

import org.jspecify.annotations.Nullable;

/**
 * The trial failed for a reason outside the brain, as when every call to its model failed. The trial is left unscored,
 * to be run again.
 */
public final class UnscorableException extends RuntimeException {
    public UnscorableException(String message, @Nullable Throwable cause) {
        super(message, cause);
    }
}
