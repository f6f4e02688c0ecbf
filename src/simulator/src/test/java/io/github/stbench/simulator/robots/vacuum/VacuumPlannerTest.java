package io.github.stbench.simulator.robots.vacuum;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import io.github.stbench.questions.geometry.FloorRect;
import io.github.stbench.questions.geometry.UprightPose;
import io.github.stbench.questions.geometry.Vec2;
import io.github.stbench.questions.random.SeededRandom;
import io.github.stbench.questions.things.ThingMobility;
import io.github.stbench.simulator.places.NamedRegion;
import io.github.stbench.simulator.places.PosedThing;
import io.github.stbench.simulator.places.apartment.ApartmentGenerator;
import io.github.stbench.simulator.robots.CompletedTask;
import io.github.stbench.simulator.robots.JobPlanner;
import io.github.stbench.simulator.robots.SimulatedFrame;
import io.github.stbench.simulator.robots.SimulatedShift;
import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.locationtech.jts.algorithm.ConvexHull;
import org.locationtech.jts.geom.Coordinate;
import org.locationtech.jts.geom.Geometry;
import org.locationtech.jts.geom.GeometryFactory;

class VacuumPlannerTest {
    private static final GeometryFactory JTS = new GeometryFactory();
    private static final double RADIUS = 0.17;
    private static final List<SimulatedShift> SHIFTS = shifts(new VacuumPlanner(), 3);
    private static final List<CompletedTask> TASKS = tasks(SHIFTS);

    @Test
    void touchesNothing() {
        assertThat(TASKS).hasSize(6).allSatisfy(VacuumPlannerTest::assertCollisionFree);
    }

    @Test
    @Tag("full")
    void touchesNothingAndKeepsToItsFramesInManyHomes() {
        assertThat(tasks(shifts(new VacuumPlanner(), 200)))
                .hasSizeGreaterThan(380)
                .allSatisfy(task -> {
                    assertCollisionFree(task);
                    assertThat(task.frames()).hasSizeLessThanOrEqualTo(220);
                });
    }

    @Test
    void goesThroughItsPhasesFromDockToDock() {
        SHIFTS.forEach(shift -> shift.tasks().forEach(task -> {
            UprightPose dock = shift.site().stations().get(0).pose();

            assertThat(task.frames().stream().map(frame -> frame.phase() + " ").collect(Collectors.joining()))
                    .matches("docked (undocking )+((transit )+(cleaning )+){1,2}(transit )+(docking )+docked ");
            assertThat(List.of(task.frames().get(0), task.lastFrame())).allSatisfy(frame -> {
                assertThat(frame.base().at().distance(dock.at())).isLessThan(0.002);
                assertThat(frame.base().forward().dot(dock.forward())).isCloseTo(1, within(1e-6));
            });
        }));
    }

    @Test
    void brushesOnlyWhileCleaningTheRoomsItNames() {
        SHIFTS.forEach(shift -> shift.tasks().forEach(task -> {
            List<String> rooms = task.regions().stream().map(NamedRegion::name).toList();

            assertThat(task.frames())
                    .allSatisfy(frame -> assertThat(frame.readings()).containsEntry("brush", isCleaning(frame)));
            assertThat(task.frames().stream()
                            .filter(VacuumPlannerTest::isCleaning)
                            .map(frame ->
                                    shift.site().regionAt(frame.base().at()).name())
                            .distinct())
                    .isEqualTo(rooms)
                    .first()
                    .isNotEqualTo("hall");
            assertThat(task.params())
                    .containsEntry("kinds", rooms)
                    .containsEntry("rooms", String.join(", then the ", rooms));
        }));
    }

    @Test
    void briefTasksAreShortAndStillClean() {
        assertThat(tasks(shifts(VacuumPlanner.brief(), 2))).hasSize(4).allSatisfy(task -> {
            assertThat(task.frames()).hasSizeLessThan(65);
            assertThat(task.frames()).filteredOn(VacuumPlannerTest::isCleaning).hasSizeGreaterThan(20);
        });
    }

    @Test
    void passesUnderATableButNotUnderASofa() {
        assertThat(obstaclesOf("coffee_table"))
                .hasSize(4)
                .allSatisfy(leg -> assertThat(leg.area()).isCloseTo(0.05 * 0.05, within(1e-9)));
        assertThat(obstaclesOf("sofa")).extracting(FloorRect::area).containsExactly(0.9 * 2);
    }

    private static List<FloorRect> obstaclesOf(String kind) {
        List<PosedThing> piece = SHIFTS.stream()
                .flatMap(shift -> shift.site().fixtures().placements().stream())
                .filter(thing -> thing.entity().kind().name().equals(kind))
                .limit(1)
                .toList();
        return LowObstacles.among(piece, new VacuumPlanner().robot().body());
    }

    /** Against the triangles that are drawn, whatever the planner took them for. */
    private static void assertCollisionFree(CompletedTask task) {
        Geometry path = JTS.createLineString(
                coordinates(task.frames().stream().map(frame -> frame.base().at())));
        assertThat(task.lastFrame().scene().placements())
                .filteredOn(thing -> thing.entity().role() != ThingMobility.PERSON && thing.reachesInto(0.02, 0.09))
                .filteredOn(thing ->
                        hull(thing.footprint().grown(0.01).corners().stream()).isWithinDistance(path, RADIUS))
                .noneMatch(thing -> thing.mesh().stream()
                        .filter(triangle -> triangle.points().anyMatch(point -> point.z() < 0.09))
                        .anyMatch(triangle -> hull(triangle.points().map(point -> Vec2.under(point)))
                                .isWithinDistance(path, RADIUS)));
    }

    private static Geometry hull(Stream<Vec2> points) {
        return new ConvexHull(coordinates(points), JTS).getConvexHull();
    }

    private static Coordinate[] coordinates(Stream<Vec2> points) {
        return points.map(point -> new Coordinate(point.x(), point.y())).toArray(Coordinate[]::new);
    }

    private static boolean isCleaning(SimulatedFrame frame) {
        return frame.phase().equals(VacuumPlanner.CLEANING);
    }

    private static List<CompletedTask> tasks(List<SimulatedShift> shifts) {
        return shifts.stream().flatMap(shift -> shift.tasks().stream()).toList();
    }

    private static List<SimulatedShift> shifts(JobPlanner job, int seeds) {
        return IntStream.range(0, seeds)
                .mapToObj(
                        seed -> SimulatedShift.plan(new ApartmentGenerator(), job, 2, SeededRandom.of("vacuum", seed)))
                .flatMap(Optional::stream)
                .toList();
    }
}
