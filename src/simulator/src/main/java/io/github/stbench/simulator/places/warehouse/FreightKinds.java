package io.github.stbench.simulator.places.warehouse;

import static io.github.stbench.questions.things.NamedColour.BLACK;
import static io.github.stbench.questions.things.NamedColour.BLUE;
import static io.github.stbench.questions.things.NamedColour.BROWN;
import static io.github.stbench.questions.things.NamedColour.GREEN;
import static io.github.stbench.questions.things.NamedColour.GREY;
import static io.github.stbench.questions.things.NamedColour.ORANGE;
import static io.github.stbench.questions.things.NamedColour.PURPLE;
import static io.github.stbench.questions.things.NamedColour.RED;
import static io.github.stbench.questions.things.NamedColour.WHITE;
import static io.github.stbench.questions.things.NamedColour.YELLOW;
import static io.github.stbench.questions.things.ThingMobility.TRACKED;
import static io.github.stbench.simulator.rendering.model.Material.DARK;
import static io.github.stbench.simulator.rendering.model.Material.STEEL;

import io.github.stbench.questions.geometry.BoxSize;
import io.github.stbench.questions.things.ThingKind;
import io.github.stbench.simulator.places.SimulatedKind;
import io.github.stbench.simulator.rendering.model.Material;
import io.github.stbench.simulator.rendering.model.MeshBuilder;
import io.github.stbench.simulator.rendering.model.SurfacePattern;
import java.util.List;
import java.util.Set;

/** The freight and the containers that questions name by colour and kind. */
final class FreightKinds {
    static final SimulatedKind PALLET = SimulatedKind.of(
            "pallet", TRACKED, 1, 1.2, 1, FreightKinds::pallet, BLUE, RED, GREEN, YELLOW, PURPLE, BLACK, WHITE);
    static final SimulatedKind DRUM = SimulatedKind.of(
            "drum", TRACKED, 0.58, 0.58, 0.88, FreightKinds::drum, BLUE, RED, GREEN, YELLOW, ORANGE, BLACK, WHITE);
    static final SimulatedKind SACK = SimulatedKind.of(
            "sack", TRACKED, 0.42, 0.56, 0.8, FreightKinds::sack, WHITE, BROWN, GREEN, BLUE, YELLOW, RED, ORANGE);
    static final SimulatedKind TOTE = SimulatedKind.of(
            "tote", TRACKED, 0.4, 0.6, 0.32, FreightKinds::tote, BLUE, RED, GREEN, YELLOW, ORANGE, PURPLE, GREY);
    static final SimulatedKind BOX =
            SimulatedKind.of("box", TRACKED, 0.3, 0.4, 0.27, FreightKinds::box, WHITE, BLUE, RED, GREEN, PURPLE);
    static final SimulatedKind BIN = SimulatedKind.of(
            "bin", TRACKED, 0.4, 0.25, 0.2, FreightKinds::bin, BLUE, RED, YELLOW, GREEN, ORANGE, PURPLE);

    static final List<Set<ThingKind>> LOOK_ALIKES =
            List.of(Set.of(TOTE, BIN, BOX), Set.of(BIN, DRUM), Set.of(SACK, PALLET));

    static final Material TIMBER = Material.of(0xd2b07c).with(SurfacePattern.WOOD);

    private static final Material TAPE = Material.of(0xc9a15f);

    private FreightKinds() {}

    private static void pallet(MeshBuilder m, BoxSize s) {
        MeshBuilder timber = m.in(TIMBER);
        for (MeshBuilder runner : timber.row(3, 1.5 * (s.width() - 0.14))) {
            runner.box(s.depth(), 0.14, 0.025);
            runner.turned(90)
                    .row(3, 1.5 * (s.depth() - 0.14))
                    .forEach(block -> block.at(0, 0, 0.025).shaded(0.85).box(0.14, 0.14, 0.105));
        }
        timber.at(0, 0, 0.13)
                .turned(90)
                .row(5, 1.25 * (s.depth() - 0.14))
                .forEach(board -> board.box(s.width(), 0.14, 0.03));
        // The shade under the load, which makes the fork openings show.
        m.at(0, 0, 0.03).in(DARK).box(s.depth() - 0.3, s.width() - 0.3, 0.1);
        double course = (s.height() - 0.165) / 3;
        for (int tier = 0; tier < 3; tier++) {
            m.at(0, 0, 0.16 + tier * course)
                    .shaded(tier == 1 ? 0.9 : 1)
                    .cushion(s.depth() - 0.1, s.width() - 0.1, course, 0.04);
        }
        MeshBuilder straps = m.at(0, 0, 0.16).in(STEEL.shade(0.4));
        straps.pair(0.55).forEach(strap -> strap.box(s.depth() - 0.09, 0.03, s.height() - 0.16));
        straps.turned(90).pair(0.45).forEach(strap -> strap.box(s.width() - 0.09, 0.03, s.height() - 0.16));
        m.at(0, 0, 0.77).in(Material.WHITE).box(s.depth() - 0.09, 0.2, 0.15);
        m.at(0, 0, 0.5).trimmed().box(s.depth() - 0.09, 0.4, 0.2);
        m.at(0, 0, 0.5).trimmed().box(0.34, s.width() - 0.09, 0.2);
    }

