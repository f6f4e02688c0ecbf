package io.github.stbench.simulator.places.warehouse;

import io.github.stbench.questions.geometry.BoxSize;
import io.github.stbench.questions.geometry.FloorRect;
import io.github.stbench.questions.geometry.UprightPose;
import io.github.stbench.simulator.places.PosedThing;
import io.github.stbench.simulator.places.SimulatedKind;
import io.github.stbench.simulator.places.SupportSurface;
import io.github.stbench.simulator.places.ThingFactory;
import io.github.stbench.simulator.places.WorkStation;
import io.github.stbench.simulator.rendering.model.Material;
import java.util.ArrayList;
import java.util.List;

/**
 * What has been built into a hall so far.
 *
 * @param keepClear floor on which nothing may ever stand, so that the robot always reaches its stations
 */
record WarehouseFixtureCollector(
        ThingFactory factory,
        List<PosedThing> fixtures,
        List<SupportSurface> supports,
        List<WorkStation> stations,
        List<FloorRect> keepClear) {
    WarehouseFixtureCollector() {
        this(new ThingFactory(), new ArrayList<>(), new ArrayList<>(), new ArrayList<>(), new ArrayList<>());
    }

    PosedThing add(SimulatedKind kind, Material material, UprightPose pose) {
        return add(kind, kind.size(), material, pose);
    }

    PosedThing add(SimulatedKind kind, BoxSize size, Material material, UprightPose pose) {
        PosedThing piece = factory.piece(kind, size, material).at(pose);
        fixtures.add(piece);
        return piece;
    }

    void cover(FloorRect area, SimulatedKind kind, Material material) {
        fixtures.add(factory.covering(area, kind, material));
    }

    List<FloorRect> footprintsOf(SimulatedKind kind) {
        return fixtures.stream()
                .filter(piece -> piece.entity().kind().equals(kind))
                .map(PosedThing::footprint)
                .toList();
    }
}
