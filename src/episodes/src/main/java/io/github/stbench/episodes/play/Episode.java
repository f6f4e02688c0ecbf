package io.github.stbench.episodes.play;

import io.github.stbench.episodes.Action;
import io.github.stbench.episodes.task.EpisodeTask;
import io.github.stbench.episodes.task.Evidence;
import io.github.stbench.episodes.task.Success;
import io.github.stbench.episodes.world.Kinematics;
import io.github.stbench.episodes.world.Optics;
import io.github.stbench.episodes.world.State;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;

/** A world, its budget and its ending. Steps are the only way to change it, and none is taken after the end. */
public final class Episode {
    private final EpisodeTask task;
    private final Kinematics kinematics;
    private final Optics optics;
    private final List<State> history = new ArrayList<>();
    private final CompletableFuture<Ending> ending = new CompletableFuture<>();

    /** How it ended, with the brain's last words. */
    public record Ending(Outcome outcome, String text) {}

    public Episode(EpisodeTask task) {
        this.task = task;
        kinematics = new Kinematics(task.setting());
        optics = new Optics(task.setting());
        history.add(State.first(task.setting()));
    }

    public EpisodeTask task() {
        return task;
    }

    public Optics optics() {
        return optics;
    }

    public synchronized State state() {
        return history.get(steps());
    }

    public synchronized int steps() {
        return history.size() - 1;
    }

    /** The state at the start and after each step. */
    public synchronized List<State> history() {
        return List.copyOf(history);
    }

    /** Completes with the first ending, or with a fault of the harness. */
    public CompletableFuture<Ending> ending() {
        return ending.copy();
    }

    public Evidence evidence() {
        return Evidence.of(task.setting(), state(), ended().map(Ending::text).orElse(""));
    }

    /** Empty while it goes on, and if it was abandoned. */
    Optional<Ending> ended() {
        return ending.isDone() && !ending.isCompletedExceptionally() ? Optional.of(ending.join()) : Optional.empty();
    }

    public boolean isOver() {
        return ending.isDone();
    }

    /** Does nothing if it is over already. */
    public synchronized void end(Outcome outcome, String text) {
        ending.complete(new Ending(outcome, text));
    }

    /** Ends it without a verdict, unless it is over already. */
    public synchronized void abandon(Throwable fault) {
        ending.completeExceptionally(fault);
    }

    /** Whether the step was taken, and went where it meant to. */
    synchronized boolean step(Action action) {
        if (steps() == task.rules().maxSteps()) {
            end(Outcome.BUDGET_EXHAUSTED, "");
        }
        if (isOver()) {
            return false;
        }
        State next = kinematics.step(state(), action);
        history.add(next);
        if (task.rules().success() == Success.FIRST
                && task.firstFailure(evidence()).isEmpty()) {
            end(Outcome.SUCCESS_REACHED, "");
        }
        return next.touched().isEmpty();
    }
}
