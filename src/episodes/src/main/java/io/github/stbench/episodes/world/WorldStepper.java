package io.github.stbench.episodes.world;

import io.github.stbench.core.json.Decimals;
import io.github.stbench.core.robot.CameraSpec;
import io.github.stbench.episodes.Action;
import io.github.stbench.questions.geometry.UprightPose;
import io.github.stbench.questions.geometry.Vec2;
import io.github.stbench.simulator.places.PosedThing;
import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;

/** Takes the world one step on. Nothing is pushed: a step that would touch something goes nowhere. */
public final class WorldStepper {
    private static final double GRIP_PER_STEP = 0.2;

    private final List<PosedThing> obstacles;
    private final Gripper gripper;

    public WorldStepper(StartingWorld world) {
        obstacles = world.obstacles();
        gripper = new Gripper(world);
    }

    public WorldState step(WorldState before, Action action) {
        UprightPose turned = before.base().turned(action.turn() * Action.TURN_DEG_PER_STEP);
        UprightPose ahead = turned.moved(action.forward() * Action.METRES_PER_STEP, 0);
        Optional<String> touched = action.forward() == 0 ? Optional.empty() : touchedAt(ahead.at(), before);
        UprightPose base = touched.isPresent() ? turned : ahead;

        CameraSpec camera = HelperDimensions.ROBOT.spec().camera();
        double tilt = clamp(
                before.tiltDeg() + action.tilt() * Action.TILT_DEG_PER_STEP,
                camera.pitchMinDeg(),
                camera.pitchMaxDeg());

        double grip = clamp(Decimals.round(before.gripper() + action.grip() * GRIP_PER_STEP, 9), 0, 1);
        WorldState.Belongings things = before.things();
        if (grip == 1 && before.gripper() < 1) {
            things = gripper.close(base, things);
        } else if (grip == 0 && things.held().isPresent()) {
            things = gripper.open(base, things);
            grip = things.held().isPresent() ? before.gripper() : 0;
        }

        WorldState.Odometer soFar = before.odometer();
        boolean moved =
                action.forward() != 0 || action.turn() != 0 || tilt != before.tiltDeg() || grip != before.gripper();
        var odometer = new WorldState.Odometer(
                soFar.moved() || moved,
                soFar.metres() + base.at().distance(before.base().at()),
                soFar.collisions() + (touched.isPresent() ? 1 : 0),
                soFar.catBumps() + (touched.filter(MovableProp.CAT::equals).isPresent() ? 1 : 0));
        return new WorldState(base, tilt, grip, things, touched, odometer);
    }

    private Optional<String> touchedAt(Vec2 centre, WorldState state) {
        Predicate<PosedThing> touches = thing -> thing.footprint().distance(centre) < HelperDimensions.RADIUS;
        return state.things().standing().stream()
                .filter(prop -> touches.test(prop.placement()))
                .map(MovableProp::name)
                .findFirst()
                .or(() -> obstacles.stream()
                        .filter(touches)
                        .map(thing -> thing.entity().kind().words())
                        .findFirst());
    }

    private static double clamp(double value, double least, double most) {
        return Math.max(least, Math.min(most, value));
    }
}
