package io.github.stbench.simulator.places.apartment;

import static io.github.stbench.simulator.places.apartment.Furniture.BED;
import static io.github.stbench.simulator.places.apartment.Furniture.COFFEE_TABLE;
import static io.github.stbench.simulator.places.apartment.Furniture.CONSOLE;
import static io.github.stbench.simulator.places.apartment.Furniture.COUNTER;
import static io.github.stbench.simulator.places.apartment.Furniture.DESK;
import static io.github.stbench.simulator.places.apartment.Furniture.DINING_TABLE;
import static io.github.stbench.simulator.places.apartment.Furniture.DRESSER;
import static io.github.stbench.simulator.places.apartment.Furniture.NIGHTSTAND;
import static io.github.stbench.simulator.places.apartment.Furniture.SHOE_CABINET;
import static io.github.stbench.simulator.places.apartment.Furniture.SOFA;
import static io.github.stbench.simulator.places.apartment.Furniture.TV_CONSOLE;
import static io.github.stbench.simulator.places.apartment.Furniture.WASHER;

import io.github.stbench.questions.chance.Dice;
import io.github.stbench.questions.geometry.Pose;
import io.github.stbench.questions.things.Colour;
import io.github.stbench.simulator.places.Door;
import io.github.stbench.simulator.places.Habit;
import io.github.stbench.simulator.places.Inventory;
import io.github.stbench.simulator.places.Kind;
import java.util.ArrayList;
import java.util.EnumSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;

/** Decides what a home holds that can move, and the habits of each thing. */
final class Household {
    private static final double HOUR = 3600;
    private static final double DOOR_HALF_LIFE = 2 * HOUR;
    private static final double TRACKED_HALF_LIFE = 5 * HOUR;
    private static final double CHAIR_HALF_LIFE = 6 * HOUR;
    private static final double FLOOR_CLUTTER_HALF_LIFE = 12 * HOUR;
    private static final double STAYS = Double.POSITIVE_INFINITY;
    private static final double DOOR_OPEN_SHARE = 0.7;

    private final Whereabouts where;
    private final Inventory inventory;
    private final Dice dice;
    private final List<Habit> habits = new ArrayList<>();

    Household(Whereabouts where, Inventory inventory, Dice dice) {
        this.where = where;
        this.inventory = inventory;
        this.dice = dice;
    }

    /** Large things first, so that they still find room. */
    List<Habit> habits(List<Door> doors, List<Pose> chairs) {
        doors.forEach(door -> habits.add(new Habit(
                door.open().entity(),
                DOOR_HALF_LIFE,
                (leaf, scene, coin) -> Optional.of(coin.chance(DOOR_OPEN_SHARE) ? door.open() : door.shut()))));
        Colour chairColour = dice.pick(Clutter.CHAIR.colours());
        chairs.forEach(pose -> habits.add(
                new Habit(inventory.thing(Clutter.CHAIR, chairColour, dice), CHAIR_HALF_LIFE, where.near(pose))));
        addFloorClutter();
        addTangles();
        addSurfaceClutter();
        addBelongings();
        return List.copyOf(habits);
    }

    private void addFloorClutter() {
        Habit.Law living = where.onFloorOf(EnumSet.of(RoomKind.LIVING_ROOM, RoomKind.BEDROOM, RoomKind.STUDY));
        for (Kind kind : List.of(
                Clutter.FLOOR_LAMP, Clutter.FLOOR_FAN, Clutter.SPACE_HEATER, Clutter.YOGA_MAT, Clutter.DUMBBELLS)) {
            add(kind, dice.chance(0.75) ? 1 : 0, FLOOR_CLUTTER_HALF_LIFE, living);
        }
        add(
                Clutter.LAUNDRY_BASKET,
                1,
                FLOOR_CLUTTER_HALF_LIFE,
                where.onFloorOf(EnumSet.of(RoomKind.BATHROOM, RoomKind.BEDROOM)));
        add(Clutter.PEDAL_BIN, 1, FLOOR_CLUTTER_HALF_LIFE, where.onFloorOf(EnumSet.of(RoomKind.KITCHEN)));
        add(
                Clutter.UMBRELLA,
                dice.count(0, 1),
                FLOOR_CLUTTER_HALF_LIFE,
                where.onFloorOf(EnumSet.of(RoomKind.HALL, RoomKind.LIVING_ROOM)));
    }

