package io.github.stbench.simulator.places.downtown;

import io.github.stbench.questions.random.SeededRandom;
import io.github.stbench.questions.things.NamedColour;
import io.github.stbench.simulator.places.PlacementHabit;
import io.github.stbench.simulator.places.SimulatedKind;
import io.github.stbench.simulator.places.ThingFactory;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** Decides what is parked in a town, in which colours, and the habits of each thing. */
final class DowntownMovablesGenerator {
    static final List<SimulatedKind> ROAD_VEHICLES =
            List.of(VehicleKinds.BOX_TRUCK, VehicleKinds.VAN, VehicleKinds.PICKUP, VehicleKinds.CAR);
    static final List<SimulatedKind> BINS = List.of(StreetEquipmentKinds.SKIP, StreetEquipmentKinds.DUMPSTER);

    private final ThingFactory factory;
    private final SeededRandom random;
    private final List<PlacementHabit> habits = new ArrayList<>();

    /** Long things first, so that they still find room. */
    DowntownMovablesGenerator(DowntownPlacementRules rules, ThingFactory factory, SeededRandom random) {
        this.factory = factory;
        this.random = random;
        PlacementHabit.Law loading = rules.atKerb(RoadMarkingKinds.LOADING_ZONE);
        PlacementHabit.Law bay = rules.atKerb(RoadMarkingKinds.PARKING_BAY);
        PlacementHabit.Law kerb = rules.atKerb(RoadMarkingKinds.PARKING_BAY, RoadMarkingKinds.LOADING_ZONE);
        add(VehicleKinds.BUS, random.count(1, 2), loading);
        add(VehicleKinds.BOX_TRUCK, 2, loading);
        add(VehicleKinds.VAN, 2, kerb);
        add(VehicleKinds.PICKUP, 2, bay);
        add(VehicleKinds.CAR, random.count(3, 4), bay);
        add(StreetEquipmentKinds.SHIPPING_CONTAINER, 2, kerb);
        add(StreetEquipmentKinds.EXCAVATOR, random.count(2, 3), kerb);
        add(StreetEquipmentKinds.SKIP, random.count(3, 4), kerb);
        add(StreetEquipmentKinds.DUMPSTER, 3, rules.offRoad());
        add(StreetEquipmentKinds.FOOD_CART, random.count(3, 5), rules.offRoad());
        add(StreetEquipmentKinds.PORTABLE_TOILET, random.count(3, 5), rules.offRoad());
    }

    List<PlacementHabit> habits() {
        return List.copyOf(habits);
    }

    /** Each in the colour that is so far the rarest among its look-alikes, so that most can be named. */
    private void add(SimulatedKind kind, int count, PlacementHabit.Law law) {
        List<SimulatedKind> alike = Stream.of(ROAD_VEHICLES, BINS)
                .filter(group -> group.contains(kind))
                .findFirst()
                .orElse(List.of(kind));
        for (int i = 0; i < count; i++) {
            NamedColour rarest = Collections.min(
                    random.shuffled(kind.colours()), Comparator.comparingLong(colour -> painted(alike, colour)));
            habits.add(new PlacementHabit(factory.thing(kind, rarest, random), law));
        }
    }

    private long painted(List<SimulatedKind> kinds, NamedColour colour) {
        return habits.stream()
                .map(PlacementHabit::entity)
                .filter(thing -> kinds.contains(thing.kind()) && thing.colour().equals(Optional.of(colour)))
                .count();
    }
}
