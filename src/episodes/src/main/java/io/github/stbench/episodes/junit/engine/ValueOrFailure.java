package io.github.stbench.episodes.junit.engine;

import static java.util.Objects.requireNonNull;

import java.util.Optional;
import java.util.ServiceConfigurationError;
import java.util.concurrent.Callable;
import org.jspecify.annotations.Nullable;

record ValueOrFailure<T>(Optional<T> value, @Nullable Throwable thrown) {
    static <T> ValueOrFailure<T> at(Callable<T> work) {
        try {
            return new ValueOrFailure<>(Optional.of(work.call()), null);
        } catch (Exception | LinkageError | ServiceConfigurationError e) {
            if (e instanceof InterruptedException) {
                Thread.currentThread().interrupt();
            }
            return new ValueOrFailure<>(Optional.empty(), e);
        }
    }

    T get() throws Throwable {
        return value.orElseThrow(() -> requireNonNull(thrown));
    }
}
