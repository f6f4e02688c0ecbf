package io.github.stbench.episodes.world;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import io.github.stbench.episodes.Action;
import io.github.stbench.questions.geometry.UprightPose;
import io.github.stbench.questions.geometry.Vec2;
import io.github.stbench.questions.random.SeededRandom;
import io.github.stbench.simulator.robots.helper.HelperPlanner;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class WorldStepperTest {
    private static final Action CLOSE = new Action(0, 0, 0, 1);
    private static final Action OPEN = new Action(0, 0, 0, -1);
    private static final StartingWorld ROOM = EpisodePlaces.room().startingAt(UprightPose.of(3, 3, 0));

    @Test
    void aStepAtFullSpeedIsWhatTheHelpersSheetAllows() {
        assertThat(Action.METRES_PER_STEP / HelperDimensions.STEP_S)
                .isCloseTo(
                        HelperDimensions.ROBOT.speed(HelperPlanner.NAVIGATING).max(), within(1e-9));
        assertThat(Action.TURN_DEG_PER_STEP / HelperDimensions.STEP_S)
                .isCloseTo(HelperDimensions.ROBOT.spec().turnRate(), within(1e-9));
    }

    @Test
    void noRandomDrivingTakesTheRobotIntoAnythingOrOutOfTheApartment() {
        SeededRandom random = SeededRandom.of("random driving");
        StartingWorld home = EpisodePlaces.apartment(random);
        WorldState state = WorldState.first(home);
        for (int leg = 0; leg < 300; leg++) {
            state = hold(home, state, new Action(random.between(-0.5, 1), random.around(1), 0, 0), random.count(1, 30));
            Vec2 at = state.base().at();

            assertThat(home.clearance(at)).isGreaterThanOrEqualTo(HelperDimensions.RADIUS);
            assertThat(home.rooms()).anyMatch(room -> room.area().distance(at) < 0.1);
        }
        assertThat(state.odometer().collisions()).isPositive();
        assertThat(state.odometer().metres()).isGreaterThan(20);
    }

    @ParameterizedTest
    @CsvSource({
        "0,0,0,0,false",
        "0,0,0,-1,false",
        "0.001,0,0,0,true",
        "0,0.001,0,0,true",
        "0,0,1,0,true",
        "0,0,0,1,true"
    })
    void anyMovementCounts(double forward, double turn, double tilt, double grip, boolean moved) {
        assertThat(hold(ROOM, WorldState.first(ROOM), new Action(forward, turn, tilt, grip), 1)
                        .odometer()
                        .moved())
                .isEqualTo(moved);
    }

    @ParameterizedTest
    @CsvSource({
        "red block,3.74,3,true",
        "red block,3.76,3,false",
        "red block,3.5,3.28,true",
        "red block,3.5,3.3,false",
        "cat,3.6,3,false"
    })
    void theGripperTakesOnlyPortableThingsWithinReach(String name, double x, double y, boolean taken) {
        StartingWorld world = ROOM.with(prop(name, x, y));

        assertThat(hold(world, WorldState.first(world), CLOSE, 5)
                        .things()
                        .held()
                        .isPresent())
                .isEqualTo(taken);
    }

    @Test
    void neitherGripperNorCameraGetsThroughAWall() {
        StartingWorld outside = ROOM.startingAt(UprightPose.of(7.7, 3, 0)).with(prop("red block", 8.3, 3));
        WorldState lookingDown = hold(outside, WorldState.first(outside), new Action(0, 0, -1, 1), 20);

        assertThat(lookingDown.tiltDeg()).isEqualTo(-60);
        assertThat(lookingDown.things().held()).isEmpty();
        assertThat(new EpisodeCamera(outside).shows(lookingDown, outside.props().get(0)))
                .isFalse();
        assertThat(new EpisodeCamera(ROOM)
                        .shows(
                                hold(ROOM, WorldState.first(ROOM), new Action(0, 0, -1, 0), 20),
                                prop("red block", 3.6, 3)))
                .isTrue();
    }

    @Test
    void aThingIsLetGoOnlyWhereThereIsRoom() {
        StartingWorld world = ROOM.with(prop("red block", 3.6, 3));
        WorldState holding = hold(world, WorldState.first(world), CLOSE, 5);
        WorldState atTheWall = hold(world, holding, new Action(1, 0, 0, 0), 70);

        WorldState refused = hold(world, atTheWall, OPEN, 10);
        WorldState dropped = hold(world, hold(world, refused, new Action(-1, 0, 0, 0), 10), OPEN, 5);

        assertThat(refused.things().held()).isPresent();
        assertThat(dropped.things().held()).isEmpty();
        assertThat(dropped.things().onFloor("red block").orElseThrow().at())
                .isEqualTo(dropped.base().moved(HelperDimensions.ARM, 0).at());
    }

    private static MovableProp prop(String name, double x, double y) {
        return MovableProp.of(name, UprightPose.of(x, y, 0), false);
    }

    private static WorldState hold(StartingWorld world, WorldState from, Action action, int steps) {
        WorldStepper kinematics = new WorldStepper(world);
        return Stream.iterate(from, state -> kinematics.step(state, action))
                .skip(steps)
                .findFirst()
                .orElseThrow();
    }
}
