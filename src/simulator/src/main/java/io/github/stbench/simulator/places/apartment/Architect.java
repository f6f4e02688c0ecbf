package io.github.stbench.simulator.places.apartment;

import io.github.stbench.questions.chance.Dice;
import io.github.stbench.questions.geometry.Pose;
import io.github.stbench.questions.geometry.Rect;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.DoubleStream;
import java.util.stream.Stream;

/** Draws floor plans: four or five rooms, dealt out along both sides of a hall and sometimes across its far end. */
final class Architect {
    private static final double DOOR_TO_CORNER = 0.3;
    static final double ARCH_WIDTH = 1.3;

    private final Dice dice;

    /** The middle of the entrance, facing down the hall. Rooms are laid out in this frame. */
    private final Pose entrance;

    private final double hallWidth;
    private final List<Room> rooms = new ArrayList<>();
    private final List<Opening> openings = new ArrayList<>();

    private record Plot(RoomKind kind, double frontage, double depth) {}

    private Architect(Dice dice) {
        this.dice = dice;
        entrance = Pose.of(dice.between(0, 10), dice.between(0, 10), 90.0 * dice.count(0, 3));
        hallWidth = RoomKind.HALL.depth + dice.between(0, 0.5);
    }

    static FloorPlan draw(Dice dice) {
        return new Architect(dice).plan();
    }

    private FloorPlan plan() {
        List<Plot> plots = plots();
        boolean hasEndRoom = plots.size() == 5 || dice.chance(0.5);
        List<Plot> oneSide = plots.subList(0, 2);
        List<Plot> otherSide = plots.subList(2, plots.size() - (hasEndRoom ? 1 : 0));
        double length = Math.max(frontage(oneSide), frontage(otherSide));
        rooms.add(new Room(RoomKind.HALL, Rect.ahead(entrance, 0, length, hallWidth)));
        int side = dice.sign();
        lineUp(oneSide, side, length);
        lineUp(otherSide, -side, length);
        if (hasEndRoom) {
            Plot plot = plots.get(plots.size() - 1);
            Pose end = entrance.moved(length, 0);
            connect(end, add(plot, end.moved(0, dice.around((plot.frontage - hallWidth) / 2))));
        }
        return new FloorPlan(List.copyOf(rooms), List.copyOf(openings), entrance, length, dock(length));
    }

    /** Anywhere along a side of the hall, between the doorways. */
    private Pose dock(double hallLength) {
        double width = FloorPlan.DOCK_APRON_WIDTH;
        return dice.pick(DoubleStream.iterate(width, along -> along < hallLength - width, along -> along + 0.05)
                .boxed()
                .flatMap(along -> Stream.of(1, -1)
                        .map(side -> entrance.moved(along, side * (hallWidth / 2 - Room.LINING))
                                .turned(-90.0 * side)))
                .filter(wall ->
                        openings.stream().map(Opening::threshold).noneMatch(Rect.ahead(wall, 0, 0.15, width)::overlaps))
                .toList());
    }

    private List<Plot> plots() {
        List<Plot> plots = new ArrayList<>();
        for (RoomKind kind : RoomKind.values()) {
            if (kind != RoomKind.HALL && (kind != RoomKind.STUDY || dice.chance(0.5))) {
                plots.add(new Plot(kind, kind.frontage * dice.between(1, 1.2), kind.depth * dice.between(1, 1.2)));
            }
        }
        return dice.shuffled(plots);
    }

    /** Side 1 is the hall's left and -1 its right. */
    private void lineUp(List<Plot> plots, int side, double hallLength) {
        double start = dice.between(0, hallLength - frontage(plots));
        Plot previous = null;
        for (Plot plot : plots) {
            Pose front = entrance.moved(start + plot.frontage / 2, side * hallWidth / 2)
                    .turned(90.0 * side);
            Room room = add(plot, front);
            connect(front.moved(0, dice.around(plot.frontage / 2 - ARCH_WIDTH / 2 - DOOR_TO_CORNER)), room);
            if (previous != null && !previous.kind.isPrivate() && !plot.kind.isPrivate() && dice.chance(0.7)) {
                double fromHall = dice.between(1, Math.min(previous.depth, plot.depth) - 1);
                openings.add(
                        new Opening(entrance.moved(start, side * (hallWidth / 2 + fromHall)), ARCH_WIDTH, room, false));
            }
            start += plot.frontage;
            previous = plot;
        }
    }

    private Room add(Plot plot, Pose front) {
        Room room = new Room(plot.kind, Rect.ahead(front, 0, plot.depth, plot.frontage));
        rooms.add(room);
        return room;
    }

    private void connect(Pose middle, Room room) {
        boolean hasDoor = room.kind().isPrivate() || dice.chance(0.6);
        openings.add(
                new Opening(middle, hasDoor ? dice.between(0.92, 1.02) : dice.between(1.1, ARCH_WIDTH), room, hasDoor));
    }

    private static double frontage(List<Plot> plots) {
        return plots.stream().map(Plot::frontage).reduce(0.0, Double::sum);
    }
}
