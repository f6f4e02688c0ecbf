package io.github.stbench.simulator.places.warehouse;

import io.github.stbench.questions.random.SeededRandom;
import io.github.stbench.questions.things.NamedColour;
import io.github.stbench.simulator.places.PlacementHabit;
import io.github.stbench.simulator.places.SimulatedKind;
import io.github.stbench.simulator.places.SimulatedThing;
import io.github.stbench.simulator.places.ThingFactory;
import io.github.stbench.simulator.rendering.model.Material;
import java.util.ArrayList;
import java.util.List;

/** Decides what a warehouse holds that can move, and the habits of each thing. */
final class WarehouseMovables {

    /** The chance that a thing takes any colour, even one that makes it another's double. */
    private static final double CARELESS = 0.1;

    private final WarehousePlacementRules rules;
    private final ThingFactory factory;
    private final SeededRandom random;
    private final List<PlacementHabit> habits = new ArrayList<>();

    WarehouseMovables(WarehousePlacementRules rules, ThingFactory factory, SeededRandom random) {
        this.rules = rules;
        this.factory = factory;
        this.random = random;
    }

    /** Large things first, so that they still find room. */
    List<PlacementHabit> habits(Material concrete) {
        PlacementHabit.Law floor = rules.onTheFloor();
        PlacementHabit.Law freight = rules.asFreight();
        PlacementHabit.Law container = rules.asContainer();
        add(TrolleyKinds.PALLET_JACK, random.count(1, 2), floor);
        add(TrolleyKinds.ROLL_CAGE, 1, floor);
        add(FreightKinds.PALLET, random.count(3, 4), freight);
        add(FreightKinds.DRUM, random.count(3, 5), freight);
        add(FreightKinds.SACK, random.count(3, 4), freight);
        add(MaintenanceGearKinds.CABLE_REEL, random.count(2, 3), freight);
        add(MaintenanceGearKinds.STEP_LADDER, random.count(2, 3), floor);
        add(MaintenanceGearKinds.GAS_CYLINDER, random.count(2, 3), floor);
        add(MaintenanceGearKinds.TRAFFIC_CONE, random.count(2, 3), floor);
        add(FreightKinds.BIN, 2, container);
        add(FreightKinds.BOX, 2, container);
        add(FreightKinds.TOTE, 3, container);
        for (int i = 0; i < 2; i++) {
            habits.add(new PlacementHabit(
                    factory.piece(
                            TrolleyKinds.BALLAST_BLOCK,
                            concrete.with(Material.Finish.MATT).varied(random)),
                    floor));
        }
        return List.copyOf(habits);
    }

    private void add(SimulatedKind kind, int count, PlacementHabit.Law law) {
        for (int i = 0; i < count; i++) {
            List<NamedColour> distinct = kind.colours().stream()
                    .filter(colour -> habits.stream().noneMatch(other -> passesFor(other.entity(), kind, colour)))
                    .toList();
            NamedColour colour = random.pick(distinct.isEmpty() || random.chance(CARELESS) ? kind.colours() : distinct);
            habits.add(new PlacementHabit(factory.thing(kind, colour, random), law));
        }
    }

    private static boolean passesFor(SimulatedThing thing, SimulatedKind kind, NamedColour colour) {
        boolean looksAlike = thing.kind().equals(kind)
                || FreightKinds.LOOK_ALIKES.stream()
                        .anyMatch(group -> group.contains(kind) && group.contains(thing.kind()));
        return looksAlike && thing.colour().filter(colour::passesFor).isPresent();
    }
}
