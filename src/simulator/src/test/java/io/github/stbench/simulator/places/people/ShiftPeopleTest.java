package io.github.stbench.simulator.places.people;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import io.github.stbench.Vector3;
import io.github.stbench.questions.geometry.FloorRect;
import io.github.stbench.questions.geometry.UprightPose;
import io.github.stbench.questions.geometry.Vec2;
import io.github.stbench.questions.geometry.VectorMath;
import io.github.stbench.questions.random.SamplingRange;
import io.github.stbench.questions.random.SeededRandom;
import io.github.stbench.questions.things.ThingMobility;
import io.github.stbench.simulator.places.CrowdSpec;
import io.github.stbench.simulator.places.PosedThing;
import io.github.stbench.simulator.places.apartment.ApartmentGenerator;
import io.github.stbench.simulator.rendering.model.Triangle;
import io.github.stbench.simulator.robots.SimulatedFrame;
import io.github.stbench.simulator.robots.SimulatedShift;
import io.github.stbench.simulator.robots.helper.HelperPlanner;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

class ShiftPeopleTest {
    private static final List<SimulatedShift> SHIFTS = IntStream.range(0, 3)
            .mapToObj(seed -> SimulatedShift.plan(
                    new ApartmentGenerator(), new HelperPlanner(), 2, SeededRandom.of("people", seed)))
            .flatMap(Optional::stream)
            .toList();

    @Test
    void bothStandAndWalk() {
        assertThat(SHIFTS.stream().flatMap(shift -> shift.frames().stream()).flatMap(frame -> people(frame).stream()))
                .anyMatch(ShiftPeopleTest::stands)
                .anyMatch(person -> !stands(person));
    }

    @Test
    void keepClearOfThingsTheRobotAndEachOther() {
        SHIFTS.forEach(shift -> shift.frames()
                .forEach(frame -> people(frame).forEach(person -> {
                    assertThat(person.footprint().distance(frame.base().at())).isGreaterThan(0.75);
                    assertThat(frame.scene().without(person.entity()).placements())
                            .noneMatch(other -> other.reachesInto(0.02, person.top())
                                    && other.footprint().overlaps(person.footprint()));
                    assertThat(shift.site().crowd().keepOut())
                            .noneMatch(doorway -> stands(person) && doorway.contains(person.middle()));
                })));
    }

    @Test
    void stayForAWholeTaskAndNeverJump() {
        SHIFTS.stream().flatMap(shift -> shift.tasks().stream()).forEach(task -> {
            for (int step = 1; step < task.frames().size(); step++) {
                SimulatedFrame from = task.frames().get(step - 1);
                SimulatedFrame to = task.frames().get(step);
                assertThat(people(to)).zipSatisfy(people(from), (now, before) -> {
                    assertThat(now.entity().id()).isEqualTo(before.entity().id());
                    assertThat(now.middle().distance(before.middle())).isLessThanOrEqualTo(1.2 * (to.t() - from.t()));
                });
            }
        });
    }

    @Test
    void standOnTheirGroundUnderAHighRobotButNotUnderALowOne() {
        assertThat(onASmallPlatformUnder(7))
                .singleElement()
                .extracting(PosedThing::bottom)
                .isEqualTo(0.15);
        assertThat(onASmallPlatformUnder(3)).isEmpty();
    }

    @ParameterizedTest
    @EnumSource
    void aFigureStaysInsideItsSizeWithAFootOnTheGround(Posture posture) {
        PosedThing person = SimulatedPerson.draw(1, CrowdSpec.Dress.WORKWEAR, SeededRandom.of(posture.name()))
                .at(UprightPose.ORIGIN, posture);
        List<Vector3> points = person.mesh().stream().flatMap(Triangle::points).toList();

        assertThat(points).allSatisfy(point -> {
            assertThat(person.footprint().distance(Vec2.under(point))).isLessThan(0.005);
            assertThat(Vec2.under(point).length()).isLessThan(SimulatedPerson.RADIUS);
        });
        assertThat(points.stream().mapToDouble(Vector3::z).min().orElseThrow()).isCloseTo(0, within(1e-9));
        assertThat(points.stream().mapToDouble(Vector3::z).max().orElseThrow()).isCloseTo(person.top(), within(1e-9));
    }

    private static List<PosedThing> onASmallPlatformUnder(double altitude) {
        FloorRect platform = new FloorRect(UprightPose.ORIGIN.atHeight(0.15), 4, 4);
        CrowdSpec crowd = new CrowdSpec(
                1,
                CrowdSpec.Dress.CASUAL,
                1,
                new SamplingRange(1, 1),
                new SamplingRange(5, 5),
                List.of(platform),
                List.of(),
                List.of(new SamplingRange(3, 3)));
        Vector3 robot = VectorMath.UP.times(altitude);
        RobotTrack hover = new RobotTrack(
                List.of(new RobotTrack.Fix(0, robot, robot), new RobotTrack.Fix(20, robot, robot)), 0.65);
        return new ShiftPeople(crowd, SeededRandom.of("looks"))
                .during(hover, List.of(), SeededRandom.of("walks"))
                .get(1);
    }

    private static boolean stands(PosedThing person) {
        return person.entity().size().depth() == Posture.STANDING.depth;
    }

    private static List<PosedThing> people(SimulatedFrame frame) {
        return frame.scene().placements().stream()
                .filter(thing -> thing.entity().role() == ThingMobility.PERSON)
                .toList();
    }
}
