package io.github.stbench.simulator.robots.helper;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import io.github.stbench.questions.geometry.Vec2;
import io.github.stbench.questions.random.SeededRandom;
import io.github.stbench.questions.robot.RobotWithCamera;
import io.github.stbench.questions.things.ThingMobility;
import io.github.stbench.questions.visibility.FrameObservation;
import io.github.stbench.questions.visibility.FrameViewpoint;
import io.github.stbench.simulator.places.NamedRegion;
import io.github.stbench.simulator.places.apartment.ApartmentGenerator;
import io.github.stbench.simulator.rendering.Renderer;
import io.github.stbench.simulator.robots.CompletedTask;
import io.github.stbench.simulator.robots.SimulatedFrame;
import io.github.stbench.simulator.robots.SimulatedShift;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.BiConsumer;
import java.util.function.Function;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.locationtech.jts.algorithm.ConvexHull;
import org.locationtech.jts.geom.Coordinate;
import org.locationtech.jts.geom.Geometry;
import org.locationtech.jts.geom.GeometryFactory;

class HelperPlannerTest {
    private static final GeometryFactory JTS = new GeometryFactory();
    private static final List<SimulatedShift> SHIFTS = shifts(8).toList();
    private static final List<CompletedTask> TASKS =
            SHIFTS.stream().flatMap(shift -> shift.tasks().stream()).toList();

    @Test
    void keepsItsMarginFromEverything() {
        assertThat(TASKS).hasSizeGreaterThanOrEqualTo(12).allSatisfy(HelperPlannerTest::assertCollisionFree);
    }

    @Test
    @Tag("full")
    void keepsItsMarginInManyHomes() {
        assertThat(shifts(200))
                .hasSizeGreaterThan(160)
                .allSatisfy(shift -> shift.tasks().forEach(HelperPlannerTest::assertCollisionFree));
    }

    @Test
    void framesFollowTheKeyframeRule() {
        TASKS.forEach(task -> forEachStep(task, (from, to) -> {
            Vec2 moved = from.base().toLocal(to.base().at());
            double turned =
                    Math.abs(Math.IEEEremainder(to.base().yawDeg() - from.base().yawDeg(), 360));
            assertThat(to.t() - from.t()).isBetween(1 - 1e-5, 5.01);
            assertThat(moved.x())
                    .as("never reverses, and a second is at most 0.8 m")
                    .isBetween(-1e-9, 0.801);
            assertThat(moved.y()).isCloseTo(0, within(1e-4));
            assertThat(turned).isLessThan(moved.x() > 0 ? 0.01 : 45.1);
        }));
    }

    @Test
    void goesThroughItsPhasesFromHomeToHome() {
        SHIFTS.forEach(shift -> shift.tasks().forEach(task -> {
            List<String> changes = new ArrayList<>();
            forEachStep(task, (from, to) -> {
                if (!from.phase().equals(to.phase())) {
                    changes.add(to.phase());
                }
            });
            assertThat(changes)
                    .containsExactly("navigating", "grasping", "carrying", "placing", "navigating", "waiting");
            assertThat(task.frames()
                            .get(0)
                            .base()
                            .at()
                            .distance(shift.site().home().at()))
                    .isLessThan(0.002);
            assertThat(task.lastFrame().base().at().distance(shift.site().home().at()))
                    .isLessThan(0.002);
        }));
    }

    @Test
    void carriesTheToldThingToAnotherRoom() {
        SHIFTS.forEach(shift -> shift.tasks().forEach(task -> {
            Function<SimulatedFrame, Stream<NamedRegion>> room = frame -> frame.scene().placements().stream()
                    .filter(thing -> task.told().contains(thing.entity()))
                    .map(thing -> shift.site().regionAt(thing.middle()));

            assertThat(Stream.of(task.frames().get(0), task.lastFrame()).flatMap(room))
                    .isEqualTo(task.regions())
                    .doesNotHaveDuplicates();
            assertThat(task.frames().stream()
                            .filter(frame -> frame.phase().equals("carrying"))
                            .flatMap(room))
                    .isEmpty();
        }));
    }

