package io.github.stbench.simulator.apartment;

import static io.github.stbench.simulator.model.Material.DARK;
import static io.github.stbench.simulator.model.Material.WHITE;
import static io.github.stbench.simulator.world.Colour.BLACK;
import static io.github.stbench.simulator.world.Colour.BLUE;
import static io.github.stbench.simulator.world.Colour.BROWN;
import static io.github.stbench.simulator.world.Colour.GREEN;
import static io.github.stbench.simulator.world.Colour.GREY;
import static io.github.stbench.simulator.world.Colour.ORANGE;
import static io.github.stbench.simulator.world.Colour.PINK;
import static io.github.stbench.simulator.world.Colour.PURPLE;
import static io.github.stbench.simulator.world.Colour.RED;
import static io.github.stbench.simulator.world.Colour.YELLOW;
import static io.github.stbench.simulator.world.Role.TRACKED;

import io.github.stbench.simulator.geometry.Size;
import io.github.stbench.simulator.model.Material;
import io.github.stbench.simulator.model.Modeller;
import io.github.stbench.simulator.model.Pattern;
import io.github.stbench.simulator.world.Colour;
import io.github.stbench.simulator.world.Kind;

/** The things that wander about a home and that questions name by colour and kind. */
final class Belongings {
    static final Kind MUG = Kind.of(
            "mug", TRACKED, 0.13, 0.1, 0.115, Belongings::mug, RED, BLUE, GREEN, YELLOW, Colour.WHITE, BLACK, ORANGE);
    static final Kind GLASS = Kind.of("glass", TRACKED, 0.07, 0.07, 0.12, Belongings::glass, BLUE, GREEN);
    static final Kind BOWL =
            Kind.of("bowl", TRACKED, 0.16, 0.16, 0.07, Belongings::bowl, Colour.WHITE, BLUE, RED, GREEN, YELLOW, BLACK);
    static final Kind PLATE =
            Kind.of("plate", TRACKED, 0.22, 0.22, 0.03, Belongings::plate, Colour.WHITE, BLUE, BLACK, GREEN, YELLOW);
    static final Kind BOOK = Kind.of(
            "book", TRACKED, 0.22, 0.15, 0.03, Belongings::book, RED, BLUE, GREEN, YELLOW, BLACK, ORANGE, PURPLE);
    static final Kind REMOTE =
            Kind.of("remote", TRACKED, 0.18, 0.05, 0.02, Belongings::remote, BLACK, Colour.WHITE, GREY);
    static final Kind BAG =
            Kind.of("bag", TRACKED, 0.3, 0.37, 0.31, Belongings::bag, BLACK, RED, BLUE, GREEN, BROWN, GREY, ORANGE);
    static final Kind SHOES =
            Kind.of("shoes", TRACKED, 0.24, 0.19, 0.08, Belongings::shoes, BLACK, Colour.WHITE, RED, BLUE, BROWN);
    static final Kind LAPTOP =
            Kind.of("laptop", TRACKED, 0.31, 0.33, 0.22, Belongings::laptop, GREY, BLACK, Colour.WHITE);
    static final Kind PLANT = Kind.of("plant", TRACKED, 0.16, 0.16, 0.3, Belongings::plant, GREEN);
    static final Kind BOTTLE =
            Kind.of("bottle", TRACKED, 0.07, 0.07, 0.25, Belongings::bottle, GREEN, BLUE, BROWN, RED);
    static final Kind BOX =
            Kind.of("box", TRACKED, 0.3, 0.4, 0.27, Belongings::box, BROWN, Colour.WHITE, BLUE, RED, GREEN);
    static final Kind TOWEL = Kind.of(
            "towel", TRACKED, 0.26, 0.36, 0.09, Belongings::towel, Colour.WHITE, BLUE, RED, GREEN, YELLOW, GREY);
    static final Kind TOY =
            Kind.of("toy", TRACKED, 0.1, 0.14, 0.13, Belongings::toy, RED, BLUE, YELLOW, GREEN, ORANGE, PINK);

    private Belongings() {}

    private static void mug(Modeller m, Size s) {
        Modeller cup = m.at(-0.015, 0, 0);
        cup.lathe(0.046, 0, 0.05, 0.01, 0.05, s.height(), 0.044, s.height(), 0.043, 0.012, 0, 0.01);
        cup.tube(0.007, 0.047, 0.025, 0.066, 0.032, 0.074, 0.058, 0.066, 0.086, 0.047, 0.093);
    }

    private static void glass(Modeller m, Size s) {
        m.shaded(1.3).lathe(0.026, 0, 0.035, s.height(), 0.032, s.height(), 0.024, 0.012, 0, 0.012);
    }

    private static void bowl(Modeller m, Size s) {
        m.lathe(0.04, 0, 0.068, 0.028, 0.08, s.height(), 0.075, s.height(), 0.062, 0.03, 0.035, 0.01, 0, 0.008);
    }

    private static void plate(Modeller m, Size s) {
        m.lathe(0.075, 0, 0.11, 0.025, 0.108, s.height(), 0.078, 0.018);
        m.shaded(0.8).lathe(0.078, 0.018, 0.068, 0.006, 0, 0.006);
    }

