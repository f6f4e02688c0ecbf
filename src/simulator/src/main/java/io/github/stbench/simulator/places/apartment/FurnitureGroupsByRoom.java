package io.github.stbench.simulator.places.apartment;

import static io.github.stbench.simulator.places.apartment.FurnitureGroup.GroupMember.atWall;

import io.github.stbench.questions.geometry.UprightPose;
import io.github.stbench.questions.random.SeededRandom;
import io.github.stbench.simulator.rendering.model.Material;
import java.util.List;

/** The furniture for each kind of room, the most important first. */
final class FurnitureGroupsByRoom {
    private FurnitureGroupsByRoom() {}

    static List<FurnitureGroup> of(RoomKind room, ApartmentMaterials materials, SeededRandom random) {
        Material wood = materials.wood();
        return switch (room) {
            case HALL ->
                List.of(
                        FurnitureGroup.of(FurnitureKinds.CONSOLE, wood),
                        FurnitureGroup.of(FurnitureKinds.SHOE_CABINET, materials.cabinets()));
            case LIVING_ROOM ->
                List.of(
                        lounge(materials, random),
                        FurnitureGroup.of(FurnitureKinds.TV_CONSOLE, wood)
                                .with(atWall(FurnitureKinds.TELEVISION, Material.DARK)
                                        .moved(
                                                0.03,
                                                0,
                                                FurnitureKinds.TV_CONSOLE.size().height())),
                        FurnitureGroup.of(FurnitureKinds.BOOKSHELF, wood),
                        FurnitureGroup.of(FurnitureKinds.ARMCHAIR, materials.fabric()),
                        FurnitureGroup.of(FurnitureKinds.DRESSER, materials.cabinets()));
            case KITCHEN ->
                List.of(
                        worktop(materials, random),
                        FurnitureGroup.of(FurnitureKinds.DINING_TABLE, wood)
                                .withChairs(UprightPose.of(0.7, 0.68, -90), UprightPose.of(0.7, -0.68, 90)),
                        FurnitureGroup.of(FurnitureKinds.FRIDGE, random.chance(0.5) ? Material.STEEL : Material.WHITE),
                        FurnitureGroup.of(FurnitureKinds.COUNTER, materials.cabinets()));
            case BEDROOM ->
                List.of(
                        FurnitureGroup.row(
                                atWall(FurnitureKinds.NIGHTSTAND, wood),
                                atWall(FurnitureKinds.BED, materials.fabric()),
                                atWall(FurnitureKinds.NIGHTSTAND, wood)),
                        FurnitureGroup.of(FurnitureKinds.DRESSER, wood),
                        FurnitureGroup.of(FurnitureKinds.WARDROBE, materials.cabinets()),
                        FurnitureGroup.of(FurnitureKinds.DESK, wood));
            case BATHROOM ->
                List.of(
                        FurnitureGroup.of(FurnitureKinds.TOILET, Material.WHITE),
                        FurnitureGroup.of(FurnitureKinds.VANITY, materials.cabinets()),
                        FurnitureGroup.of(FurnitureKinds.TUB, Material.WHITE),
                        FurnitureGroup.of(FurnitureKinds.WASHER, Material.WHITE));
            case STUDY ->
                List.of(
                        FurnitureGroup.of(FurnitureKinds.DESK, wood)
                                .withChairs(UprightPose.of(0.9, random.sign() * 0.4, 180)),
                        FurnitureGroup.of(FurnitureKinds.BOOKSHELF, wood),
                        FurnitureGroup.of(FurnitureKinds.DRESSER, materials.cabinets()),
                        FurnitureGroup.of(FurnitureKinds.ARMCHAIR, materials.fabric()));
        };
    }

    private static FurnitureGroup lounge(ApartmentMaterials materials, SeededRandom random) {
        FurnitureGroup lounge = FurnitureGroup.of(FurnitureKinds.SOFA, materials.fabric())
                .with(atWall(FurnitureKinds.COFFEE_TABLE, materials.wood())
                        .moved(random.between(1.2, 1.35), random.around(0.3), 0));
        return random.chance(0.7)
                ? lounge.with(atWall(FurnitureKinds.RUG, materials.fabric()).moved(0.6, 0, 0))
                : lounge;
    }

    private static FurnitureGroup worktop(ApartmentMaterials materials, SeededRandom random) {
        return FurnitureGroup.row(random.shuffled(List.of(
                        atWall(FurnitureKinds.COUNTER, materials.cabinets()),
                        atWall(FurnitureKinds.SINK, materials.cabinets()),
                        atWall(FurnitureKinds.STOVE, Material.STEEL)))
                .toArray(FurnitureGroup.GroupMember[]::new));
    }
}
