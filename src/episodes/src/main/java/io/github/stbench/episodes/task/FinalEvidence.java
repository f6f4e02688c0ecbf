package io.github.stbench.episodes.task;

import io.github.stbench.episodes.world.MovableProp;
import io.github.stbench.episodes.world.PropPosition;
import io.github.stbench.episodes.world.RobotPoseJson;
import io.github.stbench.episodes.world.StartingWorld;
import io.github.stbench.episodes.world.WorldState;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * All that a check may look at: the world as the episode left it, and the brain's final reply.
 *
 * @param moved whether base, camera or gripper ever moved
 * @param binned in the order they went in
 */
public record FinalEvidence(
        int format,
        RobotPoseJson start,
        RobotPoseJson end,
        boolean moved,
        int collisions,
        List<PropPosition> things,
        List<String> binned,
        @Nullable String holding,
        String reply) {
    private static final int FORMAT = 1;

    public static FinalEvidence of(StartingWorld world, WorldState state, String reply) {
        return new FinalEvidence(
                FORMAT,
                RobotPoseJson.of(world.start()),
                RobotPoseJson.of(state.base()),
                state.odometer().moved(),
                state.odometer().collisions(),
                PropPosition.in(state, prop -> true),
                state.things().binned().stream().map(MovableProp::name).toList(),
                state.things().held().map(MovableProp::name).orElse(null),
                reply);
    }
}