    private static void book(Modeller m, Size s) {
        m.box(s.depth(), s.width(), 0.004);
        m.at(0, 0, 0.004).in(Material.of(0xf0ead8)).box(s.depth() - 0.008, s.width() - 0.008, 0.021);
        m.at(0, s.width() / 2 - 0.003, 0.004).box(s.depth(), 0.006, 0.021);
        m.at(0, 0, 0.025).box(s.depth(), s.width(), 0.004);
        m.at(0.045, 0, 0.029).in(Material.of(0xf0ead8)).box(0.035, 0.09, 0.001);
    }

    private static void remote(Modeller m, Size s) {
        m.cushion(s.depth(), s.width(), 0.017, 0.007);
        for (Modeller row :
                m.at(0, 0, 0.017).in(Material.STEEL.shade(0.7)).turned(90).row(6, 0.15)) {
            row.turned(90).row(3, 0.039).forEach(button -> button.box(0.012, 0.008, 0.003));
        }
    }

    private static void bag(Modeller m, Size s) {
        Modeller cloth = m.with(Pattern.FABRIC);
        cloth.cushion(s.depth() - 0.02, s.width(), 0.21, 0.075);
        cloth.at(0, 0, 0.03).shaded(0.75).cushion(s.depth(), 0.2, 0.11, 0.02);
        m.at(0, 0, 0.208).in(Material.STEEL).box(0.012, 0.23, 0.005);
        for (Modeller strap : m.shaded(0.55).turned(90).pair(0.12)) {
            strap.tube(0.009, -0.09, 0.19, -0.08, 0.26, -0.04, 0.3, 0.04, 0.3, 0.08, 0.26, 0.09, 0.19);
        }
    }

    private static void shoes(Modeller m, Size s) {
        for (Modeller shoe : m.pair(0.104)) {
            shoe.in(WHITE.shade(0.8)).stretched(1, 1, 0.17).cushion(s.depth(), 0.086, 0.08, 0.039);
            shoe.at(0.02, 0, 0.002).ball(0.195, 0.084, 0.058);
            Modeller heel = shoe.at(-0.055, 0, 0.01).stretched(1.6, 1, 1);
            heel.lathe(0.039, 0, 0.039, 0.035, 0.032, 0.07, 0.026, 0.07);
            heel.in(DARK).lathe(0.026, 0.07, 0, 0.055);
            shoe.at(0.03, 0, 0.055).in(WHITE).turned(90).row(3, 0.05).forEach(lace -> lace.box(0.04, 0.005, 0.006));
        }
    }

    private static void laptop(Modeller m, Size s) {
        m.at(0.04, 0, 0).box(0.23, s.width(), 0.014);
        m.at(0, 0, 0.014).in(DARK).box(0.1, 0.28, 0.002);
        m.at(0.105, 0, 0.014).shaded(0.7).box(0.06, 0.1, 0.001);
        Modeller lid = m.at(-0.075, 0, 0.01).tilted(-20);
        lid.box(0.008, s.width(), 0.222);
        lid.at(0.002, 0, 0.025).in(Material.of(0x3b4046)).box(0.008, 0.28, 0.175);
    }

    private static void plant(Modeller m, Size s) {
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

    private static void bottle(Modeller m, Size s) {
        m.lathe(0.032, 0, 0.035, 0.008, 0.035, 0.145, 0.028, 0.17, 0.014, 0.195, 0.013, 0.235);
        m.at(0, 0, 0.232).in(Material.STEEL).cylinder(0.015, 0.018);
        m.at(0, 0, 0.07).in(WHITE).lathe(0.0355, 0, 0.0355, 0.035);
    }

    private static void box(Modeller m, Size s) {
        m.box(s.depth() - 0.014, s.width() - 0.014, s.height() - 0.01);
        m.at(0, 0, s.height() - 0.055).shaded(1.15).box(s.depth(), s.width(), 0.055);
        m.at(0, 0, 0.15).in(DARK).box(0.09, s.width() - 0.01, 0.028);
        m.at(0, 0, 0.07).in(WHITE).box(s.depth() - 0.01, 0.11, 0.07);
    }

    private static void towel(Modeller m, Size s) {
        Modeller cloth = m.with(Pattern.FABRIC);
        for (int fold = 0; fold < 3; fold++) {
            cloth.at(0, 0, 0.029 * fold)
                    .shaded(0.8 + 0.12 * fold)
                    .cushion(s.depth() - 0.008 * fold, s.width(), 0.031, 0.015);
        }
        cloth.at(0, 0.11, 0.06)
                .in(WHITE)
                .pair(0.028)
                .forEach(stripe -> stripe.cushion(s.depth() - 0.012, 0.012, 0.03, 0.005));
    }

    private static void toy(Modeller m, Size s) {
        m.pair(0.075).forEach(block -> block.cushion(s.depth(), 0.065, 0.045, 0.004));
        m.at(0, 0, 0.045).shaded(0.7).cushion(0.06, 0.11, 0.04, 0.004);
        m.at(0, 0, 0.085).shaded(1.2).lathe(0.03, 0, 0.03, 0.012, 0, 0.045);
    }
}
