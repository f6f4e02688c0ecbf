package io.github.stbench.episodes.world;

import io.github.stbench.questions.geometry.UprightPose;
import java.util.List;
import java.util.Optional;

/**
 * All that can change in an episode.
 *
 * @param gripper from 0, open, to 1, closed
 * @param touched what the last step ran into
 */
public record WorldState(
        UprightPose base,
        double tiltDeg,
        double gripper,
        Belongings things,
        Optional<String> touched,
        Odometer odometer) {
    /** Where the camera shows it at its usual tilt. */
    private static final double CARRIED_HEIGHT = 0.66;

    public static WorldState first(StartingWorld world) {
        return new WorldState(
                world.start(),
                HelperDimensions.ROBOT.camera().pitchDeg(),
                0,
                new Belongings(world.props(), Optional.empty(), List.of()),
                Optional.empty(),
                new Odometer(false, 0, 0, 0));
    }

    /**
     * Where the props are.
     *
     * @param binned in the order they went in
     */
    public record Belongings(List<MovableProp> standing, Optional<MovableProp> held, List<MovableProp> binned) {
        public Optional<MovableProp> onFloor(String name) {
            return standing.stream().filter(prop -> prop.name().equals(name)).findFirst();
        }
    }

    /**
     * The episode so far.
     *
     * @param moved whether base, camera or gripper ever moved, or tried to
     */
    public record Odometer(boolean moved, double metres, int collisions, int catBumps) {}

    /** The held prop, where the gripper has it now. */
    public Optional<MovableProp> carried() {
        return things.held()
                .map(prop -> prop.movedTo(base.moved(HelperDimensions.ARM, 0).atHeight(CARRIED_HEIGHT)));
    }
}
