package io.github.stbench.simulator.places.warehouse;

import io.github.stbench.questions.geometry.Pose;
import io.github.stbench.questions.geometry.Rect;
import io.github.stbench.questions.geometry.Size;
import io.github.stbench.simulator.places.Inventory;
import io.github.stbench.simulator.places.Kind;
import io.github.stbench.simulator.places.Placement;
import io.github.stbench.simulator.places.Station;
import io.github.stbench.simulator.places.Support;
import io.github.stbench.simulator.rendering.model.Material;
import java.util.ArrayList;
import java.util.List;

/**
 * What has been built into a hall so far.
 *
 * @param keepClear floor on which nothing may ever stand, so that the robot always reaches its stations
 */
record FitOut(
        Inventory inventory,
        List<Placement> fixtures,
        List<Support> supports,
        List<Station> stations,
        List<Rect> keepClear) {
    FitOut() {
        this(new Inventory(), new ArrayList<>(), new ArrayList<>(), new ArrayList<>(), new ArrayList<>());
    }

    Placement add(Kind kind, Material material, Pose pose) {
        return add(kind, kind.size(), material, pose);
    }

    Placement add(Kind kind, Size size, Material material, Pose pose) {
        Placement piece = inventory.piece(kind, size, material).at(pose);
        fixtures.add(piece);
        return piece;
    }

    /** Adds a piece that covers an area, at the height of the area's centre. */
    void cover(Rect area, Kind kind, Material material) {
        add(kind, new Size(area.depth(), area.width(), kind.size().height()), material, area.centre());
    }

    List<Rect> footprintsOf(Kind kind) {
        return fixtures.stream()
                .filter(piece -> piece.entity().kind().equals(kind))
                .map(Placement::footprint)
                .toList();
    }
}
