package io.github.stbench.simulator.places.apartment;

import io.github.stbench.questions.chance.Dice;
import io.github.stbench.questions.geometry.Pose;
import io.github.stbench.questions.geometry.Rect;
import io.github.stbench.questions.geometry.Size;
import io.github.stbench.simulator.places.Inventory;
import io.github.stbench.simulator.places.Kind;
import io.github.stbench.simulator.places.Placement;
import io.github.stbench.simulator.rendering.model.Material;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Predicate;

/** Fills one room: groupings along its walls with space to stand before them, then windows and paintings. */
final class Furnisher {
    private static final int TRIES = 80;
    private static final double STANDING_ROOM = 0.9;
    private static final double SILL = 1.0;

    private final Room room;
    private final FloorPlan plan;
    private final Inventory inventory;
    private final Dice dice;
    private final List<Placement> pieces = new ArrayList<>();
    private final List<Pose> chairs = new ArrayList<>();
    private final List<Rect> taken = new ArrayList<>();
    private final List<Rect> keptClear;

    Furnisher(Room room, FloorPlan plan, Decor decor, Inventory inventory, Dice dice) {
        this.room = room;
        this.plan = plan;
        this.inventory = inventory;
        this.dice = dice;
        keptClear = new ArrayList<>(plan.keepClear());
        Groupings.of(room.kind(), decor, dice).forEach(this::arrange);
        for (int i = 0; i < 2; i++) {
            hang(
                    Fittings.WINDOW,
                    Material.WHITE,
                    SILL,
                    wall -> plan.isOutdoors(wall.moved(-1, 0).at()));
            hang(Fittings.PAINTING, decor.fabric(), 1.45, wall -> room.kind() != RoomKind.BATHROOM);
        }
    }

    List<Placement> pieces() {
        return List.copyOf(pieces);
    }

    List<Pose> chairs() {
        return List.copyOf(chairs);
    }

    /** Leaves the grouping out if the room has no wall for it. */
    private void arrange(Grouping grouping) {
        double depth = grouping.depth();
        double width = grouping.width();
        for (int i = 0; i < TRIES; i++) {
            Pose wall = somewhereOnAWall(width);
            Rect body = Rect.ahead(wall, 0, depth, width);
            Rect front = Rect.ahead(wall, depth, depth + STANDING_ROOM, width);
            if (room.inside().contains(front) && isOff(body, taken) && isOff(body, keptClear) && isOff(front, taken)) {
                taken.add(body);
                keptClear.add(front);
                grouping.parts()
                        .forEach(part -> pieces.add(
                                inventory.piece(part.kind(), part.material()).at(wall.toMap(part.pose()))));
                grouping.chairs().forEach(chair -> chairs.add(wall.toMap(chair)));
                return;
            }
        }
    }

    private void hang(Kind kind, Material material, double height, Predicate<Pose> suits) {
        Size size = kind.size();
        for (int i = 0; i < TRIES / 8; i++) {
            Pose wall = somewhereOnAWall(size.width() + 0.5);
            Rect front = Rect.ahead(wall, 0, 0.25, size.width() + 0.1);
            List<Rect> inTheWay = pieces.stream()
                    .filter(piece -> piece.top() > height)
                    .map(Placement::footprint)
                    .toList();
            if (suits.test(wall)
                    && room.inside().contains(front)
                    && isOff(front, inTheWay)
                    && isOff(front, plan.keepClear())) {
                pieces.add(inventory
                        .piece(kind, material)
                        .at(wall.moved(size.depth() / 2, 0).atHeight(height)));
                return;
            }
        }
    }

    /** Often in a corner, as furniture tends to be. */
    private Pose somewhereOnAWall(double width) {
        Rect.Side side = dice.pick(room.inside().sides());
        double play = (side.length() - width) / 2 - 0.02;
        return side.middle().moved(0, dice.chance(0.4) ? dice.sign() * play : dice.around(play));
    }

    private static boolean isOff(Rect area, List<Rect> others) {
        return others.stream().noneMatch(area::overlaps);
    }
}
