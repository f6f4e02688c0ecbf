package io.github.stbench.simulator.places.apartment;

import io.github.stbench.questions.geometry.BoxSize;
import io.github.stbench.questions.geometry.FloorRect;
import io.github.stbench.questions.geometry.UprightPose;
import io.github.stbench.questions.random.SeededRandom;
import io.github.stbench.simulator.places.PosedThing;
import io.github.stbench.simulator.places.SimulatedKind;
import io.github.stbench.simulator.places.ThingFactory;
import io.github.stbench.simulator.rendering.model.Material;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Predicate;

/** Fills one room: groups along its walls with space to stand before them, then windows and paintings. */
final class Furnisher {
    private static final int TRIES = 80;
    private static final double STANDING_ROOM = 0.9;
    private static final double SILL = 1.0;

    private final Room room;
    private final FloorPlan plan;
    private final ThingFactory factory;
    private final SeededRandom random;
    private final List<PosedThing> pieces = new ArrayList<>();
    private final List<UprightPose> chairs = new ArrayList<>();
    private final List<FloorRect> taken = new ArrayList<>();
    private final List<FloorRect> keptClear;

    Furnisher(Room room, FloorPlan plan, ApartmentMaterials materials, ThingFactory factory, SeededRandom random) {
        this.room = room;
        this.plan = plan;
        this.factory = factory;
        this.random = random;
        keptClear = new ArrayList<>(plan.keepClear());
        FurnitureGroupsByRoom.of(room.kind(), materials, random).forEach(this::arrange);
        for (int i = 0; i < 2; i++) {
            hang(
                    ApartmentFittingKinds.WINDOW,
                    Material.WHITE,
                    SILL,
                    wall -> plan.isOutdoors(wall.moved(-1, 0).at()));
            hang(ApartmentFittingKinds.PAINTING, materials.fabric(), 1.45, wall -> room.kind() != RoomKind.BATHROOM);
        }
    }

    List<PosedThing> pieces() {
        return List.copyOf(pieces);
    }

    List<UprightPose> chairs() {
        return List.copyOf(chairs);
    }

    /** Leaves the group out if the room has no wall for it. */
    private void arrange(FurnitureGroup group) {
        double depth = group.depth();
        double width = group.width();
        for (int i = 0; i < TRIES; i++) {
            UprightPose wall = somewhereOnAWall(width);
            FloorRect body = FloorRect.ahead(wall, 0, depth, width);
            FloorRect front = FloorRect.ahead(wall, depth, depth + STANDING_ROOM, width);
            if (room.inside().contains(front) && isOff(body, taken) && isOff(body, keptClear) && isOff(front, taken)) {
                taken.add(body);
                keptClear.add(front);
                group.parts()
                        .forEach(part -> pieces.add(
                                factory.piece(part.kind(), part.material()).at(wall.toMap(part.pose()))));
                group.chairs().forEach(chair -> chairs.add(wall.toMap(chair)));
                return;
            }
        }
    }

    private void hang(SimulatedKind kind, Material material, double height, Predicate<UprightPose> suits) {
        BoxSize size = kind.size();
        for (int i = 0; i < TRIES / 8; i++) {
            UprightPose wall = somewhereOnAWall(size.width() + 0.5);
            FloorRect front = FloorRect.ahead(wall, 0, 0.25, size.width() + 0.1);
            List<FloorRect> inTheWay = pieces.stream()
                    .filter(piece -> piece.top() > height)
                    .map(PosedThing::footprint)
                    .toList();
            if (suits.test(wall)
                    && room.inside().contains(front)
                    && isOff(front, inTheWay)
                    && isOff(front, plan.keepClear())) {
                pieces.add(factory.piece(kind, material)
                        .at(wall.moved(size.depth() / 2, 0).atHeight(height)));
                return;
            }
        }
    }

    /** Often in a corner, as furniture tends to be. */
    private UprightPose somewhereOnAWall(double width) {
        FloorRect.Side side = random.pick(room.inside().sides());
        double play = (side.length() - width) / 2 - 0.02;
        return side.middle().moved(0, random.chance(0.4) ? random.sign() * play : random.around(play));
    }

    private static boolean isOff(FloorRect area, List<FloorRect> others) {
        return others.stream().noneMatch(area::overlaps);
    }
}
