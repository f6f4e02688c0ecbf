package io.github.stbench.simulator.places.apartment;

import static io.github.stbench.simulator.places.apartment.Grouping.Part.atWall;

import io.github.stbench.questions.chance.Dice;
import io.github.stbench.questions.geometry.Pose;
import io.github.stbench.simulator.rendering.model.Material;
import java.util.List;

/** What each kind of room would like to hold, the most wanted first. */
final class Groupings {
    private Groupings() {}

    static List<Grouping> of(RoomKind room, Decor decor, Dice dice) {
        Material wood = decor.wood();
        return switch (room) {
            case HALL ->
                List.of(Grouping.of(Furniture.CONSOLE, wood), Grouping.of(Furniture.SHOE_CABINET, decor.cabinets()));
            case LIVING_ROOM ->
                List.of(
                        lounge(decor, dice),
                        Grouping.of(Furniture.TV_CONSOLE, wood)
                                .with(atWall(Furniture.TELEVISION, Material.DARK)
                                        .moved(
                                                0.03,
                                                0,
                                                Furniture.TV_CONSOLE.size().height())),
                        Grouping.of(Furniture.BOOKSHELF, wood),
                        Grouping.of(Furniture.ARMCHAIR, decor.fabric()),
                        Grouping.of(Furniture.DRESSER, decor.cabinets()));
            case KITCHEN ->
                List.of(
                        worktop(decor, dice),
                        Grouping.of(Furniture.DINING_TABLE, wood)
                                .withChairs(Pose.of(0.7, 0.68, -90), Pose.of(0.7, -0.68, 90)),
                        Grouping.of(Furniture.FRIDGE, dice.chance(0.5) ? Material.STEEL : Material.WHITE),
                        Grouping.of(Furniture.COUNTER, decor.cabinets()));
            case BEDROOM ->
                List.of(
                        Grouping.row(
                                atWall(Furniture.NIGHTSTAND, wood),
                                atWall(Furniture.BED, decor.fabric()),
                                atWall(Furniture.NIGHTSTAND, wood)),
                        Grouping.of(Furniture.DRESSER, wood),
                        Grouping.of(Furniture.WARDROBE, decor.cabinets()),
                        Grouping.of(Furniture.DESK, wood));
            case BATHROOM ->
                List.of(
                        Grouping.of(Furniture.TOILET, Material.WHITE),
                        Grouping.of(Furniture.VANITY, decor.cabinets()),
                        Grouping.of(Furniture.TUB, Material.WHITE),
                        Grouping.of(Furniture.WASHER, Material.WHITE));
            case STUDY ->
                List.of(
                        Grouping.of(Furniture.DESK, wood).withChairs(Pose.of(0.9, dice.sign() * 0.4, 180)),
                        Grouping.of(Furniture.BOOKSHELF, wood),
                        Grouping.of(Furniture.DRESSER, decor.cabinets()),
                        Grouping.of(Furniture.ARMCHAIR, decor.fabric()));
        };
    }

    private static Grouping lounge(Decor decor, Dice dice) {
        Grouping lounge = Grouping.of(Furniture.SOFA, decor.fabric())
                .with(atWall(Furniture.COFFEE_TABLE, decor.wood()).moved(dice.between(1.2, 1.35), dice.around(0.3), 0));
        return dice.chance(0.7)
                ? lounge.with(atWall(Furniture.RUG, decor.fabric()).moved(0.6, 0, 0))
                : lounge;
    }

    private static Grouping worktop(Decor decor, Dice dice) {
        return Grouping.row(dice.shuffled(List.of(
                        atWall(Furniture.COUNTER, decor.cabinets()),
                        atWall(Furniture.SINK, decor.cabinets()),
                        atWall(Furniture.STOVE, Material.STEEL)))
                .toArray(Grouping.Part[]::new));
    }
}
