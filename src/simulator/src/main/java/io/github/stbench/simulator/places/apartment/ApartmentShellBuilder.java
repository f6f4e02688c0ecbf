package io.github.stbench.simulator.places.apartment;

import io.github.stbench.questions.geometry.BoxSize;
import io.github.stbench.questions.geometry.FloorRect;
import io.github.stbench.questions.geometry.UprightPose;
import io.github.stbench.questions.random.SeededRandom;
import io.github.stbench.simulator.places.Door;
import io.github.stbench.simulator.places.FlatFloorDecorFactory;
import io.github.stbench.simulator.places.PosedThing;
import io.github.stbench.simulator.places.SimulatedKind;
import io.github.stbench.simulator.places.SimulatedThing;
import io.github.stbench.simulator.places.ThingFactory;
import io.github.stbench.simulator.rendering.model.Material;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/** Builds a plan's floors, walls, doorways and ceilings. */
final class ApartmentShellBuilder {
    private final ThingFactory factory;
    private final ApartmentMaterials materials;
    private final List<PosedThing> parts = new ArrayList<>();
    private final List<Door> doors = new ArrayList<>();
    private final Map<Room, Material> floors = new LinkedHashMap<>();

    ApartmentShellBuilder(FloorPlan plan, ApartmentMaterials materials, ThingFactory factory, SeededRandom random) {
        this.factory = factory;
        this.materials = materials;
        plan.rooms().forEach(room -> enclose(room, plan.openings()));
        plan.openings().forEach(opening -> frame(opening, random.sign()));
        parts.add(factory.piece(ApartmentFittingKinds.DOOR, materials.wood())
                .at(plan.entrance().moved(Room.LINING + 0.005, 0)));
    }

    List<PosedThing> parts() {
        return List.copyOf(parts);
    }

    List<Door> doors() {
        return List.copyOf(doors);
    }

    /** Most rooms get a rug, and each some marks. */
    List<PosedThing> floorMarks(FlatFloorDecorFactory marks) {
        List<PosedThing> laid = new ArrayList<>();
        floors.forEach((room, floor) -> {
            if (marks.random().chance(0.6)) {
                laid.add(marks.rugIn(room.inside()));
            }
            Stream.generate(() -> marks.markIn(room.inside(), floor, 0.5))
                    .limit(marks.random().count(1, 2))
                    .forEach(laid::add);
        });
        return laid;
    }

    private void enclose(Room room, List<Doorway> openings) {
        FloorRect outline = room.outline();
        FloorRect underfoot =
                outline.atHeight(-ApartmentFittingKinds.FLOOR.size().height());
        Material floor = materials.floor(room.kind());
        floors.put(room, floor);
        parts.add(factory.covering(underfoot, ApartmentFittingKinds.FLOOR, floor));
        parts.add(factory.covering(
                outline.atHeight(Room.HEIGHT), ApartmentFittingKinds.CEILING, Material.WHITE.shade(1.3)));
        parts.add(factory.piece(ApartmentFittingKinds.CEILING_LIGHT, Material.WHITE)
                .at(outline.centre()
                        .atHeight(Room.HEIGHT
                                - ApartmentFittingKinds.CEILING_LIGHT.size().height())));
        Material paint = materials.walls(room.kind());
        outline.sides().forEach(side -> line(side, openings, paint));
    }

    private void line(FloorRect.Side side, List<Doorway> openings, Material paint) {
        UprightPose wall = side.middle();
        FloorRect strip = new FloorRect(wall, 0.01, side.length());
        List<Doorway> gaps = openings.stream()
                .filter(opening -> strip.contains(opening.middle().at()))
                .sorted(Comparator.comparingDouble(
                        opening -> wall.toLocal(opening.middle().at()).y()))
                .toList();
        double from = -side.length() / 2;
        for (Doorway gap : gaps) {
            double start = wall.toLocal(gap.middle().at()).y() - gap.width() / 2;
            span(ApartmentFittingKinds.WALL, paint, wall, from, start);
            from = start + gap.width();
            span(ApartmentFittingKinds.LINTEL, paint, wall.atHeight(Doorway.HEIGHT), start, from);
        }
        span(ApartmentFittingKinds.WALL, paint, wall, from, side.length() / 2);
    }

    private void span(SimulatedKind kind, Material paint, UprightPose wall, double from, double to) {
        parts.add(factory.piece(kind, kind.size().withWidth(to - from), paint)
                .at(wall.moved(Room.LINING / 2, (from + to) / 2)));
    }

    private void frame(Doorway opening, int hingeSide) {
        UprightPose middle = opening.middle();
        double width = opening.width();
        BoxSize post = ApartmentFittingKinds.DOOR_FRAME.size();
        double aside = (width + post.width()) / 2 - 0.005;
        parts.add(factory.piece(ApartmentFittingKinds.DOOR_FRAME, materials.doors())
                .at(middle.moved(0, aside)));
        parts.add(factory.piece(ApartmentFittingKinds.DOOR_FRAME, materials.doors())
                .at(middle.moved(0, -aside)));
        parts.add(factory.piece(
                        ApartmentFittingKinds.DOOR_FRAME,
                        new BoxSize(post.depth(), 2 * aside + post.width(), post.width()),
                        materials.doors())
                .at(middle.atHeight(Doorway.HEIGHT - 0.01)));
        if (opening.hasDoor()) {
            SimulatedThing leaf = factory.piece(
                    ApartmentFittingKinds.DOOR,
                    ApartmentFittingKinds.DOOR.size().withWidth(width - 0.02),
                    materials.doors());
            doors.add(new Door(
                    leaf.at(middle.moved((post.depth() + width) / 2, hingeSide * aside)
                            .turned(90)),
                    leaf.at(hingeSide > 0 ? middle : middle.turned(180)),
                    opening.room().region()));
        }
    }
}
