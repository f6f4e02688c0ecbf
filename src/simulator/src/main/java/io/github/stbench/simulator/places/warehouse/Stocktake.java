package io.github.stbench.simulator.places.warehouse;

import io.github.stbench.questions.chance.Dice;
import io.github.stbench.questions.things.Colour;
import io.github.stbench.simulator.places.Entity;
import io.github.stbench.simulator.places.Habit;
import io.github.stbench.simulator.places.Inventory;
import io.github.stbench.simulator.places.Kind;
import java.util.ArrayList;
import java.util.List;

/** Decides what a warehouse holds that can move, and the habits of each thing. */
final class Stocktake {
    private static final double HOUR = 3600;

    /** The chance that a thing takes any colour, even one that makes it another's double. */
    private static final double CARELESS = 0.1;

    private final Whereabouts where;
    private final Inventory inventory;
    private final Dice dice;
    private final List<Habit> habits = new ArrayList<>();

    Stocktake(Whereabouts where, Inventory inventory, Dice dice) {
        this.where = where;
        this.inventory = inventory;
        this.dice = dice;
    }

    /** Large things first, so that they still find room. */
    List<Habit> habits() {
        Habit.Law floor = where.onTheFloor();
        Habit.Law freight = where.asFreight();
        Habit.Law container = where.asContainer();
        add(Trolleys.PALLET_JACK, dice.count(1, 2), HOUR, floor);
        add(Trolleys.ROLL_CAGE, 1, HOUR, floor);
        add(Goods.PALLET, dice.count(3, 4), 2 * HOUR, freight);
        add(Goods.DRUM, dice.count(3, 5), 8 * HOUR, freight);
        add(Goods.SACK, dice.count(3, 4), 8 * HOUR, freight);
        add(Gear.CABLE_REEL, dice.count(2, 3), 8 * HOUR, freight);
        add(Gear.STEP_LADDER, dice.count(2, 3), 3 * HOUR, floor);
        add(Gear.GAS_CYLINDER, dice.count(2, 3), 8 * HOUR, floor);
        add(Gear.TRAFFIC_CONE, dice.count(2, 3), 3 * HOUR, floor);
        add(Goods.BIN, 2, 3 * HOUR, container);
        add(Goods.BOX, 2, 3 * HOUR, container);
        add(Goods.TOTE, 3, 3 * HOUR, container);
        return List.copyOf(habits);
    }

    private void add(Kind kind, int count, double halfLifeS, Habit.Law law) {
        for (int i = 0; i < count; i++) {
            List<Colour> distinct = kind.colours().stream()
                    .filter(colour -> habits.stream().noneMatch(other -> passesFor(other.entity(), kind, colour)))
                    .toList();
            Colour colour = dice.pick(distinct.isEmpty() || dice.chance(CARELESS) ? kind.colours() : distinct);
            habits.add(new Habit(inventory.thing(kind, colour, dice), halfLifeS, law));
        }
    }

    private static boolean passesFor(Entity thing, Kind kind, Colour colour) {
        boolean looksAlike = thing.kind().equals(kind)
                || Goods.LOOK_ALIKES.stream().anyMatch(group -> group.contains(kind) && group.contains(thing.kind()));
        return looksAlike && thing.colour().filter(colour::passesFor).isPresent();
    }
}
