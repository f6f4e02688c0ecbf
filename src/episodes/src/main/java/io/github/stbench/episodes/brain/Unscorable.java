package io.github.stbench.episodes.brain;

import org.jspecify.annotations.Nullable;

/** A brain never had its chance, as when every call to its model failed. The trial is left unscored, to be run again. */
public final class Unscorable extends RuntimeException {
    public Unscorable(String message, @Nullable Throwable cause) {
        super(message, cause);
    }
}
