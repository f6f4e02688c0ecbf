package io.github.stbench.simulator.places.warehouse;

import static io.github.stbench.questions.geometry.VectorMath.unit;

import io.github.stbench.questions.geometry.FloorRect;
import io.github.stbench.questions.geometry.UprightPose;
import io.github.stbench.questions.geometry.Vec2;
import io.github.stbench.questions.random.SamplingRange;
import io.github.stbench.questions.random.SeededRandom;
import io.github.stbench.questions.things.ThingKind;
import io.github.stbench.simulator.places.CrowdSpec;
import io.github.stbench.simulator.places.FlatFloorDecorFactory;
import io.github.stbench.simulator.places.GeneratedPlace;
import io.github.stbench.simulator.places.Lighting;
import io.github.stbench.simulator.places.NamedRegion;
import io.github.stbench.simulator.places.PlaceGenerator;
import io.github.stbench.simulator.places.SceneSnapshot;
import io.github.stbench.simulator.places.SimulatedKind;
import io.github.stbench.simulator.rendering.model.Material;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;

/** A hall with a loading dock at one end, and aisles of racks and a store room behind it. */
public final class WarehouseGenerator implements PlaceGenerator {
    /** The name of each region between two racks. */
    public static final String AISLE = "aisle";

    /**
     * The least distances that workers keep from the robot: near, middling or far. One range alone would bunch the
     * closest passes in its middle.
     */
    private static final List<SamplingRange> PASSING_DISTANCES =
            List.of(new SamplingRange(0.3, 0.5), new SamplingRange(0.5, 3.5), new SamplingRange(3.5, 5));

    @Override
    public String layout() {
        return "warehouse_gen";
    }

    @Override
    public GeneratedPlace draw(SeededRandom random) {
        WarehouseFloorPlan hall = WarehouseFloorPlan.draw(random.fork("hall"));
        WarehouseMaterials materials = WarehouseMaterials.draw(random.fork("decor"));
        WarehouseFixtureCollector built = new WarehouseFixtureCollector();
        new WarehouseShellBuilder(hall, materials, built).build();
        new RackBuilder(hall, materials, built, random.fork("racks")).build();
        UprightPose home = new LoadingDockLayout(hall, materials, built, random.fork("dock")).build();
        markFloor(hall, materials, built, random.fork("marks"));
        Lighting lighting = withRoofLights(lighting(hall, random.fork("light")), hall, built, random.fork("roof"));
        return new GeneratedPlace(
                hall.regions(),
                new SceneSnapshot(built.fixtures()),
                List.copyOf(built.supports()),
                List.of(),
                new WarehouseMovables(new WarehousePlacementRules(hall, built), built.factory(), random.fork("goods"))
                        .habits(materials.floor()),
                List.copyOf(built.stations()),
                workers(hall, built, random.fork("workers")),
                home,
                lighting);
    }

    @Override
    public List<Set<ThingKind>> lookAlikes() {
        return FreightKinds.LOOK_ALIKES;
    }

    private static CrowdSpec workers(WarehouseFloorPlan hall, WarehouseFixtureCollector built, SeededRandom random) {
        return new CrowdSpec(
                random.count(3, 4),
                CrowdSpec.Dress.WORKWEAR,
                0.7,
                new SamplingRange(1.0, 1.4),
                new SamplingRange(5, 30),
                Stream.of(
                                List.of(hall.dock()),
                                hall.aisles(),
                                hall.crossAisle().stream().toList())
                        .flatMap(List::stream)
                        .map(NamedRegion::area)
                        .toList(),
                built.footprintsOf(BuildingAndMarkingKinds.BAY),
                PASSING_DISTANCES);
    }

    private static void markFloor(
            WarehouseFloorPlan hall,
            WarehouseMaterials materials,
            WarehouseFixtureCollector built,
            SeededRandom random) {
        FlatFloorDecorFactory marks = new FlatFloorDecorFactory(built.factory(), random);
        for (NamedRegion region : hall.regions()) {
            Stream.generate(() -> marks.markIn(region.area(), materials.floor(), 1.6))
                    .limit(region.equals(hall.dock()) ? 10 : 2)
                    .forEach(built.fixtures()::add);
        }
    }

    /** Some panes in the roof over the dock, and the sun that falls through them. */
    private static Lighting withRoofLights(
            Lighting light, WarehouseFloorPlan hall, WarehouseFixtureCollector built, SeededRandom random) {
        SimulatedKind kind = BuildingAndMarkingKinds.ROOF_LIGHT;
        FloorRect dock = hall.dock().area();
        List<FloorRect> patches = new ArrayList<>();
        for (int i = 0; i < 4; i++) {
            UprightPose pose = dock.grown(-1.5)
                    .randomPose(random)
                    .atHeight(hall.height() - kind.size().height());
            built.add(kind, Material.of(0xdbeeff).with(Material.Finish.WINDOW), pose);
            UprightPose below = new UprightPose(light.beamOnFloor(pose.at().atHeight(pose.z())), 0, pose.forward());
            FloorRect patch =
                    new FloorRect(below, kind.size().depth(), kind.size().width());
            if (dock.contains(patch) && patches.stream().noneMatch(patch::overlaps)) {
                patches.add(patch);
            }
        }
        return light.withSunOn(List.copyOf(patches));
    }

    private static Lighting lighting(WarehouseFloorPlan hall, SeededRandom random) {
        // Off the diagonals, where two walls of a corner would be lit alike.
        Vec2 bearing = Vec2.heading(hall.outline().centre().yawDeg() + 90.0 * random.count(0, 3) + random.around(30));
        // A reflector throws its light down, as if from a bare lamp that hung much lower.
        double glowHeight = random.between(2.6, 3.6);
        return new Lighting(
                unit(bearing.atHeight(random.between(1.2, 2))),
                hall.lamps().stream()
                        .map(lamp -> lamp.at().atHeight(glowHeight))
                        .toList(),
                Material.WHITE);
    }
}