    @Test
    void seesWhatItPicksUp() {
        RobotWithCamera robot = new HelperPlanner().robot();
        for (SimulatedShift shift : SHIFTS) {
            Renderer renderer = new Renderer(shift.site().lighting());
            for (CompletedTask task : shift.tasks()) {
                SimulatedFrame reaching = task.frames().stream()
                        .filter(frame -> frame.phase().equals("grasping"))
                        .findFirst()
                        .orElseThrow();
                FrameObservation seen = FrameObservation.of(
                        renderer.render(reaching.scene(), robot.camera().view(reaching)),
                        FrameViewpoint.of(0, 0, reaching, robot.camera()),
                        robot,
                        false);
                assertThat(seen.sightingOf(task.told().get(0).id()))
                        .as("%s", task.params())
                        .hasValueSatisfying(load -> assertThat(load.pixels()).isGreaterThan(215));
            }
        }
    }

    @Test
    void whatItFetchesEndsUpBesideItsOwnSpot() {
        assertThat(TASKS)
                .filteredOn(task -> task.kind().equals("fetch"))
                .isNotEmpty()
                .allSatisfy(task -> assertThat(task.lastFrame()
                                .scene()
                                .placeOf(task.told().get(0))
                                .orElseThrow()
                                .middle()
                                .distance(task.lastFrame().base().at()))
                        .isLessThan(3));
    }

    @Test
    void briefErrandsTakeFewerFrames() {
        Function<HelperPlanner, Integer> frames =
                job -> SimulatedShift.plan(new ApartmentGenerator(), job, 1, SeededRandom.of("job", 0))
                        .orElseThrow()
                        .frames()
                        .size();

        assertThat(frames.apply(HelperPlanner.brief())).isLessThan(frames.apply(new HelperPlanner()));
    }

    @Test
    void gapsLastFromTenMinutesToThreeHours() {
        assertThat(SHIFTS)
                .allSatisfy(
                        shift -> assertThat(shift.tasks().get(1).frames().get(0).t()
                                        - shift.tasks().get(0).lastFrame().t())
                                .isBetween(600.0, 10_800.0));
    }

    /** The turning circle is 0.237 and the margin 0.1, less a centimetre where a leg clips the corner of a cell. */
    private static void assertCollisionFree(CompletedTask task) {
        forEachStep(task, (from, to) -> {
            Geometry leg = JTS.createLineString(
                    coordinates(List.of(from.base().at(), to.base().at())));
            double nearest = to.scene().placements().stream()
                    .filter(thing -> thing.entity().role() != ThingMobility.PERSON)
                    .filter(thing -> thing.top() > 0.01 && thing.bottom() < 1.41)
                    .mapToDouble(thing -> new ConvexHull(
                                    coordinates(thing.footprint().corners()), JTS)
                            .getConvexHull()
                            .distance(leg))
                    .min()
                    .orElseThrow();
            assertThat(nearest).isGreaterThan(0.327);
        });
    }

    private static Coordinate[] coordinates(List<Vec2> points) {
        return points.stream()
                .map(point -> new Coordinate(point.x(), point.y()))
                .toArray(Coordinate[]::new);
    }

    private static void forEachStep(CompletedTask task, BiConsumer<SimulatedFrame, SimulatedFrame> check) {
        for (int i = 1; i < task.frames().size(); i++) {
            check.accept(task.frames().get(i - 1), task.frames().get(i));
        }
    }

    private static Stream<SimulatedShift> shifts(int seeds) {
        return IntStream.range(0, seeds)
                .mapToObj(seed -> SimulatedShift.plan(
                        new ApartmentGenerator(), new HelperPlanner(), 2, SeededRandom.of("job", seed)))
                .flatMap(Optional::stream);
    }
}
