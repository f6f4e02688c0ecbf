package io.github.stbench.simulator.places.apartment;

import static io.github.stbench.questions.geometry.Vectors.unit;

import io.github.stbench.questions.chance.Dice;
import io.github.stbench.questions.chance.Range;
import io.github.stbench.questions.geometry.Pose;
import io.github.stbench.questions.geometry.Vec2;
import io.github.stbench.questions.things.ThingKind;
import io.github.stbench.simulator.places.Crowd;
import io.github.stbench.simulator.places.Inventory;
import io.github.stbench.simulator.places.Lighting;
import io.github.stbench.simulator.places.Place;
import io.github.stbench.simulator.places.Placement;
import io.github.stbench.simulator.places.Scene;
import io.github.stbench.simulator.places.Site;
import io.github.stbench.simulator.places.Station;
import io.github.stbench.simulator.places.Support;
import io.github.stbench.simulator.rendering.model.Material;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;

/** A furnished home on one floor. */
public final class Apartment implements Place {
    /** From the wall to the middle of a vacuum on its dock. */
    private static final double DOCKED = 0.3;

    @Override
    public String layout() {
        return "apartment_gen";
    }

    @Override
    public double widestPassage() {
        return Architect.ARCH_WIDTH;
    }

    @Override
    public Site draw(Dice dice) {
        Inventory inventory = new Inventory();
        FloorPlan plan = Architect.draw(dice.fork("plan"));
        Decor decor = Decor.draw(dice.fork("decor"));
        Shell shell = new Shell(plan, decor, inventory, dice.fork("shell"));

        List<Placement> fixtures = new ArrayList<>(shell.parts());
        List<Support> supports = new ArrayList<>();
        List<Pose> chairs = new ArrayList<>();
        for (Room room : plan.rooms()) {
            Furnisher furnished = new Furnisher(room, plan, decor, inventory, dice.fork("furniture", room.kind()));
            fixtures.addAll(furnished.pieces());
            chairs.addAll(furnished.chairs());
            for (Placement piece : furnished.pieces()) {
                Furniture.top(piece).ifPresent(top -> supports.add(new Support(piece, top, room.region())));
            }
        }
        Placement dock = inventory
                .piece(Fittings.DOCK, Material.DARK)
                .at(plan.dock().moved(Fittings.DOCK.size().depth() / 2, 0));
        fixtures.add(dock);
        Household household = new Household(new Whereabouts(plan, supports), inventory, dice.fork("household"));
        return new Site(
                plan.rooms().stream().map(Room::region).toList(),
                new Scene(fixtures),
                List.copyOf(supports),
                shell.doors(),
                household.habits(shell.doors(), chairs),
                List.of(new Station("dock", dock, plan.dock().moved(DOCKED, 0))),
                residents(plan, dice.fork("residents")),
                home(plan, dice.fork("home")),
                lighting(plan, dice.fork("light")));
    }

    @Override
    public List<Set<ThingKind>> lookAlikes() {
        return List.of(
                Set.of(Belongings.BOX, Belongings.BAG),
                Set.of(Belongings.BAG, Clutter.LAUNDRY_BASKET),
                Set.of(Belongings.TOY, Belongings.BOX),
                Set.of(Belongings.MUG, Belongings.GLASS, Belongings.BOWL),
                Set.of(Belongings.BOWL, Belongings.PLATE),
                Set.of(Belongings.TOWEL, Belongings.BOOK),
                Set.of(Belongings.TOY, Tangles.CLOTHES_PILE),
                Set.of(Tangles.CABLE_BUNDLE, Tangles.EXTENSION_CORD));
    }

    private static Crowd residents(FloorPlan plan, Dice dice) {
        return new Crowd(
                dice.chance(0.75) ? 2 : 1,
                Crowd.Dress.CASUAL,
                0.9,
                new Range(0.8, 1.2),
                new Range(4, 25),
                plan.rooms().stream().map(Room::outline).toList(),
                plan.openings().stream().map(Opening::threshold).toList(),
                List.of(new Range(0.2, 0.4)));
    }

    /** Near one end of the hall, facing the other. */
    private static Pose home(FloorPlan plan, Dice dice) {
        Pose end = dice.chance(0.5)
                ? plan.entrance()
                : plan.entrance().moved(plan.hallLength(), 0).turned(180);
        return end.moved(dice.between(0.7, 2), 0).turned(dice.around(20));
    }

    private static Lighting lighting(FloorPlan plan, Dice dice) {
        // Off the diagonals, where two walls of a corner would be lit alike.
        Vec2 bearing = Vec2.heading(90.0 * dice.count(0, 3) + dice.around(30));
        return new Lighting(
                unit(bearing.atHeight(dice.between(1, 1.5))),
                plan.rooms().stream()
                        .map(room -> room.outline().centre().at().atHeight(Room.HEIGHT - 0.3))
                        .toList(),
                Material.WHITE);
    }
}
