package io.github.stbench.simulator.places.warehouse;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import io.github.stbench.Vector3;
import io.github.stbench.questions.geometry.BoxSize;
import io.github.stbench.questions.geometry.UprightPose;
import io.github.stbench.questions.random.SeededRandom;
import io.github.stbench.questions.things.ThingDescription;
import io.github.stbench.questions.things.ThingMobility;
import io.github.stbench.simulator.places.GeneratedPlace;
import io.github.stbench.simulator.places.PosedThing;
import io.github.stbench.simulator.places.SceneSnapshot;
import io.github.stbench.simulator.places.SimulatedKind;
import io.github.stbench.simulator.places.SimulatedThing;
import io.github.stbench.simulator.rendering.model.Triangle;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.Function;
import java.util.function.ToDoubleFunction;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class WarehouseTest {
    private static final List<GeneratedPlace> SITES = IntStream.range(0, 20)
            .mapToObj(seed -> new WarehouseGenerator().draw(SeededRandom.of("site", seed)))
            .toList();
    private static final List<SceneSnapshot> SCENES = IntStream.range(0, 6)
            .mapToObj(seed -> SITES.get(seed).firstScene(SeededRandom.of("scene", seed)))
            .toList();

    @Test
    void drawsDifferInStructure() {
        assertThat(valuesOf(site -> regions(site, WarehouseGenerator.AISLE))).containsExactlyInAnyOrder(2L, 3L, 4L);
        assertThat(valuesOf(site -> regions(site, "cross aisle"))).containsExactlyInAnyOrder(0L, 1L);
        assertThat(valuesOf(
                        site -> Math.round(site.regions().get(0).area().centre().yawDeg())))
                .hasSizeGreaterThan(12);
        assertThat(valuesOf(site -> pieces(site, BuildingAndMarkingKinds.ROLLER_DOOR)))
                .hasSizeGreaterThan(2);
        assertThat(valuesOf(site -> pieces(site, FixedEquipmentKinds.PACKING_TABLE)))
                .hasSizeGreaterThan(1);
        assertThat(valuesOf(site -> site.regions().get(0).area().width())).hasSameSizeAs(SITES);
        assertThat(valuesOf(site -> site.regions()
                        .get(0)
                        .area()
                        .centre()
                        .toLocal(site.home().at())))
                .hasSameSizeAs(SITES);
    }

    @Test
    void everyHallHasADoorAndEachKindOfStation() {
        assertThat(SITES).allSatisfy(site -> {
            assertThat(pieces(site, BuildingAndMarkingKinds.ROLLER_DOOR)).isPositive();
            assertThat(site.stations().stream()
                            .map(station -> station.piece().entity().kind()))
                    .contains(
                            FixedEquipmentKinds.RACK,
                            FixedEquipmentKinds.PACKING_TABLE,
                            FixedEquipmentKinds.TOTE_SHELVES);
        });
    }

    @Test
    void mostThingsStandOnTheFloorAndHaveANameOfTheirOwn() {
        assertThat(SCENES).allSatisfy(scene -> {
            List<PosedThing> things = scene.placements().stream()
                    .filter(thing -> thing.entity().role() == ThingMobility.TRACKED)
                    .toList();
            assertThat(things).hasSizeBetween(24, 32);
            assertThat(things).filteredOn(thing -> thing.bottom() == 0).hasSizeGreaterThan(things.size() * 2 / 3);
            assertThat(things.stream()
                            .map(thing -> ThingDescription.of(thing.entity()))
                            .distinct())
                    .hasSizeGreaterThan(things.size() * 3 / 4);
        });
    }

    @Test
    void nothingOverlapsAfterALongGap() {
        for (int i = 0; i < SCENES.size(); i++) {
            SceneSnapshot later = SITES.get(i).withFurnitureShifted(SCENES.get(i), 1, SeededRandom.of("gap", i));
            assertThat(later).isNotEqualTo(SCENES.get(i));
            assertThat(later.placements())
                    .filteredOn(thing -> thing.entity().role().isLoose())
                    .allMatch(later::hasRoomFor);
        }
    }

    @Test
    void everyModelFillsItsBox() {
        Map<String, SimulatedThing> oneOfEach = new TreeMap<>();
        SCENES.get(0).placements().stream()
                .map(PosedThing::entity)
                .filter(entity -> entity.role() != ThingMobility.STRUCTURE)
                .forEach(entity -> oneOfEach.put(entity.kind().name(), entity));
        assertThat(oneOfEach.values()).hasSizeGreaterThan(15).allSatisfy(entity -> {
            BoxSize size = entity.size();
            List<Vector3> points = entity.at(UprightPose.ORIGIN).mesh().stream()
                    .flatMap(Triangle::points)
                    .toList();
            assertThat(2 * most(points, point -> Math.abs(point.x())))
                    .isBetween(0.85 * size.depth(), size.depth() + 0.005);
            assertThat(2 * most(points, point -> Math.abs(point.y())))
                    .isBetween(0.85 * size.width(), size.width() + 0.005);
            assertThat(most(points, Vector3::z)).isLessThan(size.height() + 0.005);
            assertThat(most(points, point -> -point.z())).isCloseTo(0, within(0.002));
        });
    }

    private static double most(List<Vector3> points, ToDoubleFunction<Vector3> measure) {
        return points.stream().mapToDouble(measure).max().orElseThrow();
    }

    private static <T> Set<T> valuesOf(Function<GeneratedPlace, T> feature) {
        return SITES.stream().map(feature).collect(Collectors.toSet());
    }

    private static long regions(GeneratedPlace site, String name) {
        return site.regions().stream()
                .filter(region -> region.name().equals(name))
                .count();
    }

    private static long pieces(GeneratedPlace site, SimulatedKind kind) {
        return site.fixtures().placements().stream()
                .filter(piece -> piece.entity().kind().equals(kind))
                .count();
    }
}
