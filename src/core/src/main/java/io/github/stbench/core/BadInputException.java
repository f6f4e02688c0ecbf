package io.github.stbench.core;

import org.jspecify.annotations.Nullable;

/** Something the user gave us cannot be used. The message names the cause and the fix, so it needs no stack trace. */
public final class BadInputException extends RuntimeException {
    public BadInputException(String message) {
        this(message, null);
    }

    public BadInputException(String message, @Nullable Throwable cause) {
        super(message, cause, true, false);
    }
}
