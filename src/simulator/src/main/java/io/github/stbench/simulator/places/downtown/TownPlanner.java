package io.github.stbench.simulator.places.downtown;

import io.github.stbench.questions.chance.Dice;
import io.github.stbench.questions.geometry.Pose;
import io.github.stbench.questions.geometry.Rect;
import io.github.stbench.simulator.places.Region;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Supplier;

/** Grows a street plan: a high street, a square beside it or at its end, and streets that branch from those before. */
final class TownPlanner {
    private static final List<String> STREET_NAMES = List.of(
            "Mill Street", "Bank Street", "Church Street", "Station Road", "Bridge Street", "Park Lane", "Canal Road");

    private static final double THINNEST_BLOCK = 9;
    private static final double AIRSPACE = 18;
    private static final int TRIES = 60;

    private final Dice dice;
    private final double pavement;
    private final List<String> names;
    private final List<Street> streets = new ArrayList<>();
    private final Region square;

    private TownPlanner(Dice dice) {
        this.dice = dice;
        pavement = dice.between(3, 4);
        names = dice.shuffled(STREET_NAMES);
        Pose middle = Pose.of(dice.around(60), dice.around(60), dice.around(180));
        Rect high = new Rect(middle, dice.between(75, 115), dice.between(18, 30));
        streets.add(new Street(new Region("R1", "High Street", high, AIRSPACE), high.grown(-pavement)));
        square = new Region("R0", "Square", squareOn(high), AIRSPACE);
    }

    static StreetPlan draw(Dice dice) {
        TownPlanner planner = new TownPlanner(dice);
        planner.branch(dice.count(2, 3), () -> planner.streets.get(0));
        planner.branch(dice.count(1, 2), () -> dice.pick(planner.streets));
        return new StreetPlan(List.copyOf(planner.streets), planner.square, planner.pavement);
    }

    private Rect squareOn(Rect street) {
        Rect.Side side = street.sides().get(dice.chance(0.2) ? 0 : 2 + dice.sign());
        double width = dice.between(24, 36);
        Pose mouth = side.middle()
                .moved(0, dice.around(Math.abs(side.length() - width) / 2))
                .turned(180);
        return Rect.ahead(mouth, 0, dice.between(20, 32), width);
    }

    private void branch(int count, Supplier<Street> parents) {
        int wanted = streets.size() + count;
        for (int i = 0; i < TRIES && streets.size() < wanted; i++) {
            Street parent = parents.get();
            Street street = branchOf(parent.area());
            if (leavesRoomForBuildings(street, parent)) {
                streets.add(street);
            }
        }
    }

    /** It starts on the parent's centre line: at the far end, which makes a corner, or on the way there. */
    private Street branchOf(Rect parent) {
        double width = dice.between(15, 24);
        double length = parent.width() / 2 + dice.between(24, 48);
        double lastStart = (parent.depth() - width) / 2;
        boolean atCorner = dice.chance(0.3);
        double slant = !atCorner && dice.chance(0.3) ? dice.sign() * dice.between(15, 30) : 0;
        Pose start = parent.centre()
                .moved(atCorner ? lastStart : dice.around(Math.max(0, lastStart - THINNEST_BLOCK)), 0)
                .turned(90 * dice.sign() + slant);
        return new Street(
                new Region(
                        "R" + (streets.size() + 1),
                        names.get(streets.size()),
                        Rect.ahead(start, 0, length, width),
                        AIRSPACE),
                Rect.ahead(start, 0, length - pavement, width - 2 * pavement));
    }

    /** Streets may face each other across their parent, so only the part beyond it counts. */
    private boolean leavesRoomForBuildings(Street street, Street parent) {
        Rect area = street.area();
        double inParent = parent.area().width() / 2 + THINNEST_BLOCK;
        Rect block = Rect.ahead(area.centre(), inParent - area.depth() / 2, area.depth() / 2, area.width())
                .grown(THINNEST_BLOCK);
        return !block.overlaps(square.area())
                && streets.stream()
                        .filter(other -> !other.equals(parent))
                        .noneMatch(other -> other.area().overlaps(block));
    }
}
