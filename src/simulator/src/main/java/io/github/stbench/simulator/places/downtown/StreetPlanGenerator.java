package io.github.stbench.simulator.places.downtown;

import io.github.stbench.questions.geometry.FloorRect;
import io.github.stbench.questions.geometry.UprightPose;
import io.github.stbench.questions.random.SeededRandom;
import io.github.stbench.simulator.places.NamedRegion;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Supplier;

/** Grows a street plan: a high street, a square beside it or at its end, and streets that branch from those before. */
final class StreetPlanGenerator {
    private static final List<String> STREET_NAMES = List.of(
            "Mill Street", "Bank Street", "Church Street", "Station Road", "Bridge Street", "Park Lane", "Canal Road");

    private static final double THINNEST_BLOCK = 9;
    private static final double AIRSPACE = 18;
    private static final int TRIES = 60;

    private final SeededRandom random;
    private final double pavement;
    private final List<String> names;
    private final List<Street> streets = new ArrayList<>();
    private final NamedRegion square;

    private StreetPlanGenerator(SeededRandom random) {
        this.random = random;
        pavement = random.between(3, 4);
        names = random.shuffled(STREET_NAMES);
        UprightPose middle = UprightPose.of(random.around(60), random.around(60), random.around(180));
        FloorRect high = new FloorRect(middle, random.between(75, 115), random.between(18, 30));
        streets.add(new Street(new NamedRegion("R1", "High Street", high, AIRSPACE), high.grown(-pavement)));
        square = new NamedRegion("R0", "Square", squareOn(high), AIRSPACE);
    }

    static StreetPlan draw(SeededRandom random) {
        StreetPlanGenerator generator = new StreetPlanGenerator(random);
        generator.branch(random.count(2, 3), () -> generator.streets.get(0));
        generator.branch(random.count(1, 2), () -> random.pick(generator.streets));
        return new StreetPlan(List.copyOf(generator.streets), generator.square, generator.pavement);
    }

    private FloorRect squareOn(FloorRect street) {
        FloorRect.Side side = street.sides().get(random.chance(0.2) ? 0 : 2 + random.sign());
        double width = random.between(24, 36);
        UprightPose mouth = side.middle()
                .moved(0, random.around(Math.abs(side.length() - width) / 2))
                .turned(180);
        return FloorRect.ahead(mouth, 0, random.between(20, 32), width);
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
    private Street branchOf(FloorRect parent) {
        double width = random.between(15, 24);
        double length = parent.width() / 2 + random.between(24, 48);
        double lastStart = (parent.depth() - width) / 2;
        boolean atCorner = random.chance(0.3);
        double slant = !atCorner && random.chance(0.3) ? random.sign() * random.between(15, 30) : 0;
        UprightPose start = parent.centre()
                .moved(atCorner ? lastStart : random.around(Math.max(0, lastStart - THINNEST_BLOCK)), 0)
                .turned(90 * random.sign() + slant);
        return new Street(
                new NamedRegion(
                        "R" + (streets.size() + 1),
                        names.get(streets.size()),
                        FloorRect.ahead(start, 0, length, width),
                        AIRSPACE),
                FloorRect.ahead(start, 0, length - pavement, width - 2 * pavement));
    }

    /** Streets may face each other across their parent, so only the part beyond it counts. */
    private boolean leavesRoomForBuildings(Street street, Street parent) {
        FloorRect area = street.area();
        double inParent = parent.area().width() / 2 + THINNEST_BLOCK;
        FloorRect block = FloorRect.ahead(area.centre(), inParent - area.depth() / 2, area.depth() / 2, area.width())
                .grown(THINNEST_BLOCK);
        return !block.overlaps(square.area())
                && streets.stream()
                        .filter(other -> !other.equals(parent))
                        .noneMatch(other -> other.area().overlaps(block));
    }
}
