package io.github.stbench.simulator.robots;

import static org.assertj.core.api.Assertions.assertThat;

import io.github.stbench.questions.random.SeededRandom;
import io.github.stbench.questions.things.ThingMobility;
import io.github.stbench.simulator.places.LightingPreset;
import io.github.stbench.simulator.places.PlaceGenerator;
import io.github.stbench.simulator.places.PlacementHabit;
import io.github.stbench.simulator.places.PosedThing;
import io.github.stbench.simulator.places.SceneSnapshot;
import io.github.stbench.simulator.places.apartment.ApartmentGenerator;
import io.github.stbench.simulator.places.warehouse.WarehouseGenerator;
import io.github.stbench.simulator.robots.amr.AmrPlanner;
import io.github.stbench.simulator.robots.helper.HelperPlanner;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class BetweenTaskThingMoverTest {
    private static final List<SimulatedShift> SHIFTS = Stream.of(
                    shift(new ApartmentGenerator(), HelperPlanner.brief(), 0.4),
                    shift(new WarehouseGenerator(), AmrPlanner.brief(), 0.4))
            .toList();

    @Test
    void thingsAreMovedTakenAwayAndBroughtIn() {
        for (SimulatedShift shift : SHIFTS) {
            List<List<Optional<PosedThing>>> histories = histories(shift);

            assertThat(histories)
                    .anyMatch(
                            places -> places.get(0).isEmpty() && places.stream().anyMatch(Optional::isPresent));
            assertThat(histories)
                    .anyMatch(places ->
                            places.get(0).isPresent() && places.stream().anyMatch(Optional::isEmpty));
            assertThat(histories)
                    .filteredOn(places ->
                            places.stream().flatMap(Optional::stream).distinct().count() >= 3)
                    .hasSizeGreaterThan(3);
        }
    }

    @Test
    void nothingIsPutIntoAnythingElseOrInTheRobotsWay() {
        for (SimulatedShift shift : SHIFTS) {
            for (SimulatedFrame frame : shift.frames()) {
                assertThat(frame.scene().placements())
                        .filteredOn(thing -> thing.entity().role().isNamed() && thing.bottom() < 0.5)
                        .allMatch(
                                thing -> thing.footprint().distance(frame.base().at()) > 0.3);
            }
            for (CompletedTask task : shift.tasks()) {
                SceneSnapshot things = new SceneSnapshot(task.lastFrame().scene().placements().stream()
                        .filter(thing -> thing.entity().role() != ThingMobility.PERSON)
                        .toList());
                assertThat(things.placements())
                        .filteredOn(thing -> thing.entity().role().isNamed())
                        .allSatisfy(thing -> assertThat(
                                        things.without(thing.entity()).placements())
                                .filteredOn(other -> !thing.on().equals(Optional.of(other.entity()))
                                        && other.reachesInto(thing.bottom() + 0.011, thing.top())
                                        && other.footprint().overlaps(thing.footprint()))
                                .extracting(other -> other.entity().kind().name())
                                .isEmpty());
            }
        }
    }

    @Test
    void withAShareOfZeroNothingMoves() {
        assertThat(histories(shift(new WarehouseGenerator(), AmrPlanner.brief(), 0)))
                .isNotEmpty()
                .allSatisfy(places -> assertThat(Set.copyOf(places)).hasSize(1));
    }

    @Test
    void eachDayHasDaylightDuskAndLamplight() {
        SimulatedShift shift = SHIFTS.get(0);

        assertThat(IntStream.range(4, 8).mapToObj(task -> shift.timeOfDayAt(shift.firstFrameOf(task))))
                .containsExactly(
                        LightingPreset.DAYLIGHT,
                        LightingPreset.DAYLIGHT,
                        LightingPreset.DUSK,
                        LightingPreset.LAMPLIGHT);
    }

    private static List<List<Optional<PosedThing>>> histories(SimulatedShift shift) {
        return shift.site().habits().stream()
                .map(PlacementHabit::entity)
                .filter(thing -> thing.role().isNamed())
                .map(thing -> shift.tasks().stream()
                        .map(task -> task.frames().get(0).scene().placeOf(thing))
                        .toList())
                .toList();
    }

    private static SimulatedShift shift(PlaceGenerator place, JobPlanner job, double moving) {
        return IntStream.range(0, 20)
                .boxed()
                .flatMap(take -> SimulatedShift.plan(
                        place,
                        job,
                        16,
                        new BetweenTaskRules(TaskTimeSpread.DAYS, moving),
                        SeededRandom.of("days", take))
                        .stream())
                .findFirst()
                .orElseThrow();
    }
}
