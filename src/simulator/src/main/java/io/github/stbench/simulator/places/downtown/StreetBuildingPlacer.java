package io.github.stbench.simulator.places.downtown;

import io.github.stbench.questions.geometry.BoxSize;
import io.github.stbench.questions.geometry.FloorRect;
import io.github.stbench.questions.geometry.UprightPose;
import io.github.stbench.questions.random.SeededRandom;
import io.github.stbench.questions.things.ThingMobility;
import io.github.stbench.simulator.places.PosedThing;
import io.github.stbench.simulator.places.SimulatedKind;
import io.github.stbench.simulator.places.ThingFactory;
import java.util.ArrayList;
import java.util.List;

/** Walls in the open ground with buildings, none of which overlaps another. */
final class StreetBuildingPlacer {
    private static final double SHALLOWEST = 4;
    private static final List<Double> DEPTHS = List.of(15.0, 11.0, 7.0);
    private static final double NARROWEST = 2;

    private final ThingFactory factory;
    private final SeededRandom random;
    private final List<FloorRect> taken;
    private final List<PosedThing> buildings = new ArrayList<>();

    private StreetBuildingPlacer(StreetPlan plan, ThingFactory factory, SeededRandom random) {
        this.factory = factory;
        this.random = random;
        taken = new ArrayList<>(plan.openGround());
    }

    static List<PosedThing> around(StreetPlan plan, ThingFactory factory, SeededRandom random) {
        StreetBuildingPlacer frontages = new StreetBuildingPlacer(plan, factory, random);
        plan.openGround().forEach(area -> area.sides().forEach(frontages::line));
        return List.copyOf(frontages.buildings);
    }

    /** The row runs past both ends of the side, to close the corners. */
    private void line(FloorRect.Side side) {
        var row = new DividedStrip(FloorRect.ahead(side.middle(), -SHALLOWEST, 0, side.length() + 2 * SHALLOWEST));
        for (DividedStrip stretch : row.clearOf(taken)) {
            for (double from = 0; stretch.length() - from > NARROWEST; ) {
                double width = random.between(10, 24);
                double to = stretch.length() - from - width < 8 ? stretch.length() : from + width;
                build(stretch.part(from, to));
                from = to;
            }
        }
    }

    private void build(FloorRect lot) {
        UprightPose front = lot.centre().moved(SHALLOWEST / 2, 0);
        double setback = random.chance(0.4) ? random.between(0.4, 1.5) : 0;
        FloorRect plot = DEPTHS.stream()
                .map(depth -> FloorRect.ahead(front, -depth, -setback, lot.width()))
                .filter(deep -> taken.stream().noneMatch(deep.grown(-0.001)::overlaps))
                .findFirst()
                .orElse(lot);
        taken.add(plot);
        BoxSize size = new BoxSize(plot.depth(), plot.width(), random.logBetween(18.5, 38));
        Facade facade = Facade.draw(random);
        buildings.add(factory.piece(
                        new SimulatedKind("building", ThingMobility.STRUCTURE, size, List.of(), facade), facade.wall())
                .at(plot.centre()));
    }
}
