package io.github.stbench.simulator.places.warehouse;

import io.github.stbench.questions.random.SeededRandom;
import io.github.stbench.simulator.rendering.model.Material;
import io.github.stbench.simulator.rendering.model.SurfacePattern;
import java.util.List;

/**
 * The materials of one warehouse.
 *
 * @param trim for the foot of the walls, the steelwork and the partitions
 * @param lines the paint on the floor
 */
record WarehouseMaterials(
        Material floor,
        Material walls,
        Material trim,
        Material doors,
        Material uprights,
        Material benches,
        Material lines) {
    private static final List<Integer> FLOORS = List.of(0xa3a29d, 0x8f9294, 0xb0aba0, 0x8d9891, 0x98a0a8, 0xa69d92);
    private static final List<Integer> WALLS = List.of(0xdcdcd6, 0xc9ced2, 0xdad3c2, 0xc4cdc6, 0xbfc8d4);
    private static final List<Integer> TRIMS = List.of(0x77808a, 0x6d7f92, 0x74857a, 0x94897a, 0x8a8c8e);
    private static final List<Integer> DOORS = List.of(0xaeb3b8, 0x5d7ea3, 0xa85a4c, 0x6c907c, 0x83888d);
    private static final List<Integer> UPRIGHTS = List.of(0x28508f, 0x28508f, 0x2c6652, 0x6f767d);
    private static final List<Integer> BENCHES = List.of(0x59616b, 0x44587a, 0x9a9fa4, 0x4f6b60);
    private static final List<Integer> LINES = List.of(0xe3bd2d, 0xe3bd2d, 0xeeeeea);

    static WarehouseMaterials draw(SeededRandom random) {
        return new WarehouseMaterials(
                Material.oneOf(FLOORS, random)
                        .with(SurfacePattern.CONCRETE)
                        .with(random.chance(0.6) ? Material.Finish.GLOSSY : Material.Finish.MATT),
                Material.oneOf(WALLS, random)
                        .with(random.chance(0.7) ? SurfacePattern.CORRUGATED : SurfacePattern.CONCRETE),
                Material.oneOf(TRIMS, random),
                Material.oneOf(DOORS, random),
                Material.oneOf(UPRIGHTS, random),
                Material.oneOf(BENCHES, random),
                Material.oneOf(LINES, random));
    }
}
