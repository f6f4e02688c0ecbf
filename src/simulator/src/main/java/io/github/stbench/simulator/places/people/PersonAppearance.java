package io.github.stbench.simulator.places.people;

import io.github.stbench.questions.random.SeededRandom;
import io.github.stbench.simulator.places.CrowdSpec;
import io.github.stbench.simulator.rendering.model.Material;
import io.github.stbench.simulator.rendering.model.SurfacePattern;
import java.util.List;
import java.util.Optional;

/**
 * What tells one person from another.
 *
 * @param vest worn over the top, with reflective bands
 */
record PersonAppearance(
        Material skin,
        Material hair,
        boolean hasLongHair,
        Material top,
        boolean hasLongSleeves,
        Material trousers,
        Material shoes,
        Optional<Material> vest) {
    private static final List<Integer> SKINS = List.of(0xf0c8a8, 0xdcab84, 0xbd8760, 0x8f5f40, 0x66422e);
    private static final List<Integer> HAIR = List.of(0x201a17, 0x3d2a1e, 0x6b4526, 0xb8955a, 0x9a9894);
    private static final List<Integer> TOPS =
            List.of(0xa83a3a, 0x3c6ea8, 0x4c8a5c, 0xd9b648, 0xe6e3dc, 0x3a3d45, 0x86589a, 0xd98a76, 0x3f9296);
    private static final List<Integer> WORK_TOPS = List.of(0x2d3a56, 0x55595f, 0x33363a, 0x46688f);
    private static final List<Integer> TROUSERS = List.of(0x38507a, 0x2c2e33, 0x5d6066, 0xa8946f, 0x27344d);
    private static final List<Integer> SHOES = List.of(0x232326, 0x4d3626, 0xdededa);
    private static final List<Integer> VESTS = List.of(0xdcf022, 0xff7a14);

    static PersonAppearance draw(CrowdSpec.Dress dress, SeededRandom random) {
        boolean isAtWork = dress == CrowdSpec.Dress.WORKWEAR;
        return new PersonAppearance(
                Material.oneOf(SKINS, random),
                Material.oneOf(HAIR, random),
                random.chance(0.4),
                Material.oneOf(isAtWork ? WORK_TOPS : TOPS, random).with(SurfacePattern.FABRIC),
                random.chance(0.55),
                Material.oneOf(TROUSERS, random).with(SurfacePattern.FABRIC),
                Material.oneOf(SHOES, random),
                isAtWork ? Optional.of(Material.oneOf(VESTS, random)) : Optional.empty());
    }
}