    private static void drum(MeshBuilder m, BoxSize s) {
        double outer = s.width() / 2;
        double wall = outer - 0.018;
        m.lathe(wall, 0, wall, s.height() - 0.02, 0, s.height() - 0.02);
        for (double turn : List.of(0.0, 90.0)) {
            m.turned(turn).at(0, 0, 0.35).trimmed().box(2 * wall, 0.16, 0.17);
        }
        for (double z : List.of(0.28, 0.56)) {
            m.at(0, 0, z).shaded(0.65).lathe(wall, 0, outer, 0.02, wall, 0.04);
        }
        m.shaded(0.5).lathe(outer, 0, outer, 0.025, wall, 0.03);
        m.at(0, 0, s.height() - 0.035)
                .in(STEEL)
                .lathe(wall, 0, outer, 0.005, outer, 0.035, wall - 0.01, 0.035, wall - 0.01, 0.01);
        m.at(0.17, 0, s.height() - 0.02).in(STEEL).cylinder(0.035, 0.02);
    }

    /** Standing, with its neck tied. */
    private static void sack(MeshBuilder m, BoxSize s) {
        MeshBuilder cloth = m.printedOr(SurfacePattern.FABRIC);
        MeshBuilder oval = cloth.stretched(s.depth() / s.width(), 1, 1);
        oval.lathe(0.21, 0, 0.27, 0.07, 0.28, 0.2, 0.26, 0.37, 0.21, 0.5, 0.12, 0.6, 0.055, 0.65);
        cloth.pair(s.width() - 0.2).forEach(corner -> corner.ball(0.26, 0.2, 0.2));
        for (int fold = 0; fold < 7; fold++) {
            MeshBuilder spoke = oval.turned(360.0 * fold / 7).shaded(fold % 2 == 0 ? 0.75 : 0.95);
            spoke.tube(0.016, 0.205, 0.47, 0.115, 0.595, 0.045, 0.65);
            spoke.tube(0.028, 0.02, 0.65, 0.05, 0.72, 0.11, 0.775 - 0.012 * (fold % 3));
        }
        m.at(0, 0, 0.14).trimmed().box(s.depth(), 0.16, 0.14);
        MeshBuilder rope = m.in(TAPE);
        rope.at(0, 0, 0.635).cylinder(0.068, 0.035);
        rope.turned(50).tube(0.01, 0.06, 0.65, 0.14, 0.61, 0.21, 0.5);
    }

    /** An open plastic crate with a rim, ribs and a hand hole in each side. */
    private static void tote(MeshBuilder m, BoxSize s) {
        m.box(s.depth() - 0.04, s.width() - 0.04, 0.02);
        for (int quarter = 0; quarter < 4; quarter++) {
            double out = (quarter % 2 == 0 ? s.depth() : s.width()) / 2;
            double length = quarter % 2 == 0 ? s.width() : s.depth();
            MeshBuilder side = m.turned(90.0 * quarter);
            side.at(out - 0.03, 0, 0).shaded(0.85).box(0.01, length - 0.05, s.height());
            side.at(out - 0.015, 0, s.height() - 0.035).shaded(1.2).box(0.03, length, 0.035);
            side.at(out - 0.004, 0, 0.07).trimmed().box(0.006, 0.15, 0.08);
            side.at(out - 0.02, 0, 0.185).shaded(1.1).box(0.02, length - 0.02, 0.015);
            side.at(out - 0.03, 0, 0.22).in(DARK.shade(0.4)).cushion(0.03, 0.15, 0.048, 0.015);
            for (MeshBuilder rib : side.at(out - 0.02, 0, 0).row((int) Math.round(length / 0.1), length)) {
                rib.shaded(1.15).box(0.02, 0.02, 0.185);
            }
        }
    }

    /** Taped shut, with a shipping label. */
    private static void box(MeshBuilder m, BoxSize s) {
        m.at(0, -0.115, 0.13).trimmed().box(s.depth() - 0.003, 0.11, 0.09);
        m.printedOr(SurfacePattern.CARDBOARD).box(s.depth() - 0.006, s.width() - 0.006, s.height() - 0.002);
        m.at(0, 0, s.height() - 0.1).in(TAPE).box(s.depth(), 0.06, 0.1);
        m.in(TAPE).box(s.depth(), 0.06, 0.05);
        label(m.at(0, 0.115, 0.06), s.depth());
        label(m.turned(90).at(0, 0.04, 0.11), s.width());
    }

    /** On both of two opposite faces. */
    private static void label(MeshBuilder m, double through) {
        m.in(Material.WHITE).box(through - 0.003, 0.11, 0.08);
        m.at(0, 0, 0.015).in(DARK).row(4, 0.09).forEach(bar -> bar.box(through, 0.011, 0.04));
    }

    /** A parts bin, whose sides slope down to a low front. */
    private static void bin(MeshBuilder m, BoxSize s) {
        double lip = 0.085;
        m.shaded(0.4).box(s.depth() - 0.01, s.width() - 0.01, 0.012);
        m.at(0.006 - s.depth() / 2, 0, 0).shaded(0.6).box(0.012, s.width() - 0.02, s.height());
        m.at(s.depth() / 2 - 0.008, 0, 0).box(0.012, s.width(), lip);
        m.at(s.depth() / 2 - 0.002, 0, 0.025).trimmed().box(0.004, 0.1, 0.04);
        for (MeshBuilder side : m.pair(s.width() - 0.016)) {
            side.prism(0.012, -0.2, 0, 0.197, 0, 0.197, lip, 0.03, s.height() - 0.002, -0.2, s.height() - 0.002);
            side.at(-0.085, 0, s.height() - 0.018).shaded(1.25).box(0.23, 0.016, 0.018);
        }
        for (int part = 0; part < 6; part++) {
            m.at(0.13 - 0.05 * part, 0.055 * (part % 3 - 1), 0.06)
                    .turned(50.0 * part)
                    .in(STEEL)
                    .box(0.08, 0.03, 0.04);
        }
    }
}
