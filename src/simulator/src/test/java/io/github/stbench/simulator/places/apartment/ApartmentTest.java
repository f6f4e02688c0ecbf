package io.github.stbench.simulator.places.apartment;

import static org.assertj.core.api.Assertions.assertThat;

import io.github.stbench.Vector3;
import io.github.stbench.questions.geometry.BoxSize;
import io.github.stbench.questions.geometry.UprightPose;
import io.github.stbench.questions.random.SeededRandom;
import io.github.stbench.simulator.places.GeneratedPlace;
import io.github.stbench.simulator.places.NamedRegion;
import io.github.stbench.simulator.places.PosedThing;
import io.github.stbench.simulator.places.SceneSnapshot;
import io.github.stbench.simulator.places.SimulatedKind;
import io.github.stbench.simulator.rendering.model.Material;
import io.github.stbench.simulator.rendering.model.MeshBuilder;
import io.github.stbench.simulator.rendering.model.Triangle;
import java.util.DoubleSummaryStatistics;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.ToDoubleFunction;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

class ApartmentTest {
    private static final List<GeneratedPlace> SITES = IntStream.range(0, 8)
            .mapToObj(seed -> new ApartmentGenerator().draw(SeededRandom.of("home", seed)))
            .toList();

    @Test
    void everyDrawHasRoomsOfItsOwnThatDoNotOverlap() {
        assertThat(SITES)
                .extracting(GeneratedPlace::regions)
                .doesNotHaveDuplicates()
                .allSatisfy(rooms -> {
                    assertThat(rooms)
                            .extracting(NamedRegion::name)
                            .contains("hall", "kitchen", "living room", "bedroom", "bathroom");
                    assertThat(rooms)
                            .allSatisfy(room -> assertThat(rooms)
                                    .filteredOn(other -> other.area().overlaps(room.area()))
                                    .containsExactly(room));
                });
    }

    @Test
    void looseThingsStayIndoorsAndApartThroughAGap() {
        for (GeneratedPlace site : SITES) {
            SceneSnapshot before = site.firstScene(SeededRandom.of("first"));
            SceneSnapshot after = site.withFurnitureShifted(before, 1, SeededRandom.of("gap"));

            assertThat(after.placements().stream().map(PosedThing::entity))
                    .containsExactlyInAnyOrderElementsOf(
                            before.placements().stream().map(PosedThing::entity).toList());
            assertThat(after.placements())
                    .filteredOn(thing -> thing.entity().role().isLoose())
                    .hasSizeGreaterThan(25)
                    .allSatisfy(thing -> {
                        assertThat(site.regionAt(thing.middle()).area().contains(thing.footprint()))
                                .as("%s indoors", thing)
                                .isTrue();
                        assertThat(after.without(thing.entity()).placements())
                                .filteredOn(other -> !thing.on().equals(Optional.of(other.entity())))
                                .filteredOn(other -> other.reachesInto(thing.bottom() + 0.01, thing.top()))
                                .noneMatch(other -> other.footprint().overlaps(thing.footprint()));
                    });
        }
    }

    @Test
    void wallsAreTurnedAgainstTheMapAndFloorsHaveRugsThatStopNoRobot() {
        assertThat(SITES)
                .filteredOn(site -> Math.abs(Math.IEEEremainder(
                                site.regions().get(0).area().centre().yawDeg(), 90))
                        > 5)
                .hasSizeGreaterThan(4);
        assertThat(SITES)
                .allSatisfy(site -> assertThat(site.fixtures().placements())
                        .filteredOn(thing -> Set.of("rug", "stain", "scuffs")
                                .contains(thing.entity().kind().name()))
                        .isNotEmpty()
                        .allMatch(mark -> mark.top() < 0.01));
    }

    /** Planning and golds trust the stated size, so a model may neither stick out nor fall well short. */
    @ParameterizedTest(name = "{0}")
    @MethodSource("kinds")
    void modelFillsItsStatedSize(String name, SimulatedKind kind) {
        BoxSize size = kind.size();
        List<Vector3> points = MeshBuilder.mesh(kind.model(), size, Material.WHITE, UprightPose.ORIGIN).stream()
                .flatMap(Triangle::points)
                .toList();

        assertSpans(points, Vector3::x, -size.depth() / 2, size.depth() / 2);
        assertSpans(points, Vector3::y, -size.width() / 2, size.width() / 2);
        assertSpans(points, Vector3::z, 0, size.height());
    }

    static Stream<Object[]> kinds() {
        return SITES.stream()
                .flatMap(site -> site.firstScene(SeededRandom.of("first")).placements().stream())
                .map(thing -> thing.entity().kind())
                .distinct()
                .map(kind -> new Object[] {kind.name(), kind});
    }

    private static void assertSpans(List<Vector3> points, ToDoubleFunction<Vector3> axis, double low, double high) {
        DoubleSummaryStatistics extent = points.stream().mapToDouble(axis).summaryStatistics();
        assertThat(extent.getMin()).isBetween(low - 0.01, low + 0.025);
        assertThat(extent.getMax()).isBetween(high - 0.025, high + 0.01);
    }
}
