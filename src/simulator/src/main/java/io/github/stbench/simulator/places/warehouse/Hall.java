package io.github.stbench.simulator.places.warehouse;

import io.github.stbench.questions.chance.Dice;
import io.github.stbench.questions.geometry.Pose;
import io.github.stbench.questions.geometry.Rect;
import io.github.stbench.questions.geometry.Vec2;
import io.github.stbench.simulator.places.Region;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/**
 * A warehouse's floor plan. Every area faces the same way: from the dock's end wall towards the racks.
 *
 * @param store a walled room beside the racks
 * @param crossAisle joins the far ends of the aisles, unless they are dead ends
 * @param gangway a strip across the dock, from which every aisle and station can be reached
 */
record Hall(Rect outline, Region dock, List<Region> aisles, Region store, Optional<Region> crossAisle, Rect gangway) {
    static Hall draw(Dice dice) {
        List<Double> aisleWidths = Stream.generate(() -> dice.between(3, 3.9))
                .limit(dice.count(2, 4))
                .toList();
        double racksWidth = aisleWidths.stream().reduce(0.0, (sum, aisle) -> sum + withRacks(aisle));
        double storeWidth = dice.between(2.8, 3.8);
        double width = racksWidth + storeWidth;
        double dockDepth = dice.between(7.8, 9.8);
        double racksEnd = dockDepth + dice.count(3, 4) * Equipment.RACK.size().width();
        boolean hasCrossAisle = dice.chance(0.5);
        double depth = racksEnd + (hasCrossAisle ? dice.between(2.8, 3.6) : 0);
        double height = dice.between(5.2, 7);
        int storeSide = dice.sign();
        Pose origin = Pose.of(dice.around(20), dice.around(20), 90.0 * dice.count(0, 3));

        List<Region> aisles = new ArrayList<>();
        double edge = -width / 2;
        for (double aisle : aisleWidths) {
            Pose axis = origin.moved(0, storeSide * (edge + withRacks(aisle) / 2));
            aisles.add(new Region(
                    "R" + (aisles.size() + 3), Warehouse.AISLE, Rect.ahead(axis, dockDepth, racksEnd, aisle), height));
            edge += withRacks(aisle);
        }
        Rect store = Rect.ahead(origin.moved(0, storeSide * racksWidth / 2), dockDepth, depth, storeWidth);
        Rect behindRacks = Rect.ahead(origin.moved(0, -storeSide * storeWidth / 2), racksEnd, depth, racksWidth);
        return new Hall(
                Rect.ahead(origin, 0, depth, width),
                new Region("R1", "dock", Rect.ahead(origin, 0, dockDepth, width), height),
                List.copyOf(aisles),
                new Region("R2", "store", store, height),
                hasCrossAisle
                        ? Optional.of(new Region("R" + (aisles.size() + 3), "cross aisle", behindRacks, height))
                        : Optional.empty(),
                new Rect(origin.moved(dockDepth - dice.between(1.3, 2.3), 0), Docking.WAY, width));
    }

    double height() {
        return dock.height();
    }

    List<Region> regions() {
        return Stream.of(List.of(dock, store), aisles, crossAisle.stream().toList())
                .flatMap(List::stream)
                .toList();
    }

    /** In line with each aisle and with the store: one over the dock, one further in. */
    List<Pose> lamps() {
        return Stream.concat(aisles.stream(), Stream.of(store))
                .map(region -> region.area().centre())
                .flatMap(middle -> Stream.of(middle, levelWith(dock.area(), middle)))
                .toList();
    }

    /** The strip that leads straight from a point to the gangway, with room to turn at both ends. */
    Rect wayFrom(Vec2 point) {
        Vec2 junction = levelWith(gangway, new Pose(point, 0, gangway.centre().forward()))
                .at();
        Pose middle = new Pose(point.towards(junction, 0.5), 0, gangway.centre().forward());
        return new Rect(middle, point.distance(junction) + Docking.WAY, Docking.WAY);
    }

    private static Pose levelWith(Rect area, Pose pose) {
        return pose.moved(pose.toLocal(area.centre().at()).x(), 0);
    }

    private static double withRacks(double aisleWidth) {
        return aisleWidth + 2 * Equipment.RACK.size().depth();
    }
}
