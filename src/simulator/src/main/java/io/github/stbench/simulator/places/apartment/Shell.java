package io.github.stbench.simulator.places.apartment;

import io.github.stbench.questions.chance.Dice;
import io.github.stbench.questions.geometry.Pose;
import io.github.stbench.questions.geometry.Rect;
import io.github.stbench.questions.geometry.Size;
import io.github.stbench.simulator.places.Door;
import io.github.stbench.simulator.places.Entity;
import io.github.stbench.simulator.places.Inventory;
import io.github.stbench.simulator.places.Kind;
import io.github.stbench.simulator.places.Placement;
import io.github.stbench.simulator.rendering.model.Material;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;

/** Builds a plan's floors, walls, doorways and ceilings. */
final class Shell {
    private final Inventory inventory;
    private final Decor decor;
    private final List<Placement> parts = new ArrayList<>();
    private final List<Door> doors = new ArrayList<>();

    Shell(FloorPlan plan, Decor decor, Inventory inventory, Dice dice) {
        this.inventory = inventory;
        this.decor = decor;
        plan.rooms().forEach(room -> enclose(room, plan.openings()));
        plan.openings().forEach(opening -> frame(opening, dice.sign()));
        parts.add(
                inventory.piece(Fittings.DOOR, decor.wood()).at(plan.entrance().moved(Room.LINING + 0.005, 0)));
    }

    List<Placement> parts() {
        return List.copyOf(parts);
    }

    List<Door> doors() {
        return List.copyOf(doors);
    }

    private void enclose(Room room, List<Opening> openings) {
        Rect outline = room.outline();
        Size slab =
                new Size(outline.depth(), outline.width(), Fittings.FLOOR.size().height());
        parts.add(inventory
                .piece(Fittings.FLOOR, slab, decor.floor(room.kind()))
                .at(outline.centre().atHeight(-slab.height())));
        parts.add(inventory
                .piece(Fittings.CEILING, slab, Material.WHITE.shade(1.3))
                .at(outline.centre().atHeight(Room.HEIGHT)));
        parts.add(inventory
                .piece(Fittings.CEILING_LIGHT, Material.WHITE)
                .at(outline.centre()
                        .atHeight(Room.HEIGHT - Fittings.CEILING_LIGHT.size().height())));
        Material paint = decor.walls(room.kind());
        outline.sides().forEach(side -> line(side, openings, paint));
    }

    private void line(Rect.Side side, List<Opening> openings, Material paint) {
        Pose wall = side.middle();
        Rect strip = new Rect(wall, 0.01, side.length());
        List<Opening> gaps = openings.stream()
                .filter(opening -> strip.contains(opening.middle().at()))
                .sorted(Comparator.comparingDouble(
                        opening -> wall.toLocal(opening.middle().at()).y()))
                .toList();
        double from = -side.length() / 2;
        for (Opening gap : gaps) {
            double start = wall.toLocal(gap.middle().at()).y() - gap.width() / 2;
            span(Fittings.WALL, paint, wall, from, start);
            from = start + gap.width();
            span(Fittings.LINTEL, paint, wall.atHeight(Opening.HEIGHT), start, from);
        }
        span(Fittings.WALL, paint, wall, from, side.length() / 2);
    }

    private void span(Kind kind, Material paint, Pose wall, double from, double to) {
        parts.add(inventory
                .piece(kind, kind.size().withWidth(to - from), paint)
                .at(wall.moved(Room.LINING / 2, (from + to) / 2)));
    }

    private void frame(Opening opening, int hingeSide) {
        Pose middle = opening.middle();
        double width = opening.width();
        Size post = Fittings.DOOR_FRAME.size();
        double aside = (width + post.width()) / 2 - 0.005;
        parts.add(inventory.piece(Fittings.DOOR_FRAME, decor.doors()).at(middle.moved(0, aside)));
        parts.add(inventory.piece(Fittings.DOOR_FRAME, decor.doors()).at(middle.moved(0, -aside)));
        parts.add(inventory
                .piece(
                        Fittings.DOOR_FRAME,
                        new Size(post.depth(), 2 * aside + post.width(), post.width()),
                        decor.doors())
                .at(middle.atHeight(Opening.HEIGHT - 0.01)));
        if (opening.hasDoor()) {
            Entity leaf = inventory.piece(Fittings.DOOR, Fittings.DOOR.size().withWidth(width - 0.02), decor.doors());
            doors.add(new Door(
                    leaf.at(middle.moved((post.depth() + width) / 2, hingeSide * aside)
                            .turned(90)),
                    leaf.at(hingeSide > 0 ? middle : middle.turned(180)),
                    opening.room().region()));
        }
    }
}
