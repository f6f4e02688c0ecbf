package io.github.stbench.simulator.places.apartment;

import static io.github.stbench.questions.things.NamedColour.BLACK;
import static io.github.stbench.questions.things.NamedColour.BLUE;
import static io.github.stbench.questions.things.NamedColour.BROWN;
import static io.github.stbench.questions.things.NamedColour.GREEN;
import static io.github.stbench.questions.things.NamedColour.GREY;
import static io.github.stbench.questions.things.NamedColour.ORANGE;
import static io.github.stbench.questions.things.NamedColour.PINK;
import static io.github.stbench.questions.things.NamedColour.PURPLE;
import static io.github.stbench.questions.things.NamedColour.RED;
import static io.github.stbench.questions.things.NamedColour.YELLOW;
import static io.github.stbench.questions.things.ThingMobility.TRACKED;
import static io.github.stbench.simulator.rendering.model.Material.DARK;
import static io.github.stbench.simulator.rendering.model.Material.WHITE;

import io.github.stbench.questions.geometry.BoxSize;
import io.github.stbench.questions.things.NamedColour;
import io.github.stbench.simulator.places.SimulatedKind;
import io.github.stbench.simulator.rendering.model.Material;
import io.github.stbench.simulator.rendering.model.MeshBuilder;
import io.github.stbench.simulator.rendering.model.SurfacePattern;
import java.util.List;

/** The things that get moved about a home, and that questions name by colour and kind. */
final class BelongingKinds {
    static final SimulatedKind MUG = SimulatedKind.of(
            "mug",
            TRACKED,
            0.13,
            0.1,
            0.115,
            BelongingKinds::mug,
            RED,
            BLUE,
            GREEN,
            YELLOW,
            NamedColour.WHITE,
            BLACK,
            ORANGE,
            PINK,
            PURPLE);
    static final SimulatedKind GLASS =
            SimulatedKind.of("glass", TRACKED, 0.08, 0.08, 0.17, BelongingKinds::glass, BLUE, GREEN);
    static final SimulatedKind BOWL = SimulatedKind.of(
            "bowl",
            TRACKED,
            0.16,
            0.16,
            0.07,
            BelongingKinds::bowl,
            NamedColour.WHITE,
            BLUE,
            RED,
            GREEN,
            YELLOW,
            BLACK);
    static final SimulatedKind PLATE = SimulatedKind.of(
            "plate", TRACKED, 0.25, 0.25, 0.022, BelongingKinds::plate, NamedColour.WHITE, BLUE, BLACK, GREEN, YELLOW);
    static final SimulatedKind BOOK = SimulatedKind.of(
            "book", TRACKED, 0.22, 0.15, 0.03, BelongingKinds::book, RED, BLUE, GREEN, YELLOW, BLACK, ORANGE, PURPLE);
    static final SimulatedKind REMOTE = SimulatedKind.of(
            "remote", TRACKED, 0.18, 0.05, 0.02, BelongingKinds::remote, BLACK, NamedColour.WHITE, GREY);
    static final SimulatedKind BAG = SimulatedKind.of(
            "bag", TRACKED, 0.3, 0.37, 0.31, BelongingKinds::bag, BLACK, RED, BLUE, GREEN, BROWN, GREY, ORANGE, PURPLE);
    static final SimulatedKind SHOES = SimulatedKind.of(
            "shoes",
            TRACKED,
            0.24,
            0.19,
            0.08,
            BelongingKinds::shoes,
            BLACK,
            NamedColour.WHITE,
            RED,
            BLUE,
            BROWN,
            PINK);
    static final SimulatedKind LAPTOP = SimulatedKind.of(
            "laptop", TRACKED, 0.31, 0.33, 0.22, BelongingKinds::laptop, GREY, BLACK, NamedColour.WHITE);
    static final SimulatedKind PLANT =
            SimulatedKind.of("plant", TRACKED, 0.16, 0.16, 0.3, BelongingKinds::plant, GREEN);
    static final SimulatedKind BOTTLE =
            SimulatedKind.of("bottle", TRACKED, 0.07, 0.07, 0.25, BelongingKinds::bottle, GREEN, BLUE, BROWN, RED);
    static final SimulatedKind BOX = SimulatedKind.of(
            "box", TRACKED, 0.3, 0.4, 0.27, BelongingKinds::box, BROWN, NamedColour.WHITE, BLUE, RED, GREEN);
    static final SimulatedKind TOWEL = SimulatedKind.of(
            "towel",
            TRACKED,
            0.28,
            0.38,
            0.12,
            BelongingKinds::towel,
            NamedColour.WHITE,
            BLUE,
            RED,
            GREEN,
            YELLOW,
            GREY,
            PINK);
    static final SimulatedKind TOY = SimulatedKind.of(
            "toy", TRACKED, 0.16, 0.21, 0.24, BelongingKinds::toy, RED, BLUE, YELLOW, GREEN, ORANGE, PINK, PURPLE);

