package io.github.stbench.simulator.places.apartment;

import io.github.stbench.questions.random.SeededRandom;
import io.github.stbench.simulator.rendering.model.Material;
import io.github.stbench.simulator.rendering.model.SurfacePattern;
import java.util.List;

/** The materials of one home. */
record ApartmentMaterials(
        Material boards, Material tiles, Material wood, Material cabinets, Material doors, SeededRandom random) {
    private static final List<Integer> BOARDS = List.of(0xb98f5f, 0x9a6f48, 0xc9ad84, 0x7d5a3e, 0xa39483);
    private static final List<Integer> TILES = List.of(0xd5d0c4, 0x9aa0a3, 0xb88a6c, 0xb9c2bd, 0x7f8488);
    private static final List<Integer> CARPETS = List.of(0xb0a590, 0x8d949c, 0x98a08c, 0xa8948c);
    private static final List<Integer> WALLS =
            List.of(0xe9e4d8, 0xeeeeea, 0xcbd8de, 0xd2dbc8, 0xe8d8c4, 0xd6d4d6, 0xe4cfca);
    private static final List<Integer> WOODS = List.of(0xc7a273, 0x8c613c, 0x6b4a33, 0xd8c3a0, 0xa9784a);
    private static final List<Integer> CABINETS = List.of(0xe8e7e2, 0x8fa396, 0x55667a, 0xcfc6b4, 0x6d7073);
    private static final List<Integer> FABRICS =
            List.of(0x6d7f94, 0x8b8d8f, 0x9c6a5a, 0x6f8a78, 0xb8a98c, 0x7c6a86, 0xb39a5e, 0x4f7c82);

    static ApartmentMaterials draw(SeededRandom random) {
        Material wood = Material.oneOf(WOODS, random).with(SurfacePattern.WOOD);
        return new ApartmentMaterials(
                Material.oneOf(BOARDS, random)
                        .with(random.chance(0.7) ? SurfacePattern.PLANKS : SurfacePattern.PARQUET)
                        .with(random.fork("varnish").chance(0.6) ? Material.Finish.GLOSSY : Material.Finish.MATT),
                Material.oneOf(TILES, random).with(SurfacePattern.TILES).with(Material.Finish.GLOSSY),
                wood,
                Material.oneOf(CABINETS, random),
                random.chance(0.6) ? Material.WHITE : wood,
                random);
    }

    Material floor(RoomKind room) {
        return switch (room) {
            case BATHROOM -> Material.oneOf(TILES, random).with(SurfacePattern.TILES);
            case KITCHEN -> random.chance(0.7) ? tiles : boards;
            case BEDROOM, STUDY ->
                random.chance(0.4) ? Material.oneOf(CARPETS, random).with(SurfacePattern.CARPET) : boards;
            case HALL, LIVING_ROOM -> boards;
        };
    }

    Material walls(RoomKind room) {
        return Material.oneOf(WALLS, random)
                .with(room == RoomKind.BATHROOM ? SurfacePattern.TILES : SurfacePattern.PLASTER);
    }

    /** Each call draws a new one. */
    Material fabric() {
        return Material.oneOf(FABRICS, random).with(SurfacePattern.FABRIC);
    }
}
