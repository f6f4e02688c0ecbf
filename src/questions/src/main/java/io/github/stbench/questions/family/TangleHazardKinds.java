package io.github.stbench.questions.family;

import java.util.Set;

/** What a vacuum must not run over. */
final class TangleHazardKinds {
    static final String WORDS = "extension cords, power strips, cable bundles and towels";

    private static final Set<String> KINDS = Set.of("extension_cord", "power_strip", "cable_bundle", "towel");

    /** As bad for a vacuum, but they lie where anyone would guess. */
    private static final Set<String> EXCUSED_KINDS = Set.of("bath_mat", "pedestal_mat", "clothes_pile");

    private TangleHazardKinds() {}

    static boolean isTangle(String kind) {
        return KINDS.contains(kind);
    }

    /** Whether listing a thing of this kind is at least no mistake. */
    static boolean mayBeListed(String kind) {
        return isTangle(kind) || EXCUSED_KINDS.contains(kind);
    }
}
