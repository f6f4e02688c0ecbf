package io.github.stbench.core.run;

import io.github.stbench.core.system.Surroundings;
import io.github.stbench.core.system.SystemUnderTest;
import java.util.Optional;
import java.util.concurrent.ExecutionException;
import org.jspecify.annotations.Nullable;

/** A run's system, launched when the first case needs it. If that fails, every case fails for the same reason. */
final class SharedSystem {
    private final SystemUnderTest system;
    private final Surroundings surroundings;
    private final Timeouts timeouts;
    private SystemUnderTest.@Nullable Launched launched;
    private @Nullable ExecutionException failure;

    SharedSystem(RunPlan plan) {
        this.system = plan.system();
        this.surroundings = plan.surroundings();
        this.timeouts = plan.options().timeouts();
    }

    synchronized SystemUnderTest.Launched get() throws ExecutionException, InterruptedException {
        if (failure != null) {
            throw failure;
        }
        if (launched == null) {
            try {
                launched = Watchdog.supervise("stbench-launch", watchdog -> {
                    watchdog.begin(() -> "building " + system.name(), timeouts.start());
                    return system.launch(surroundings);
                });
            } catch (ExecutionException e) {
                failure = e;
                throw e;
            }
        }
        return launched;
    }

    /** Closes the system if it was launched, and returns what went wrong with that. */
    synchronized Optional<Throwable> close() throws InterruptedException {
        SystemUnderTest.Launched closing = launched;
        launched = null;
        if (closing == null) {
            return Optional.empty();
        }
        try {
            return Watchdog.supervise("stbench-close", watchdog -> {
                watchdog.begin(() -> "closing " + system.name(), timeouts.message());
                closing.close();
                return Optional.empty();
            });
        } catch (ExecutionException e) {
            return Optional.ofNullable(e.getCause());
        }
    }
}
