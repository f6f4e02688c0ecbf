package io.github.stbench.simulator.robots.amr;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import io.github.stbench.core.robot.RobotBody;
import io.github.stbench.questions.geometry.FloorRect;
import io.github.stbench.questions.geometry.UprightPose;
import io.github.stbench.questions.geometry.Vec2;
import io.github.stbench.questions.random.SeededRandom;
import io.github.stbench.questions.things.ThingMobility;
import io.github.stbench.simulator.places.PosedThing;
import io.github.stbench.simulator.places.warehouse.WarehouseGenerator;
import io.github.stbench.simulator.robots.CompletedTask;
import io.github.stbench.simulator.robots.SimulatedFrame;
import io.github.stbench.simulator.robots.SimulatedShift;
import java.util.List;
import java.util.Optional;
import java.util.StringJoiner;
import java.util.function.BiConsumer;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;

class AmrPlannerTest {
    private static final RobotBody BODY = new AmrPlanner().robot().body();
    private static final List<SimulatedShift> USUAL =
            shifts(new AmrPlanner(), 3).toList();
    private static final List<SimulatedShift> BRIEF =
            shifts(AmrPlanner.brief(), 3).toList();
    private static final List<CompletedTask> TASKS =
            Stream.concat(tasks(USUAL), tasks(BRIEF)).toList();

    @Test
    void neverTouchesAnything() {
        assertThat(TASKS).hasSize(18).allSatisfy(AmrPlannerTest::assertCollisionFree);
    }

    @Test
    @Tag("full")
    void neverTouchesAnythingInManyWarehouses() {
        assertThat(shifts(new AmrPlanner(), 200))
                .hasSizeGreaterThan(190)
                .allSatisfy(shift -> shift.tasks().forEach(AmrPlannerTest::assertCollisionFree));
    }

    @Test
    void movesAlongItsHeadingAndReversesOnlyToUndock() {
        TASKS.forEach(task -> forEachStep(task, (from, to) -> {
            Vec2 moved = from.base().toLocal(to.base().at());
            assertThat(to.t() - from.t()).isBetween(1 - 1e-5, 5.01);
            assertThat(moved.y()).isCloseTo(0, within(1e-4));
            assertThat(to.phase().equals(AmrPlanner.UNDOCKING) ? -moved.x() : moved.x())
                    .isBetween(-1e-5, 1.21);
        }));
    }

    @Test
    void goesThroughItsPhasesAndIsLoadedBetweenItsFirstAndLastHold() {
        for (CompletedTask task : TASKS) {
            StringJoiner story = new StringJoiner(" ");
            forEachStep(task, (from, to) -> {
                if (!from.phase().equals(to.phase())) {
                    story.add(to.phase());
                }
                if (isLoaded(from) != isLoaded(to)) {
                    story.add(isLoaded(to) ? "LOADS" : "UNLOADS");
                }
            });
            assertThat(story.toString())
                    .matches("undocking transit approach at_station LOADS undocking "
                            + "(transit approach at_station undocking )?"
                            + "transit approach at_station UNLOADS undocking transit approach waiting");
        }
    }

    @Test
    void holdsAtTheStationsOfItsPlanAndEndsAtHome() {
        for (SimulatedShift shift : USUAL) {
            for (CompletedTask task : shift.tasks()) {
                List<String> visited = task.decisions().stream()
                        .filter(decision -> decision.kind().equals("before_undock"))
                        .map(decision -> task.frames().get(decision.step()).base())
                        .flatMap(pose -> shift.site().stations().stream().filter(station -> isAt(pose, station.pose())))
                        .map(station -> station.piece().entity().label())
                        .toList();
                assertThat(task.params()).containsEntry("stations", visited);
                assertThat(isAt(task.lastFrame().base(), shift.site().home())).isTrue();
            }
        }
    }

    @Test
    void onlyAPickCrossesIntoAnAisle() {
        assertThat(TASKS).extracting(CompletedTask::kind).contains("replenish", "collect", "pick");
        assertThat(TASKS).allSatisfy(task -> {
            boolean isPick = task.kind().equals("pick");
            assertThat(task.params().containsKey("faces")).isEqualTo(isPick);
            assertThat(task.decisions())
                    .filteredOn(decision -> decision.kind().equals("before_crossing"))
                    .hasSize(isPick ? 2 : 0);
        });
    }

    @Test
    void briefTasksTakeFarFewerFrames() {
        assertThat(frames(BRIEF)).isLessThan(frames(USUAL) * 3 / 4);
    }

    @Test
    void aSeedGivesTheSameDrive() {
        assertThat(shifts(new AmrPlanner(), 1)
                        .flatMap(shift -> shift.frames().stream())
                        .map(SimulatedFrame::base))
                .isEqualTo(
                        USUAL.get(0).frames().stream().map(SimulatedFrame::base).toList());
    }

    /** The body itself, in ten steps from each frame to the next. People keep clear by their own rules. */
    private static void assertCollisionFree(CompletedTask task) {
        List<FloorRect> obstacles = task.lastFrame().scene().placements().stream()
                .filter(thing ->
                        thing.entity().role() != ThingMobility.PERSON && thing.reachesInto(BODY.climb(), BODY.height()))
                .map(PosedThing::footprint)
                .toList();
        forEachStep(task, (from, to) -> {
            double turn = Math.IEEEremainder(to.base().yawDeg() - from.base().yawDeg(), 360);
            for (int step = 0; step <= 10; step++) {
                UprightPose pose = new UprightPose(
                        from.base().at().towards(to.base().at(), step / 10.0),
                        0,
                        from.base().forward());
                FloorRect body = new FloorRect(pose.turned(turn * step / 10), BODY.length(), BODY.width());
                assertThat(obstacles).noneMatch(body.grown(0.05)::overlaps);
            }
        });
    }

    private static boolean isAt(UprightPose pose, UprightPose goal) {
        return pose.at().distance(goal.at()) < 0.002 && pose.forward().distance(goal.forward()) < 0.002;
    }

    private static boolean isLoaded(SimulatedFrame frame) {
        return Boolean.TRUE.equals(frame.readings().get("loaded"));
    }

    private static void forEachStep(CompletedTask task, BiConsumer<SimulatedFrame, SimulatedFrame> check) {
        for (int i = 1; i < task.frames().size(); i++) {
            check.accept(task.frames().get(i - 1), task.frames().get(i));
        }
    }

    private static int frames(List<SimulatedShift> shifts) {
        return shifts.stream().mapToInt(shift -> shift.frames().size()).sum();
    }

    private static Stream<CompletedTask> tasks(List<SimulatedShift> shifts) {
        return shifts.stream().flatMap(shift -> shift.tasks().stream());
    }

    private static Stream<SimulatedShift> shifts(AmrPlanner job, int seeds) {
        return IntStream.range(0, seeds)
                .mapToObj(seed -> SimulatedShift.plan(new WarehouseGenerator(), job, 3, SeededRandom.of("job", seed)))
                .flatMap(Optional::stream);
    }
}
