package io.github.stbench.simulator.places.downtown;

import static java.util.stream.Collectors.toCollection;
import static org.assertj.core.api.Assertions.assertThat;

import io.github.stbench.Vector3;
import io.github.stbench.questions.geometry.BoxSize;
import io.github.stbench.questions.geometry.FloorRect;
import io.github.stbench.questions.geometry.UprightPose;
import io.github.stbench.questions.geometry.Vec2;
import io.github.stbench.questions.random.SeededRandom;
import io.github.stbench.questions.things.ThingMobility;
import io.github.stbench.simulator.places.GeneratedPlace;
import io.github.stbench.simulator.places.NamedRegion;
import io.github.stbench.simulator.places.PosedThing;
import io.github.stbench.simulator.places.SceneSnapshot;
import io.github.stbench.simulator.places.WorkStation;
import io.github.stbench.simulator.rendering.model.Triangle;
import java.util.ArrayList;
import java.util.DoubleSummaryStatistics;
import java.util.List;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class DowntownGeneratorTest {
    private static final List<GeneratedPlace> TOWNS = IntStream.range(0, 12)
            .mapToObj(seed -> new DowntownGenerator().draw(SeededRandom.of("town", seed)))
            .toList();

    @Test
    void drawsDifferInStructure() {
        assertThat(TOWNS.stream().map(town -> town.regions().size()).distinct()).hasSizeGreaterThan(2);
        assertThat(TOWNS.stream().map(DowntownGeneratorTest::outline)).doesNotHaveDuplicates();
        assertThat(TOWNS.stream().map(town -> outline(town).stream().anyMatch(street -> street.get(2) % 90 != 0)))
                .as("some have a street at an angle")
                .contains(true, false);
    }

    @Test
    void sameDiceDrawTheSameTown() {
        GeneratedPlace again = new DowntownGenerator().draw(SeededRandom.of("town", 0));

        assertThat(again.firstScene(SeededRandom.of(1)).placements().stream()
                        .map(PosedThing::footprint)
                        .toList())
                .isEqualTo(TOWNS.get(0).firstScene(SeededRandom.of(1)).placements().stream()
                        .map(PosedThing::footprint)
                        .toList());
    }

    @Test
    void onlyBuildingsRiseAboveEightMetres() {
        for (GeneratedPlace town : TOWNS) {
            assertThat(town.firstScene(SeededRandom.of(1)).placements()).allSatisfy(thing -> {
                if (isBuilding(thing)) {
                    assertThat(thing.top()).isGreaterThan(18);
                } else {
                    assertThat(thing.top()).isLessThanOrEqualTo(8 + 1e-9);
                }
            });
        }
    }

    @Test
    void buildingsKeepOutOfTheStreetsAndOfEachOther() {
        for (GeneratedPlace town : TOWNS) {
            List<FloorRect> taken =
                    town.regions().stream().map(NamedRegion::area).collect(toCollection(ArrayList::new));
            for (PosedThing building : buildings(town)) {
                assertThat(taken).noneMatch(building.footprint().grown(-0.002)::overlaps);
                taken.add(building.footprint());
            }
        }
    }

    @Test
    void facadesAreFlat() {
        for (PosedThing building : buildings(TOWNS.get(0))) {
            FloorRect core = building.footprint().grown(-0.02);
            assertThat(building.mesh().stream()
                            .flatMap(Triangle::points)
                            .filter(point -> core.contains(Vec2.under(point))))
                    .isEmpty();
        }
    }

    @Test
    void modelsStayInsideTheirBoxesAndTrackedOnesFillThem() {
        for (PosedThing thing : TOWNS.get(0).firstScene(SeededRandom.of(1)).placements()) {
            List<Vector3> points = thing.entity().at(UprightPose.ORIGIN).mesh().stream()
                    .flatMap(Triangle::points)
                    .toList();
            BoxSize size = thing.entity().size();
            double slack = thing.entity().role() == ThingMobility.TRACKED ? 0.1 : Double.POSITIVE_INFINITY;
            String name = thing.entity().kind().name();
            assertSpans(name, points.stream().mapToDouble(Vector3::x), -size.depth() / 2, size.depth() / 2, slack);
            assertSpans(name, points.stream().mapToDouble(Vector3::y), -size.width() / 2, size.width() / 2, slack);
            assertSpans(name, points.stream().mapToDouble(Vector3::z), 0, size.height(), slack);
        }
    }

    @Test
    void dropZonesAreNamedAndFiveMetresFromEveryWall() {
        for (GeneratedPlace town : TOWNS) {
            assertThat(town.stations().stream().map(WorkStation::name))
                    .hasSizeBetween(3, 5)
                    .doesNotHaveDuplicates();
            assertThat(town.stations().stream().flatMap(zone -> zone.piece().footprint().corners().stream()))
                    .allMatch(corner -> buildings(town).stream()
                            .allMatch(wall -> wall.footprint().distance(corner) >= 5));
        }
    }

    @Test
    void thingsStandClearOfEverythingElse() {
        for (GeneratedPlace town : TOWNS) {
            SceneSnapshot scene = town.firstScene(SeededRandom.of(1));
            List<PosedThing> things = scene.placements().stream()
                    .filter(thing -> thing.entity().role() == ThingMobility.TRACKED)
                    .toList();
            List<PosedThing> upright = scene.placements().stream()
                    .filter(thing -> thing.top() > 0.2)
                    .toList();
            assertThat(things)
                    .hasSizeBetween(22, 34)
                    .allSatisfy(thing -> assertThat(upright)
                            .filteredOn(other -> other.footprint().overlaps(thing.footprint()))
                            .containsExactly(thing));
        }
    }

    private static void assertSpans(String name, DoubleStream values, double low, double high, double slack) {
        DoubleSummaryStatistics extent = values.summaryStatistics();
        assertThat(extent.getMin()).as(name).isBetween(low - 0.002, low + slack);
        assertThat(extent.getMax()).as(name).isBetween(high - slack, high + 0.002);
    }

    /** Each region's place along the high street, in tens of metres, and its angle to it. */
    private static List<List<Long>> outline(GeneratedPlace town) {
        UprightPose high = town.regions().get(0).area().centre();
        return town.regions().stream()
                .map(region -> region.area().centre())
                .map(centre -> List.of(
                        Math.round(high.toLocal(centre.at()).x() / 10),
                        Math.round(high.toLocal(centre.at()).y() / 10),
                        Math.floorMod(Math.round(centre.yawDeg() - high.yawDeg()), 360L)))
                .toList();
    }

    private static List<PosedThing> buildings(GeneratedPlace town) {
        return town.fixtures().placements().stream()
                .filter(DowntownGeneratorTest::isBuilding)
                .toList();
    }

    private static boolean isBuilding(PosedThing thing) {
        return thing.entity().kind().name().equals("building");
    }
}
