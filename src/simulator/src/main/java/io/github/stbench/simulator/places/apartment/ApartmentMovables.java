package io.github.stbench.simulator.places.apartment;

import static io.github.stbench.simulator.places.PlacementHabit.Law.either;
import static io.github.stbench.simulator.places.apartment.FurnitureKinds.BED;
import static io.github.stbench.simulator.places.apartment.FurnitureKinds.COFFEE_TABLE;
import static io.github.stbench.simulator.places.apartment.FurnitureKinds.CONSOLE;
import static io.github.stbench.simulator.places.apartment.FurnitureKinds.COUNTER;
import static io.github.stbench.simulator.places.apartment.FurnitureKinds.DESK;
import static io.github.stbench.simulator.places.apartment.FurnitureKinds.DINING_TABLE;
import static io.github.stbench.simulator.places.apartment.FurnitureKinds.DRESSER;
import static io.github.stbench.simulator.places.apartment.FurnitureKinds.NIGHTSTAND;
import static io.github.stbench.simulator.places.apartment.FurnitureKinds.SHOE_CABINET;
import static io.github.stbench.simulator.places.apartment.FurnitureKinds.SOFA;
import static io.github.stbench.simulator.places.apartment.FurnitureKinds.TV_CONSOLE;
import static io.github.stbench.simulator.places.apartment.FurnitureKinds.WASHER;

import io.github.stbench.questions.geometry.UprightPose;
import io.github.stbench.questions.random.SeededRandom;
import io.github.stbench.questions.things.NamedColour;
import io.github.stbench.simulator.places.Door;
import io.github.stbench.simulator.places.PlacementHabit;
import io.github.stbench.simulator.places.SimulatedKind;
import io.github.stbench.simulator.places.ThingFactory;
import io.github.stbench.simulator.rendering.model.Material;
import java.util.ArrayList;
import java.util.EnumSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;

/** Chooses a home's movable things, and where each tends to be. */
final class ApartmentMovables {
    private static final double DOOR_OPEN_SHARE = 0.7;

    private final ApartmentPlacementRules rules;
    private final ThingFactory factory;
    private final SeededRandom random;
    private final List<PlacementHabit> habits = new ArrayList<>();

    ApartmentMovables(ApartmentPlacementRules rules, ThingFactory factory, SeededRandom random) {
        this.rules = rules;
        this.factory = factory;
        this.random = random;
    }

    /** Large things first, so that they still find room. */
    List<PlacementHabit> habits(List<Door> doors, List<UprightPose> chairs, Material floor) {
        doors.forEach(door -> habits.add(new PlacementHabit(
                door.open().entity(),
                (leaf, scene, coin) -> Optional.of(coin.chance(DOOR_OPEN_SHARE) ? door.open() : door.shut()))));
        NamedColour chairColour = random.pick(ClutterKinds.CHAIR.colours());
        chairs.forEach(pose -> habits.add(
                new PlacementHabit(factory.thing(ClutterKinds.CHAIR, chairColour, random), rules.near(pose))));
        addFloorClutter();
        addTangles();
        addSurfaceClutter();
        addBelongings();
        for (int i = 0; i < 2; i++) {
            habits.add(new PlacementHabit(
                    factory.piece(
                            ClutterKinds.FOOTSTOOL,
                            floor.with(Material.Finish.MATT).varied(random)),
                    rules.onFloorOf(Set.of(RoomKind.LIVING_ROOM, RoomKind.BEDROOM, RoomKind.STUDY))));
        }
        return List.copyOf(habits);
    }

    private void addFloorClutter() {
        for (SimulatedKind kind : List.of(
                ClutterKinds.FLOOR_LAMP,
                ClutterKinds.FLOOR_FAN,
                ClutterKinds.SPACE_HEATER,
                ClutterKinds.YOGA_MAT,
                ClutterKinds.DUMBBELLS)) {
            dropIn(kind, random.chance(0.75) ? 1 : 0, RoomKind.LIVING_ROOM, RoomKind.BEDROOM, RoomKind.STUDY);
        }
        dropIn(ClutterKinds.LAUNDRY_BASKET, 1, RoomKind.BATHROOM, RoomKind.BEDROOM);
        dropIn(ClutterKinds.PEDAL_BIN, 1, RoomKind.KITCHEN);
        dropIn(ClutterKinds.UMBRELLA, random.count(0, 1), RoomKind.HALL, RoomKind.LIVING_ROOM);
    }

