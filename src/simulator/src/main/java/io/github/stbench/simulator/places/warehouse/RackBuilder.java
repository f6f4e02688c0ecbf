package io.github.stbench.simulator.places.warehouse;

import io.github.stbench.questions.geometry.BoxSize;
import io.github.stbench.questions.geometry.FloorRect;
import io.github.stbench.questions.geometry.UprightPose;
import io.github.stbench.questions.random.SeededRandom;
import io.github.stbench.simulator.places.NamedRegion;
import io.github.stbench.simulator.places.PosedThing;
import io.github.stbench.simulator.places.SupportSurface;
import io.github.stbench.simulator.places.WorkStation;
import io.github.stbench.simulator.rendering.model.Material;
import io.github.stbench.simulator.rendering.model.SurfacePattern;
import java.util.ArrayList;
import java.util.List;

/** Lines each aisle with racks, fills most of their levels with cartons, and sets some bays aside for picking. */
record RackBuilder(
        WarehouseFloorPlan hall, WarehouseMaterials materials, WarehouseFixtureCollector built, SeededRandom random) {
    private static final BoxSize BAY = FixedEquipmentKinds.RACK.size();
    private static final int PICK_FACES_AN_AISLE = 3;

    /** The share of bays that hold cartons, at each of {@link FixedEquipmentKinds#RACK_LEVELS}. */
    private static final List<Double> STOCKED = List.of(0.5, 0.7, 0.85);

    private static final Material CARTON = Material.of(0xb48c5c).with(SurfacePattern.CARDBOARD);

    void build() {
        for (int i = 0; i < hall.aisles().size(); i++) {
            line(hall.aisles().get(i), i + 1);
        }
    }

    private void line(NamedRegion aisle, int number) {
        FloorRect floor = aisle.area();
        int bays = (int) Math.round(floor.depth() / BAY.width());
        List<PosedThing> racks = new ArrayList<>();
        for (int bay = 0; bay < bays; bay++) {
            for (int side : List.of(1, -1)) {
                UprightPose pose = floor.centre()
                        .moved((bay + 0.5) * BAY.width() - floor.depth() / 2, side * (floor.width() + BAY.depth()) / 2)
                        .turned(-90.0 * side);
                racks.add(built.add(FixedEquipmentKinds.RACK, materials.uprights(), pose));
            }
        }
        racks.forEach(rack -> fill(rack, aisle));
        built.keepClear()
                .add(hall.wayFrom(floor.centre().moved(floor.depth() / 2, 0).at()));
        built.cover(
                new FloorRect(floor.centre(), floor.depth(), floor.width() - 0.2),
                BuildingAndMarkingKinds.AISLE_LINES,
                materials.lines());
        // Not the last pair, where a dead end would leave no room to turn.
        random.shuffled(racks.subList(0, racks.size() - 2)).stream()
                .limit(PICK_FACES_AN_AISLE)
                .forEach(rack -> pickFace(rack, floor, number));
    }

    private void fill(PosedThing rack, NamedRegion aisle) {
        for (int level = 0; level < STOCKED.size(); level++) {
            UprightPose deck = rack.pose().moved(0.02, 0).atHeight(FixedEquipmentKinds.RACK_LEVELS.get(level));
            FloorRect area = new FloorRect(deck, BAY.depth() - 0.05, BAY.width() - 0.2);
            if (random.chance(STOCKED.get(level))) {
                BoxSize size = new BoxSize(0.9, random.between(2, area.width()), random.between(0.75, 1.1));
                built.add(FixedEquipmentKinds.STOCK, size, CARTON.varied(random), deck);
            } else if (level < 2) {
                built.supports().add(new SupportSurface(rack, area, aisle));
            }
        }
    }

    private void pickFace(PosedThing rack, FloorRect aisle, int number) {
        UprightPose face = StationStopPoses.face(rack);
        built.stations()
                .add(new WorkStation(
                        "rack in aisle " + number,
                        rack,
                        StationStopPoses.alongside(rack, aisle.centre().forward())));
        built.keepClear().add(FloorRect.ahead(face, 0, aisle.width() / 2, BAY.width() + 0.4));
    }
}