    private BelongingKinds() {}

    private static void mug(MeshBuilder m, BoxSize s) {
        MeshBuilder cup = m.at(-0.015, 0, 0);
        cup.trimmed().lathe(0.0503, 0.09, 0.0503, 0.106);
        cup.printedOr(SurfacePattern.PLAIN)
                .lathe(0.046, 0, 0.05, 0.01, 0.05, s.height(), 0.044, s.height(), 0.043, 0.012, 0, 0.01);
        cup.in(Material.of(0x4a2c1a)).lathe(0.044, 0.095, 0, 0.095);
        cup.tube(0.007, 0.047, 0.025, 0.066, 0.032, 0.074, 0.058, 0.066, 0.086, 0.047, 0.093);
    }

    /** Nothing here is transparent, so glints and a straw must say what it is. */
    private static void glass(MeshBuilder m, BoxSize s) {
        Material glint = Material.of(0xdfeef2);
        m.in(glint).lathe(0.029, 0, 0.03, 0.012);
        m.shaded(1.3).lathe(0.03, 0.012, 0.039, 0.12);
        m.in(glint).lathe(0.039, 0.12, 0.04, 0.126, 0.036, 0.126);
        m.shaded(1.8).lathe(0.036, 0.126, 0.034, 0.095, 0, 0.095);
        for (int streak = 0; streak < 3; streak++) {
            m.turned(120.0 * streak).at(0.031, 0, 0.03).tilted(4.8).in(glint).box(0.002, 0.005, 0.075);
        }
        m.in(WHITE).tube(0.0035, -0.005, 0.09, 0.016, 0.155, 0.037, 0.166);
    }

    private static void bowl(MeshBuilder m, BoxSize s) {
        m.trimmed().lathe(0.0765, 0.056, 0.08, 0.068);
        m.printedOr(SurfacePattern.PLAIN)
                .lathe(0.04, 0, 0.068, 0.028, 0.08, s.height(), 0.075, s.height(), 0.062, 0.03, 0.035, 0.01, 0, 0.008);
    }

    private static void plate(MeshBuilder m, BoxSize s) {
        m.lathe(0.09, 0, 0.125, 0.015, 0.123, 0.018, 0.095, 0.011);
        m.trimmed().lathe(0.095, 0.011, 0.089, 0.007);
        m.lathe(0.089, 0.007, 0, 0.007);
        MeshBuilder cutlery = m.at(0, 0, 0.018).in(Material.STEEL.shade(0.8));
        cutlery.at(-0.025, 0.025, 0).box(0.12, 0.009, 0.004);
        cutlery.at(0.04, 0.025, 0).box(0.014, 0.025, 0.004);
        cutlery.at(0.062, 0.025, 0).row(3, 0.03).forEach(tine -> tine.box(0.035, 0.005, 0.004));
        cutlery.at(-0.045, -0.025, 0).box(0.08, 0.01, 0.004);
        cutlery.at(0.04, -0.028, 0).box(0.09, 0.017, 0.004);
    }