    private void addTangles() {
        Habit.Law floor = where.onFloorOf(EnumSet.allOf(RoomKind.class));
        add(Tangles.EXTENSION_CORD, dice.count(3, 5), FLOOR_CLUTTER_HALF_LIFE, floor);
        add(Tangles.POWER_STRIP, dice.count(3, 5), FLOOR_CLUTTER_HALF_LIFE, floor);
        add(Tangles.CABLE_BUNDLE, dice.count(3, 5), FLOOR_CLUTTER_HALF_LIFE, floor);
        add(Tangles.BATH_MAT, 1, FLOOR_CLUTTER_HALF_LIFE, where.onFloorOf(EnumSet.of(RoomKind.BATHROOM)));
        add(
                Tangles.CLOTHES_PILE,
                dice.count(1, 2),
                FLOOR_CLUTTER_HALF_LIFE,
                where.onFloorOf(EnumSet.of(RoomKind.BATHROOM, RoomKind.BEDROOM)));
    }

    private void addSurfaceClutter() {
        for (Kind kind : List.of(Clutter.STOCK_POT, Clutter.TOASTER, Clutter.KETTLE)) {
            add(kind, dice.chance(0.75) ? 1 : 0, STAYS, where.on(Set.of(COUNTER)));
        }
        add(Clutter.DESK_LAMP, 1, STAYS, where.on(Set.of(DESK, NIGHTSTAND, DRESSER)));
        add(Clutter.SPEAKER, dice.count(0, 1), STAYS, where.on(Set.of(TV_CONSOLE, DESK, DRESSER)));
    }

    private void addBelongings() {
        Habit.Law floor = where.onFloorOf(EnumSet.complementOf(EnumSet.of(RoomKind.BATHROOM)));
        Habit.Law crockery = where.mostlyOn(Set.of(COUNTER, DINING_TABLE, COFFEE_TABLE, DESK));
        track(Belongings.BOX, 2, 4, Whereabouts.either(floor, where.mostlyOn(Set.of(DRESSER, DESK, DINING_TABLE))));
        track(Belongings.BAG, 2, 4, Whereabouts.either(floor, where.mostlyOn(Set.of(SOFA, BED, DRESSER))));
        track(Belongings.LAPTOP, 1, 1, where.mostlyOn(Set.of(DESK, DINING_TABLE, COFFEE_TABLE, BED)));
        track(
                Belongings.TOWEL,
                2,
                3,
                Whereabouts.either(
                        where.onFloorOf(EnumSet.allOf(RoomKind.class)),
                        where.mostlyOn(Set.of(WASHER, BED, DRESSER, SOFA))));
        track(Belongings.SHOES, 2, 3, Whereabouts.either(floor, where.on(Set.of(SHOE_CABINET))));
        track(Belongings.PLANT, 1, 1, where.mostlyOn(Set.of(CONSOLE, DRESSER, TV_CONSOLE, DINING_TABLE)));
        track(Belongings.TOY, 2, 3, Whereabouts.either(floor, where.mostlyOn(Set.of(COFFEE_TABLE, SOFA, BED))));
        track(Belongings.BOOK, 2, 4, where.mostlyOn(Set.of(COFFEE_TABLE, NIGHTSTAND, DESK, SOFA, CONSOLE)));
        track(Belongings.PLATE, 1, 2, crockery);
        track(Belongings.BOWL, 1, 2, crockery);
        track(Belongings.MUG, 2, 4, crockery);
        track(Belongings.BOTTLE, 2, 3, crockery);
        track(Belongings.GLASS, 1, 2, crockery);
        track(Belongings.REMOTE, 1, 1, where.mostlyOn(Set.of(COFFEE_TABLE, TV_CONSOLE, SOFA)));
    }

    private void track(Kind kind, int least, int most, Habit.Law law) {
        add(kind, dice.count(least, most), TRACKED_HALF_LIFE, law);
    }

    /** Each in another colour, while the colours last. */
    private void add(Kind kind, int count, double halfLifeS, Habit.Law law) {
        List<Colour> colours = dice.shuffled(kind.colours());
        for (int i = 0; i < count; i++) {
            habits.add(new Habit(inventory.thing(kind, colours.get(i % colours.size()), dice), halfLifeS, law));
        }
    }
}
