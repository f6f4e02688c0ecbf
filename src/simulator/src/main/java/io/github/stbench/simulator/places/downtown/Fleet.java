package io.github.stbench.simulator.places.downtown;

import io.github.stbench.questions.chance.Dice;
import io.github.stbench.questions.things.Colour;
import io.github.stbench.simulator.places.Habit;
import io.github.stbench.simulator.places.Inventory;
import io.github.stbench.simulator.places.Kind;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** Decides what is parked in a town, in which colours, and the habits of each thing. */
final class Fleet {
    static final List<Kind> ROAD_VEHICLES = List.of(Vehicles.BOX_TRUCK, Vehicles.VAN, Vehicles.PICKUP, Vehicles.CAR);
    static final List<Kind> BINS = List.of(Equipment.SKIP, Equipment.DUMPSTER);

    private static final double HOUR = 3600;
    private static final double VEHICLE_HALF_LIFE = HOUR;
    private static final double CART_HALF_LIFE = 6 * HOUR;
    private static final double HIRED_HALF_LIFE = 48 * HOUR;

    private final Inventory inventory;
    private final Dice dice;
    private final List<Habit> habits = new ArrayList<>();

    /** Long things first, so that they still find room. */
    Fleet(Parking parking, Inventory inventory, Dice dice) {
        this.inventory = inventory;
        this.dice = dice;
        Habit.Law loading = parking.atKerb(Markings.LOADING_ZONE);
        Habit.Law bay = parking.atKerb(Markings.PARKING_BAY);
        Habit.Law kerb = parking.atKerb(Markings.PARKING_BAY, Markings.LOADING_ZONE);
        add(Vehicles.BUS, dice.count(1, 2), VEHICLE_HALF_LIFE, loading);
        add(Vehicles.BOX_TRUCK, 2, VEHICLE_HALF_LIFE, loading);
        add(Vehicles.VAN, 2, VEHICLE_HALF_LIFE, kerb);
        add(Vehicles.PICKUP, 2, VEHICLE_HALF_LIFE, bay);
        add(Vehicles.CAR, dice.count(3, 4), VEHICLE_HALF_LIFE, bay);
        add(Equipment.SHIPPING_CONTAINER, 2, HIRED_HALF_LIFE, kerb);
        add(Equipment.EXCAVATOR, dice.count(2, 3), HIRED_HALF_LIFE, kerb);
        add(Equipment.SKIP, dice.count(3, 4), HIRED_HALF_LIFE, kerb);
        add(Equipment.DUMPSTER, 3, HIRED_HALF_LIFE, parking.offRoad());
        add(Equipment.FOOD_CART, dice.count(3, 5), CART_HALF_LIFE, parking.offRoad());
        add(Equipment.PORTABLE_TOILET, dice.count(3, 5), HIRED_HALF_LIFE, parking.offRoad());
    }

    List<Habit> habits() {
        return List.copyOf(habits);
    }

    /** Each in the colour that is so far the rarest among its look-alikes, so that most can be named. */
    private void add(Kind kind, int count, double halfLifeS, Habit.Law law) {
        List<Kind> alike = Stream.of(ROAD_VEHICLES, BINS)
                .filter(group -> group.contains(kind))
                .findFirst()
                .orElse(List.of(kind));
        for (int i = 0; i < count; i++) {
            Colour rarest = Collections.min(
                    dice.shuffled(kind.colours()), Comparator.comparingLong(colour -> painted(alike, colour)));
            habits.add(new Habit(inventory.thing(kind, rarest, dice), halfLifeS, law));
        }
    }

    private long painted(List<Kind> kinds, Colour colour) {
        return habits.stream()
                .map(Habit::entity)
                .filter(thing -> kinds.contains(thing.kind()) && thing.colour().equals(Optional.of(colour)))
                .count();
    }
}
