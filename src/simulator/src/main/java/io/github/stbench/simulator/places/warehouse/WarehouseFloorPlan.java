package io.github.stbench.simulator.places.warehouse;

import io.github.stbench.questions.geometry.FloorRect;
import io.github.stbench.questions.geometry.UprightPose;
import io.github.stbench.questions.geometry.Vec2;
import io.github.stbench.questions.random.SeededRandom;
import io.github.stbench.simulator.places.NamedRegion;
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
record WarehouseFloorPlan(
        FloorRect outline,
        NamedRegion dock,
        List<NamedRegion> aisles,
        NamedRegion store,
        Optional<NamedRegion> crossAisle,
        FloorRect gangway) {
    static WarehouseFloorPlan draw(SeededRandom random) {
        List<Double> aisleWidths = Stream.generate(() -> random.between(3, 3.9))
                .limit(random.count(2, 4))
                .toList();
        double racksWidth = aisleWidths.stream().reduce(0.0, (sum, aisle) -> sum + withRacks(aisle));
        double storeWidth = random.between(2.8, 3.8);
        double width = racksWidth + storeWidth;
        double dockDepth = random.between(7.8, 9.8);
        double racksEnd =
                dockDepth + random.count(3, 4) * FixedEquipmentKinds.RACK.size().width();
        boolean hasCrossAisle = random.chance(0.5);
        double depth = racksEnd + (hasCrossAisle ? random.between(2.8, 3.6) : 0);
        double height = random.between(5.2, 7);
        int storeSide = random.sign();
        UprightPose origin = UprightPose.of(random.around(20), random.around(20), random.around(180));

        List<NamedRegion> aisles = new ArrayList<>();
        double edge = -width / 2;
        for (double aisle : aisleWidths) {
            UprightPose axis = origin.moved(0, storeSide * (edge + withRacks(aisle) / 2));
            aisles.add(new NamedRegion(
                    "R" + (aisles.size() + 3),
                    WarehouseGenerator.AISLE,
                    FloorRect.ahead(axis, dockDepth, racksEnd, aisle),
                    height));
            edge += withRacks(aisle);
        }
        FloorRect store = FloorRect.ahead(origin.moved(0, storeSide * racksWidth / 2), dockDepth, depth, storeWidth);
        FloorRect behindRacks =
                FloorRect.ahead(origin.moved(0, -storeSide * storeWidth / 2), racksEnd, depth, racksWidth);
        return new WarehouseFloorPlan(
                FloorRect.ahead(origin, 0, depth, width),
                new NamedRegion("R1", "dock", FloorRect.ahead(origin, 0, dockDepth, width), height),
                List.copyOf(aisles),
                new NamedRegion("R2", "store", store, height),
                hasCrossAisle
                        ? Optional.of(new NamedRegion("R" + (aisles.size() + 3), "cross aisle", behindRacks, height))
                        : Optional.empty(),
                new FloorRect(origin.moved(dockDepth - random.between(1.3, 2.3), 0), StationStopPoses.WAY, width));
    }

    double height() {
        return dock.height();
    }

    List<NamedRegion> regions() {
        return Stream.of(List.of(dock, store), aisles, crossAisle.stream().toList())
                .flatMap(List::stream)
                .toList();
    }

    /** In line with each aisle and with the store: one over the dock, one further in. */
    List<UprightPose> lamps() {
        return Stream.concat(aisles.stream(), Stream.of(store))
                .map(region -> region.area().centre())
                .flatMap(middle -> Stream.of(middle, levelWith(dock.area(), middle)))
                .toList();
    }

    /** The strip that leads straight from a point to the gangway, with room to turn at both ends. */
    FloorRect wayFrom(Vec2 point) {
        Vec2 junction = levelWith(
                        gangway, new UprightPose(point, 0, gangway.centre().forward()))
                .at();
        UprightPose middle = new UprightPose(
                point.towards(junction, 0.5), 0, gangway.centre().forward());
        return new FloorRect(middle, point.distance(junction) + StationStopPoses.WAY, StationStopPoses.WAY);
    }

    private static UprightPose levelWith(FloorRect area, UprightPose pose) {
        return pose.moved(pose.toLocal(area.centre().at()).x(), 0);
    }

    private static double withRacks(double aisleWidth) {
        return aisleWidth + 2 * FixedEquipmentKinds.RACK.size().depth();
    }
}
