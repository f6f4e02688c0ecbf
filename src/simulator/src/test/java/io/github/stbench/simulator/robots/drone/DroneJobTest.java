package io.github.stbench.simulator.robots.drone;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.tuple;

import io.github.stbench.Vector3;
import io.github.stbench.core.json.Decimals;
import io.github.stbench.questions.chance.Dice;
import io.github.stbench.questions.geometry.Vec2;
import io.github.stbench.questions.geometry.Vectors;
import io.github.stbench.simulator.places.Placement;
import io.github.stbench.simulator.places.downtown.Downtown;
import io.github.stbench.simulator.robots.Job;
import io.github.stbench.simulator.robots.Keyframe;
import io.github.stbench.simulator.robots.Shift;
import io.github.stbench.simulator.robots.Task;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;

class DroneJobTest {
    private static final double RADIUS = 0.65;
    private static final List<Task> FLIGHTS = flights(new DroneJob(), 3, 4);

    @Test
    void fliesClearOfEverything() {
        assertThat(FLIGHTS).hasSize(12).allSatisfy(DroneJobTest::assertKeepsClear);
    }

    @Test
    @Tag("full")
    void fliesClearOfEverythingInNearlyEveryTown() {
        assertThat(flights(new DroneJob(), 200, 2)).hasSizeGreaterThan(390).allSatisfy(DroneJobTest::assertKeepsClear);
    }

    @Test
    void deliveryGoesThroughItsPhasesAtTheirPitches() {
        Task delivery = first("deliver");

        assertThat(delivery.frames().stream()
                        .map(frame -> frame.phase() + " " + (int) frame.pitchDeg())
                        .distinct())
                .containsExactly(
                        "preflight -20",
                        "takeoff -45",
                        "approach -45",
                        "inspect -90",
                        "descend -90",
                        "lower -90",
                        "release -90",
                        "climb_out -90",
                        "return -45",
                        "land -90");
        assertThat(delivery.decisions())
                .extracting(
                        Task.Decision::kind,
                        decision -> delivery.frames().get(decision.step()).phase())
                .containsExactly(
                        tuple("before_descent", "inspect"),
                        tuple("before_lower", "descend"),
                        tuple("before_return", "climb_out"));
    }

    @Test
    void tetherReachesTheDropZoneAtRelease() {
        Task delivery = first("deliver");

        assertThat(delivery.frames())
                .filteredOn(frame -> frame.phase().equals("release"))
                .singleElement()
                .satisfies(frame -> {
                    assertThat(frame.readings()).containsEntry("tether_m", 7.0);
                    assertThat(frame.base().z()).isBetween(7.0, 7.15);
                    assertThat(delivery.params())
                            .containsEntry(
                                    "zone_x", Decimals.round(frame.base().at().x(), 3));
                });
    }

    @Test
    void inspectionStaysHighAndLowersNothing() {
        assertThat(first("inspect").frames())
                .allMatch(frame -> Objects.equals(frame.readings().get("tether_m"), 0.0))
                .noneMatch(frame -> frame.phase().equals("descend"));
    }

    @Test
    void landsWhereItTookOff() {
        assertThat(FLIGHTS)
                .allSatisfy(flight -> assertThat(position(flight.lastFrame()))
                        .isEqualTo(position(flight.frames().get(0))));
    }

    @Test
    void briefFlightsTakeFewerFrames() {
        assertThat(meanFrames(flights(DroneJob.brief(), 3, 4))).isLessThan(0.85 * meanFrames(FLIGHTS));
    }

    private static void assertKeepsClear(Task flight) {
        for (int step = 1; step < flight.frames().size(); step++) {
            Vector3 from = position(flight.frames().get(step - 1));
            Vector3 move = position(flight.frames().get(step)).minus(from);
            List<Placement> things = flight.frames().get(step).scene().placements();
            int stops = (int) (4 * move.length()) + 1;
            for (int stop = 0; stop <= stops; stop++) {
                Vector3 base = from.plus(move.times((double) stop / stops));
                assertThat(things.stream()
                                .filter(thing -> thing.reachesInto(base.z(), base.z() + 0.3))
                                .filter(thing -> thing.footprint().distance(Vec2.under(base))
                                        < RADIUS + (thing.top() > 8.1 ? 2.999 : 0))
                                .map(thing -> thing.entity().kind().name()))
                        .isEmpty();
            }
        }
    }

    private static List<Task> flights(Job job, int towns, int each) {
        return IntStream.range(0, towns)
                .mapToObj(seed -> Shift.plan(new Downtown(), job, each, Dice.of("flights", seed)))
                .flatMap(Optional::stream)
                .flatMap(shift -> shift.tasks().stream())
                .toList();
    }

    private static Task first(String kind) {
        return FLIGHTS.stream()
                .filter(flight -> flight.kind().equals(kind))
                .findFirst()
                .orElseThrow();
    }

    private static Vector3 position(Keyframe frame) {
        return frame.base().toMap(Vectors.ZERO);
    }

    private static double meanFrames(List<Task> flights) {
        return flights.stream()
                .mapToInt(flight -> flight.frames().size())
                .average()
                .orElseThrow();
    }
}