    private void addTangles() {
        dropIn(TangleKinds.EXTENSION_CORD, random.count(3, 5), RoomKind.values());
        dropIn(TangleKinds.POWER_STRIP, random.count(3, 5), RoomKind.values());
        dropIn(TangleKinds.CABLE_BUNDLE, random.count(3, 5), RoomKind.values());
        dropIn(TangleKinds.BATH_MAT, 1, RoomKind.BATHROOM);
        dropIn(TangleKinds.CLOTHES_PILE, random.count(1, 2), RoomKind.BATHROOM, RoomKind.BEDROOM);
    }

    private void addSurfaceClutter() {
        for (SimulatedKind kind : List.of(ClutterKinds.STOCK_POT, ClutterKinds.TOASTER, ClutterKinds.KETTLE)) {
            add(kind, random.chance(0.75) ? 1 : 0, rules.on(Set.of(COUNTER)));
        }
        add(ClutterKinds.DESK_LAMP, 1, rules.on(Set.of(DESK, NIGHTSTAND, DRESSER)));
        add(ClutterKinds.SPEAKER, random.count(0, 1), rules.on(Set.of(TV_CONSOLE, DESK, DRESSER)));
    }

    private void addBelongings() {
        PlacementHabit.Law floor = rules.onFloorOf(EnumSet.complementOf(EnumSet.of(RoomKind.BATHROOM)));
        PlacementHabit.Law crockery = rules.mostlyOn(Set.of(COUNTER, DINING_TABLE, COFFEE_TABLE, DESK));
        track(BelongingKinds.BOX, 2, 4, either(0.5, floor, rules.mostlyOn(Set.of(DRESSER, DESK, DINING_TABLE))));
        track(BelongingKinds.BAG, 2, 4, either(0.5, floor, rules.mostlyOn(Set.of(SOFA, BED, DRESSER))));
        track(BelongingKinds.LAPTOP, 1, 1, rules.mostlyOn(Set.of(DESK, DINING_TABLE, COFFEE_TABLE, BED)));
        track(
                BelongingKinds.TOWEL,
                2,
                3,
                either(
                        0.5,
                        rules.onFloorOf(EnumSet.allOf(RoomKind.class)),
                        rules.mostlyOn(Set.of(WASHER, BED, DRESSER, SOFA))));
        track(BelongingKinds.SHOES, 2, 3, either(0.5, floor, rules.on(Set.of(SHOE_CABINET))));
        track(BelongingKinds.PLANT, 1, 1, rules.mostlyOn(Set.of(CONSOLE, DRESSER, TV_CONSOLE, DINING_TABLE)));
        track(BelongingKinds.TOY, 2, 3, either(0.5, floor, rules.mostlyOn(Set.of(COFFEE_TABLE, SOFA, BED))));
        track(BelongingKinds.BOOK, 2, 4, rules.mostlyOn(Set.of(COFFEE_TABLE, NIGHTSTAND, DESK, SOFA, CONSOLE)));
        track(BelongingKinds.PLATE, 1, 2, crockery);
        track(BelongingKinds.BOWL, 1, 2, crockery);
        track(BelongingKinds.MUG, 2, 4, crockery);
        track(BelongingKinds.BOTTLE, 2, 3, crockery);
        track(BelongingKinds.GLASS, 1, 2, crockery);
        track(BelongingKinds.REMOTE, 1, 1, rules.mostlyOn(Set.of(COFFEE_TABLE, TV_CONSOLE, SOFA)));
    }

    private void dropIn(SimulatedKind kind, int count, RoomKind... rooms) {
        add(kind, count, rules.onFloorOf(Set.of(rooms)));
    }

    private void track(SimulatedKind kind, int least, int most, PlacementHabit.Law law) {
        add(kind, random.count(least, most), law);
    }

    /** Each in another colour, while the colours last. */
    private void add(SimulatedKind kind, int count, PlacementHabit.Law law) {
        List<NamedColour> colours = random.shuffled(kind.colours());
        for (int i = 0; i < count; i++) {
            habits.add(new PlacementHabit(factory.thing(kind, colours.get(i % colours.size()), random), law));
        }
    }
}
