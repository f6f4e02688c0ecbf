package io.github.stbench.simulator.places.downtown;

import io.github.stbench.questions.chance.Dice;
import io.github.stbench.questions.geometry.Pose;
import io.github.stbench.questions.geometry.Rect;
import io.github.stbench.questions.geometry.Size;
import io.github.stbench.questions.things.Role;
import io.github.stbench.simulator.places.Inventory;
import io.github.stbench.simulator.places.Kind;
import io.github.stbench.simulator.places.Placement;
import java.util.ArrayList;
import java.util.List;

/** Walls in the open ground with buildings, none of which overlaps another. */
final class Frontages {
    private static final double SHALLOWEST = 4;
    private static final List<Double> DEPTHS = List.of(15.0, 11.0, 7.0);
    private static final double NARROWEST = 2;

    private final Inventory inventory;
    private final Dice dice;
    private final List<Rect> taken;
    private final List<Placement> buildings = new ArrayList<>();

    private Frontages(StreetPlan plan, Inventory inventory, Dice dice) {
        this.inventory = inventory;
        this.dice = dice;
        taken = new ArrayList<>(plan.openGround());
    }

    static List<Placement> around(StreetPlan plan, Inventory inventory, Dice dice) {
        Frontages frontages = new Frontages(plan, inventory, dice);
        plan.openGround().forEach(area -> area.sides().forEach(frontages::line));
        return List.copyOf(frontages.buildings);
    }

    /** The row runs past both ends of the side, to close the corners. */
    private void line(Rect.Side side) {
        Strip row = new Strip(Rect.ahead(side.middle(), -SHALLOWEST, 0, side.length() + 2 * SHALLOWEST));
        for (Strip stretch : row.clearOf(taken)) {
            for (double from = 0; stretch.length() - from > NARROWEST; ) {
                double width = dice.between(10, 24);
                double to = stretch.length() - from - width < 8 ? stretch.length() : from + width;
                build(stretch.part(from, to));
                from = to;
            }
        }
    }

    private void build(Rect lot) {
        Pose front = lot.centre().moved(SHALLOWEST / 2, 0);
        double setback = dice.chance(0.4) ? dice.between(0.4, 1.5) : 0;
        Rect plot = DEPTHS.stream()
                .map(depth -> Rect.ahead(front, -depth, -setback, lot.width()))
                .filter(deep -> taken.stream().noneMatch(deep.grown(-0.001)::overlaps))
                .findFirst()
                .orElse(lot);
        taken.add(plot);
        Size size = new Size(plot.depth(), plot.width(), dice.logBetween(18.5, 38));
        Facade facade = Facade.draw(dice);
        buildings.add(inventory
                .piece(new Kind("building", Role.STRUCTURE, size, List.of(), facade), facade.wall())
                .at(plot.centre()));
    }
}
