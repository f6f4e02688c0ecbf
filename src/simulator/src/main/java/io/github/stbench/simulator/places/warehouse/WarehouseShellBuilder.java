package io.github.stbench.simulator.places.warehouse;

import io.github.stbench.questions.geometry.BoxSize;
import io.github.stbench.questions.geometry.FloorRect;
import io.github.stbench.questions.geometry.UprightPose;
import io.github.stbench.simulator.rendering.model.Material;
import io.github.stbench.simulator.rendering.model.SurfacePattern;

/** Builds a hall's floor, walls and roof, and walls off its store. */
record WarehouseShellBuilder(WarehouseFloorPlan hall, WarehouseMaterials materials, WarehouseFixtureCollector built) {
    private static final double WALL = BuildingAndMarkingKinds.WALL.size().depth();
    private static final double DOORWAY = 1.5;
    private static final double DOORWAY_HEIGHT = 2.4;
    private static final double GIRDER_SPACING = 4;

    void build() {
        FloorRect slab = hall.outline().grown(WALL);
        built.cover(
                slab.atHeight(-BuildingAndMarkingKinds.FLOOR.size().height()),
                BuildingAndMarkingKinds.FLOOR,
                materials.floor());
        for (FloorRect.Side side : hall.outline().sides()) {
            wall(side.middle().moved(-WALL / 2, 0), side.length() + 2 * WALL);
        }
        encloseStore();
        roof(slab);
        built.keepClear().add(hall.gangway());
        built.cover(hall.gangway(), BuildingAndMarkingKinds.GANGWAY, materials.lines());
    }

    /** The doorway is in the corner by the racks, so that little of the store shows from the dock. */
    private void encloseStore() {
        FloorRect store = hall.store().area();
        double racksSide =
                Math.signum(store.centre().toLocal(hall.outline().centre().at()).y());
        wall(store.centre().moved(0, racksSide * (store.width() - WALL) / 2).turned(90), store.depth());
        UprightPose front = store.centre().moved((WALL - store.depth()) / 2, 0);
        wall(front.moved(0, -racksSide * (DOORWAY + WALL) / 2), store.width() - DOORWAY - WALL);
        UprightPose doorway = front.moved(0, racksSide * ((store.width() - DOORWAY) / 2 - WALL));
        BoxSize lintel = new BoxSize(WALL, DOORWAY, hall.height() - DOORWAY_HEIGHT);
        built.add(BuildingAndMarkingKinds.LINTEL, lintel, materials.walls(), doorway.atHeight(DOORWAY_HEIGHT));
        built.keepClear().add(hall.wayFrom(doorway.at()));
    }

    private void wall(UprightPose middle, double length) {
        BoxSize plinth = BuildingAndMarkingKinds.PLINTH.size().withWidth(length);
        built.add(BuildingAndMarkingKinds.PLINTH, plinth, materials.trim().with(SurfacePattern.CONCRETE), middle);
        built.add(
                BuildingAndMarkingKinds.WALL,
                new BoxSize(WALL, length, hall.height() - plinth.height()),
                materials.walls(),
                middle.atHeight(plinth.height()));
    }

    private void roof(FloorRect slab) {
        built.cover(
                slab.atHeight(hall.height()),
                BuildingAndMarkingKinds.CEILING,
                Material.WHITE.with(SurfacePattern.CORRUGATED));
        BoxSize girder =
                BuildingAndMarkingKinds.GIRDER.size().withWidth(hall.outline().width());
        int spans = (int) (slab.depth() / GIRDER_SPACING);
        for (int i = 1; i < spans; i++) {
            UprightPose middle = slab.centre().moved(slab.depth() * ((double) i / spans - 0.5), 0);
            built.add(
                    BuildingAndMarkingKinds.GIRDER,
                    girder,
                    materials.trim(),
                    middle.atHeight(hall.height() - girder.height()));
        }
        for (UprightPose lamp : hall.lamps()) {
            built.add(
                    BuildingAndMarkingKinds.LAMP,
                    Material.STEEL,
                    lamp.atHeight(
                            hall.height() - BuildingAndMarkingKinds.LAMP.size().height()));
        }
    }
}
