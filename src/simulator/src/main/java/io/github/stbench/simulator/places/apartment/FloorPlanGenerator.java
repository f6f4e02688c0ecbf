package io.github.stbench.simulator.places.apartment;

import io.github.stbench.questions.geometry.FloorRect;
import io.github.stbench.questions.geometry.UprightPose;
import io.github.stbench.questions.random.SeededRandom;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.DoubleStream;
import java.util.stream.Stream;

/** Draws floor plans: four or five rooms, dealt out along both sides of a hall and sometimes across its far end. */
final class FloorPlanGenerator {
    private static final double DOOR_TO_CORNER = 0.3;
    static final double ARCH_WIDTH = 1.3;

    private final SeededRandom random;

    /** The middle of the entrance, facing down the hall. Rooms are laid out in this frame. */
    private final UprightPose entrance;

    private final double hallWidth;
    private final List<Room> rooms = new ArrayList<>();
    private final List<Doorway> openings = new ArrayList<>();

    private record Plot(RoomKind kind, double frontage, double depth) {}

    private FloorPlanGenerator(SeededRandom random, double turnDeg) {
        this.random = random;
        entrance = UprightPose.of(random.between(0, 10), random.between(0, 10), 90.0 * random.count(0, 3) + turnDeg);
        hallWidth = RoomKind.HALL.depth + random.between(0, 0.5);
    }

    /** The walls run at {@code turnDeg} to the map's axes. */
    static FloorPlan draw(SeededRandom random, double turnDeg) {
        return new FloorPlanGenerator(random, turnDeg).plan();
    }

    private FloorPlan plan() {
        List<Plot> plots = plots();
        boolean hasEndRoom = plots.size() == 5 || random.chance(0.5);
        List<Plot> oneSide = plots.subList(0, 2);
        List<Plot> otherSide = plots.subList(2, plots.size() - (hasEndRoom ? 1 : 0));
        double length = Math.max(frontage(oneSide), frontage(otherSide));
        rooms.add(new Room(RoomKind.HALL, FloorRect.ahead(entrance, 0, length, hallWidth)));
        int side = random.sign();
        lineUp(oneSide, side, length);
        lineUp(otherSide, -side, length);
        if (hasEndRoom) {
            Plot plot = plots.get(plots.size() - 1);
            UprightPose end = entrance.moved(length, 0);
            connect(end, add(plot, end.moved(0, random.around((plot.frontage - hallWidth) / 2))));
        }
        return new FloorPlan(List.copyOf(rooms), List.copyOf(openings), entrance, length, dock(length));
    }

    /** Anywhere along a side of the hall, between the doorways. */
    private UprightPose dock(double hallLength) {
        double width = FloorPlan.DOCK_APRON_WIDTH;
        return random.pick(DoubleStream.iterate(width, along -> along < hallLength - width, along -> along + 0.05)
                .boxed()
                .flatMap(along -> Stream.of(1, -1)
                        .map(side -> entrance.moved(along, side * (hallWidth / 2 - Room.LINING))
                                .turned(-90.0 * side)))
                .filter(wall -> openings.stream()
                        .map(Doorway::threshold)
                        .noneMatch(FloorRect.ahead(wall, 0, 0.15, width)::overlaps))
                .toList());
    }

    private List<Plot> plots() {
        List<Plot> plots = new ArrayList<>();
        for (RoomKind kind : RoomKind.values()) {
            if (kind != RoomKind.HALL && (kind != RoomKind.STUDY || random.chance(0.5))) {
                plots.add(new Plot(kind, kind.frontage * random.between(1, 1.2), kind.depth * random.between(1, 1.2)));
            }
        }
        return random.shuffled(plots);
    }

    /** Side 1 is the hall's left and -1 its right. */
    private void lineUp(List<Plot> plots, int side, double hallLength) {
        double start = random.between(0, hallLength - frontage(plots));
        Plot previous = null;
        for (Plot plot : plots) {
            UprightPose front = entrance.moved(start + plot.frontage / 2, side * hallWidth / 2)
                    .turned(90.0 * side);
            Room room = add(plot, front);
            connect(front.moved(0, random.around(plot.frontage / 2 - ARCH_WIDTH / 2 - DOOR_TO_CORNER)), room);
            if (previous != null && !previous.kind.isPrivate() && !plot.kind.isPrivate() && random.chance(0.7)) {
                double fromHall = random.between(1, Math.min(previous.depth, plot.depth) - 1);
                openings.add(
                        new Doorway(entrance.moved(start, side * (hallWidth / 2 + fromHall)), ARCH_WIDTH, room, false));
            }
            start += plot.frontage;
            previous = plot;
        }
    }

    private Room add(Plot plot, UprightPose front) {
        Room room = new Room(plot.kind, FloorRect.ahead(front, 0, plot.depth, plot.frontage));
        rooms.add(room);
        return room;
    }

    private void connect(UprightPose middle, Room room) {
        boolean hasDoor = room.kind().isPrivate() || random.chance(0.6);
        openings.add(new Doorway(
                middle, hasDoor ? random.between(0.92, 1.02) : random.between(1.1, ARCH_WIDTH), room, hasDoor));
    }

    private static double frontage(List<Plot> plots) {
        return plots.stream().map(Plot::frontage).reduce(0.0, Double::sum);
    }
}
