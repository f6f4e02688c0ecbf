package io.github.stbench.simulator.robots.drone;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.tuple;

import io.github.stbench.Vector3;
import io.github.stbench.core.json.Decimals;
import io.github.stbench.questions.geometry.Vec2;
import io.github.stbench.questions.geometry.VectorMath;
import io.github.stbench.questions.random.SeededRandom;
import io.github.stbench.simulator.places.PosedThing;
import io.github.stbench.simulator.places.downtown.DowntownGenerator;
import io.github.stbench.simulator.robots.CompletedTask;
import io.github.stbench.simulator.robots.JobPlanner;
import io.github.stbench.simulator.robots.SimulatedFrame;
import io.github.stbench.simulator.robots.SimulatedShift;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;

class DronePlannerTest {
    private static final double RADIUS = 0.65;
    private static final List<CompletedTask> FLIGHTS = flights(new DronePlanner(), 3, 4);

    @Test
    void fliesClearOfEverything() {
        assertThat(FLIGHTS).hasSize(12).allSatisfy(DronePlannerTest::assertKeepsClear);
    }

    @Test
    @Tag("full")
    void fliesClearOfEverythingInNearlyEveryTown() {
        assertThat(flights(new DronePlanner(), 200, 2))
                .hasSizeGreaterThan(390)
                .allSatisfy(DronePlannerTest::assertKeepsClear);
    }

    @Test
    void deliveryGoesThroughItsPhasesAtTheirPitches() {
        CompletedTask delivery = first("deliver");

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
                        CompletedTask.Decision::kind,
                        decision -> delivery.frames().get(decision.step()).phase())
                .containsExactly(
                        tuple("before_descent", "inspect"),
                        tuple("before_lower", "descend"),
                        tuple("before_return", "climb_out"));
    }

    @Test
    void tetherReachesTheDropZoneAtRelease() {
        CompletedTask delivery = first("deliver");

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
        assertThat(meanFrames(flights(DronePlanner.brief(), 3, 4))).isLessThan(0.85 * meanFrames(FLIGHTS));
    }

    private static void assertKeepsClear(CompletedTask flight) {
        for (int step = 1; step < flight.frames().size(); step++) {
            Vector3 from = position(flight.frames().get(step - 1));
            Vector3 move = position(flight.frames().get(step)).minus(from);
            List<PosedThing> things = flight.frames().get(step).scene().placements();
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

    private static List<CompletedTask> flights(JobPlanner job, int towns, int each) {
        return IntStream.range(0, towns)
                .mapToObj(seed ->
                        SimulatedShift.plan(new DowntownGenerator(), job, each, SeededRandom.of("flights", seed)))
                .flatMap(Optional::stream)
                .flatMap(shift -> shift.tasks().stream())
                .toList();
    }

    private static CompletedTask first(String kind) {
        return FLIGHTS.stream()
                .filter(flight -> flight.kind().equals(kind))
                .findFirst()
                .orElseThrow();
    }

    private static Vector3 position(SimulatedFrame frame) {
        return frame.base().toMap(VectorMath.ZERO);
    }

    private static double meanFrames(List<CompletedTask> flights) {
        return flights.stream()
                .mapToInt(flight -> flight.frames().size())
                .average()
                .orElseThrow();
    }
}
