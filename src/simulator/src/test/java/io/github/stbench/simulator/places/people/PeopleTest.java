package io.github.stbench.simulator.places.people;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import io.github.stbench.Vector3;
import io.github.stbench.questions.chance.Dice;
import io.github.stbench.questions.chance.Range;
import io.github.stbench.questions.geometry.Pose;
import io.github.stbench.questions.geometry.Rect;
import io.github.stbench.questions.geometry.Vec2;
import io.github.stbench.questions.geometry.Vectors;
import io.github.stbench.questions.things.Role;
import io.github.stbench.simulator.places.Crowd;
import io.github.stbench.simulator.places.Placement;
import io.github.stbench.simulator.places.apartment.Apartment;
import io.github.stbench.simulator.rendering.model.Triangle;
import io.github.stbench.simulator.robots.Keyframe;
import io.github.stbench.simulator.robots.Shift;
import io.github.stbench.simulator.robots.helper.HelperJob;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

class PeopleTest {
    private static final List<Shift> SHIFTS = IntStream.range(0, 3)
            .mapToObj(seed -> Shift.plan(new Apartment(), new HelperJob(), 2, Dice.of("people", seed)))
            .flatMap(Optional::stream)
            .toList();

    @Test
    void bothStandAndWalk() {
        assertThat(SHIFTS.stream().flatMap(shift -> shift.frames().stream()).flatMap(frame -> people(frame).stream()))
                .anyMatch(PeopleTest::stands)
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
                Keyframe from = task.frames().get(step - 1);
                Keyframe to = task.frames().get(step);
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
                .extracting(Placement::bottom)
                .isEqualTo(0.15);
        assertThat(onASmallPlatformUnder(3)).isEmpty();
    }

    @ParameterizedTest
    @EnumSource
    void aFigureStaysInsideItsSizeWithAFootOnTheGround(Posture posture) {
        Placement person =
                Person.draw(1, Crowd.Dress.WORKWEAR, Dice.of(posture.name())).at(Pose.ORIGIN, posture);
        List<Vector3> points = person.mesh().stream().flatMap(Triangle::points).toList();

        assertThat(points).allSatisfy(point -> {
            assertThat(person.footprint().distance(Vec2.under(point))).isLessThan(0.005);
            assertThat(Vec2.under(point).length()).isLessThan(Person.RADIUS);
        });
        assertThat(points.stream().mapToDouble(Vector3::z).min().orElseThrow()).isCloseTo(0, within(1e-9));
        assertThat(points.stream().mapToDouble(Vector3::z).max().orElseThrow()).isCloseTo(person.top(), within(1e-9));
    }

    private static List<Placement> onASmallPlatformUnder(double altitude) {
        Rect platform = new Rect(Pose.ORIGIN.atHeight(0.15), 4, 4);
        Crowd crowd = new Crowd(
                1,
                Crowd.Dress.CASUAL,
                1,
                new Range(1, 1),
                new Range(5, 5),
                List.of(platform),
                List.of(),
                List.of(new Range(3, 3)));
        Vector3 robot = Vectors.UP.times(altitude);
        RobotTrack hover = new RobotTrack(
                List.of(new RobotTrack.Fix(0, robot, robot), new RobotTrack.Fix(20, robot, robot)), 0.65);
        return new People(crowd, Dice.of("looks"))
                .during(hover, List.of(), Dice.of("walks"))
                .get(1);
    }

    private static boolean stands(Placement person) {
        return person.entity().size().depth() == Posture.STANDING.depth;
    }

    private static List<Placement> people(Keyframe frame) {
        return frame.scene().placements().stream()
                .filter(thing -> thing.entity().role() == Role.PERSON)
                .toList();
    }
}
