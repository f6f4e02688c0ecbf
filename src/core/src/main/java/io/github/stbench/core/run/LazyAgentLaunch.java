package io.github.stbench.core.run;

import io.github.stbench.core.agent.AgentUnderTest;
import io.github.stbench.core.agent.GoldFolders;
import java.util.Optional;
import java.util.concurrent.ExecutionException;
import org.jspecify.annotations.Nullable;

/** A run's agent, launched when the first case needs it. If that fails, every case fails for the same reason. */
final class LazyAgentLaunch {
    private final AgentUnderTest agent;
    private final GoldFolders goldFolders;
    private final AgentTimeouts timeouts;
    private final boolean headStart;
    private AgentUnderTest.@Nullable Launched launched;
    private @Nullable ExecutionException failure;

    LazyAgentLaunch(RunPlan plan) {
        this.agent = plan.agent();
        this.goldFolders = plan.goldFolders();
        this.timeouts = plan.options().timeouts();
        this.headStart =
                plan.cases().size() > 1 && plan.options().wrappers().realTime().isEmpty();
    }

    synchronized AgentUnderTest.Launched get() throws ExecutionException, InterruptedException {
        if (failure != null) {
            throw failure;
        }
        if (launched == null) {
            try {
                launched = CallWatchdog.supervise("stbench-launch", watchdog -> {
                    watchdog.begin(() -> "building " + agent.name(), timeouts.start());
                    return agent.launch(goldFolders);
                });
                if (headStart) {
                    launched.allowHeadStart();
                }
            } catch (ExecutionException e) {
                failure = e;
                throw e;
            }
        }
        return launched;
    }

    /** Closes the agent if it was launched, and returns what went wrong with that. */
    synchronized Optional<Throwable> close() throws InterruptedException {
        AgentUnderTest.Launched closing = launched;
        launched = null;
        if (closing == null) {
            return Optional.empty();
        }
        try {
            return CallWatchdog.supervise("stbench-close", watchdog -> {
                watchdog.begin(() -> "closing " + agent.name(), timeouts.message());
                closing.close();
                return Optional.empty();
            });
        } catch (ExecutionException e) {
            return Optional.ofNullable(e.getCause());
        }
    }
}
