package io.github.stbench.episodes.play;

import io.github.stbench.episodes.Action;
import io.github.stbench.episodes.task.EpisodeTask;
import io.github.stbench.episodes.task.FinalEvidence;
import io.github.stbench.episodes.task.SuccessTiming;
import io.github.stbench.episodes.world.EpisodeCamera;
import io.github.stbench.episodes.world.WorldState;
import io.github.stbench.episodes.world.WorldStepper;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;

/** A world, its budget and its ending. Steps are the only way to change it, and none is taken after the end. */
public final class Episode {
    private final EpisodeTask task;
    private final WorldStepper kinematics;
    private final EpisodeCamera camera;
    private final List<WorldState> history = new ArrayList<>();
    private final CompletableFuture<Ending> ending = new CompletableFuture<>();

    /** How it ended, with the brain's final reply. */
    public record Ending(EpisodeEnding outcome, String text) {}

    public Episode(EpisodeTask task) {
        this.task = task;
        kinematics = new WorldStepper(task.world());
        camera = new EpisodeCamera(task.world());
        history.add(WorldState.first(task.world()));
    }

    public EpisodeTask task() {
        return task;
    }

    public EpisodeCamera camera() {
        return camera;
    }

    public synchronized WorldState state() {
        return history.get(steps());
    }

    public synchronized int steps() {
        return history.size() - 1;
    }

    public synchronized List<WorldState> history() {
        return List.copyOf(history);
    }

    /** Completes with the first ending, or with a fault of stbench. */
    public CompletableFuture<Ending> ending() {
        return ending.copy();
    }

    public FinalEvidence evidence() {
        return FinalEvidence.of(task.world(), state(), ended().map(Ending::text).orElse(""));
    }

    /** Empty while it goes on, and if it was abandoned. */
    Optional<Ending> ended() {
        return ending.isDone() && !ending.isCompletedExceptionally() ? Optional.of(ending.join()) : Optional.empty();
    }

    public boolean isOver() {
        return ending.isDone();
    }

    /** Does nothing if it is over already. */
    public synchronized void end(EpisodeEnding outcome, String text) {
        ending.complete(new Ending(outcome, text));
    }

    /** Ends it without a verdict, unless it is over already. */
    public synchronized void abandon(Throwable fault) {
        ending.completeExceptionally(fault);
    }

    /** Whether the step was taken, and went where it meant to. */
    synchronized boolean step(Action action) {
        if (steps() == task.rules().maxSteps()) {
            end(EpisodeEnding.BUDGET_EXHAUSTED, "");
        }
        if (isOver()) {
            return false;
        }
        WorldState next = kinematics.step(state(), action);
        history.add(next);
        if (task.rules().success() == SuccessTiming.FIRST
                && task.firstFailure(evidence()).isEmpty()) {
            end(EpisodeEnding.SUCCESS_REACHED, "");
        }
        return next.touched().isEmpty();
    }
}