    private static void book(MeshBuilder m, BoxSize s) {
        m.box(s.depth(), s.width(), 0.004);
        m.at(0, 0, 0.004).in(Material.of(0xf0ead8)).box(s.depth() - 0.008, s.width() - 0.008, 0.021);
        m.at(0, s.width() / 2 - 0.003, 0.004).box(s.depth(), 0.006, 0.021);
        m.at(0, 0, 0.025).box(s.depth(), s.width(), 0.004);
        m.at(-0.045, 0, 0.029).trimmed().box(0.06, 0.07, 0.001);
        m.at(0.045, 0, 0.029).in(Material.of(0xf0ead8)).box(0.035, 0.09, 0.001);
    }

    private static void remote(MeshBuilder m, BoxSize s) {
        m.cushion(s.depth(), s.width(), 0.017, 0.007);
        MeshBuilder keys = m.at(0, 0, 0.017).in(Material.STEEL.shade(0.7));
        keys.at(0.072, 0.01, 0).in(Material.of(0xe03028)).cylinder(0.007, 0.003);
        keys.at(0.036, 0, 0).cylinder(0.017, 0.002);
        keys.at(0.036, 0, 0).in(DARK).cylinder(0.008, 0.003);
        for (MeshBuilder row : keys.at(-0.035, 0, 0).turned(90).row(4, 0.085)) {
            row.turned(90).row(3, 0.039).forEach(button -> button.box(0.011, 0.008, 0.003));
        }
    }

    private static void bag(MeshBuilder m, BoxSize s) {
        MeshBuilder cloth = m.printedOr(SurfacePattern.FABRIC);
        cloth.cushion(s.depth() - 0.02, s.width(), 0.21, 0.075);
        m.at(0, 0, 0.04).trimmed().cushion(s.depth(), 0.17, 0.09, 0.02);
        m.at(0, 0, 0.208).in(Material.STEEL).box(0.012, 0.23, 0.005);
        for (MeshBuilder strap : m.shaded(0.55).turned(90).pair(0.12)) {
            strap.tube(0.009, -0.09, 0.19, -0.08, 0.26, -0.04, 0.3, 0.04, 0.3, 0.08, 0.26, 0.09, 0.19);
        }
    }

    private static void shoes(MeshBuilder m, BoxSize s) {
        for (MeshBuilder shoe : m.pair(0.104)) {
            shoe.in(WHITE.shade(0.8)).stretched(1, 1, 0.17).cushion(s.depth(), 0.086, 0.08, 0.039);
            shoe.at(0.02, 0, 0.002).ball(0.195, 0.084, 0.058);
            MeshBuilder heel = shoe.at(-0.055, 0, 0.01).stretched(1.6, 1, 1);
            heel.lathe(0.039, 0, 0.039, 0.035, 0.032, 0.07, 0.026, 0.07);
            heel.in(DARK).lathe(0.026, 0.07, 0, 0.055);
            shoe.at(0.03, 0, 0.055).trimmed().turned(90).row(3, 0.05).forEach(lace -> lace.box(0.04, 0.005, 0.006));
        }
    }

    private static void laptop(MeshBuilder m, BoxSize s) {
        m.at(0.04, 0, 0).box(0.23, s.width(), 0.014);
        m.at(0, 0, 0.014).in(DARK).box(0.1, 0.28, 0.002);
        m.at(0.105, 0, 0.014).shaded(0.7).box(0.06, 0.1, 0.001);
        MeshBuilder lid = m.at(-0.075, 0, 0.01).tilted(-20);
        lid.box(0.008, s.width(), 0.222);
        lid.at(0.002, 0, 0.025).in(Material.of(0x3b4046)).box(0.008, 0.28, 0.175);
    }

    private static void plant(MeshBuilder m, BoxSize s) {
        m.in(Material.of(0xd9d2c4)).lathe(0.042, 0, 0.056, 0.085, 0.05, 0.085);
        m.in(DARK).lathe(0.05, 0.085, 0, 0.075);
        for (int leaf = 0; leaf < 11; leaf++) {
            m.at(0, 0, 0.07)
                    .turned(137.0 * leaf)
                    .tilted(8 + 2.8 * leaf)
                    .shaded(0.7 + 0.2 * (leaf % 3))
                    .ball(0.012, 0.058, 0.23 - 0.01 * leaf);
        }
    }

