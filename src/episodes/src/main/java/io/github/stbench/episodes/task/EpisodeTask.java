package io.github.stbench.episodes.task;

import io.github.stbench.core.Sha256;
import io.github.stbench.core.json.Json;
import io.github.stbench.episodes.world.MovableProp;
import io.github.stbench.episodes.world.NamedRectangle;
import io.github.stbench.episodes.world.StartingWorld;
import io.github.stbench.episodes.world.WorldState;
import io.github.stbench.questions.geometry.Vec2;
import java.util.List;
import java.util.Optional;

/**
 * One task, ready to play.
 *
 * @param checks in the order in which they are tried
 */
public record EpisodeTask(
        String set,
        String id,
        DifficultyTier tier,
        long seed,
        String instruction,
        StartingWorld world,
        List<SuccessCondition> checks,
        EpisodeRules rules) {
    public EpisodeTask {
        checks = List.copyOf(checks);
    }

    /** The first check that does not hold, and what it found. */
    public record Failure(String check, String detail) {}

    public EpisodeTask withRules(EpisodeRules other) {
        return new EpisodeTask(set, id, tier, seed, instruction, world, checks, other);
    }

    /** Where to go, if that is all the task asks. */
    public Optional<Vec2> goal() {
        return checks.size() == 1 && checks.get(0) instanceof SuccessCondition.At at
                ? Optional.of(at.point())
                : Optional.empty();
    }

    public Optional<Failure> firstFailure(FinalEvidence evidence) {
        for (SuccessCondition check : checks) {
            Optional<String> fault = check.fault(evidence);
            if (fault.isPresent()) {
                return Optional.of(new Failure(check.name(), fault.get()));
            }
        }
        return Optional.empty();
    }

    /**
     * Changes with anything that could change a verdict. Trials store it, so the names of the checks and of their
     * components, which it hashes, must not change.
     */
    public String fingerprint() {
        return Sha256.id(
                instruction,
                checks,
                rules.storedText(),
                Json.line(FinalEvidence.of(world, WorldState.first(world), "")),
                world.props().stream().map(MovableProp::hidden).toList(),
                Json.line(NamedRectangle.ofObstacles(world)));
    }
}