    private static void bottle(MeshBuilder m, BoxSize s) {
        m.lathe(0.032, 0, 0.035, 0.008, 0.035, 0.145, 0.028, 0.17, 0.014, 0.195, 0.013, 0.235);
        m.at(0, 0, 0.232).in(Material.STEEL).cylinder(0.015, 0.018);
        m.at(0, 0, 0.07).in(WHITE).lathe(0.0355, 0, 0.0355, 0.02);
        m.at(0, 0, 0.09).trimmed().lathe(0.0355, 0, 0.0355, 0.025);
    }

    private static void box(MeshBuilder m, BoxSize s) {
        m.printedOr(SurfacePattern.PLAIN).box(s.depth() - 0.014, s.width() - 0.014, s.height() - 0.01);
        m.at(0, 0, 0.03).trimmed().box(0.16, s.width() - 0.01, 0.08);
        m.at(0, 0, s.height() - 0.055).shaded(1.15).box(s.depth(), s.width(), 0.055);
        m.at(0, 0, 0.15).in(DARK).box(0.09, s.width() - 0.01, 0.028);
        m.at(0, 0, 0.07).in(WHITE).box(s.depth() - 0.01, 0.11, 0.07);
    }

    /** Plump and untidily folded, with stripes and a fringe, so that it does not pass for a book. */
    private static void towel(MeshBuilder m, BoxSize s) {
        MeshBuilder cloth = m.printedOr(SurfacePattern.CARPET);
        List<MeshBuilder> folds =
                List.of(cloth.shaded(0.85), cloth.at(0, 0, 0.056).turned(7).stretched(0.86, 0.9, 1));
        for (MeshBuilder fold : folds) {
            fold.cushion(s.depth() - 0.004, s.width() - 0.04, 0.062, 0.03);
            for (MeshBuilder stripe : fold.trimmed().pair(0.21)) {
                stripe.turned(90).stretched(0.3, 1, 1).cushion(0.07, s.depth(), 0.064, 0.03);
            }
            for (MeshBuilder end : fold.at(0, 0, 0.012).pair(s.width() - 0.04)) {
                end.turned(90).row(9, s.depth() - 0.04).forEach(tassel -> tassel.box(0.04, 0.012, 0.01));
            }
        }
    }

    /** A teddy bear, sitting. */
    private static void toy(MeshBuilder m, BoxSize s) {
        MeshBuilder fur = m.with(SurfacePattern.CARPET);
        Material pale = Material.of(0xf0e2c8);
        fur.at(-0.025, 0, 0).ball(0.11, 0.115, 0.14);
        fur.at(-0.02, 0, 0.125).ball(0.1, 0.11, 0.1);
        m.at(-0.023, 0, 0.118).trimmed().cylinder(0.047, 0.022);
        m.at(0.028, 0, 0.143).in(pale).ball(0.04, 0.046, 0.036);
        m.at(0.046, 0, 0.16).in(DARK).box(0.008, 0.014, 0.01);
        m.at(0.022, 0, 0.184).in(DARK).pair(0.042).forEach(eye -> eye.box(0.01, 0.011, 0.011));
        for (int side : List.of(1, -1)) {
            fur.at(-0.025, 0.045 * side, 0.198).shaded(0.8).ball(0.024, 0.042, 0.042);
            fur.at(-0.02, 0.03 * side, 0)
                    .turned(65.0 * side)
                    .shaded(0.9)
                    .tube(0.02, 0, 0.11, 0.045, 0.095, 0.064, 0.07);
            MeshBuilder leg =
                    fur.at(-0.01, 0.03 * side, 0.025).turned(25.0 * side).tilted(90);
            leg.shaded(0.9).cylinder(0.025, 0.084);
            leg.in(pale).cylinder(0.017, 0.086);
        }
    }
}
