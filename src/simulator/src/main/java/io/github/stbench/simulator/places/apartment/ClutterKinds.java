package io.github.stbench.simulator.places.apartment;

import static io.github.stbench.questions.things.NamedColour.BEIGE;
import static io.github.stbench.questions.things.NamedColour.BLACK;
import static io.github.stbench.questions.things.NamedColour.BROWN;
import static io.github.stbench.questions.things.NamedColour.GREY;
import static io.github.stbench.questions.things.NamedColour.PINK;
import static io.github.stbench.questions.things.NamedColour.PURPLE;
import static io.github.stbench.questions.things.NamedColour.WHITE;
import static io.github.stbench.questions.things.ThingMobility.CLUTTER;
import static io.github.stbench.questions.things.ThingMobility.LIGHT;
import static io.github.stbench.simulator.rendering.model.Material.DARK;
import static io.github.stbench.simulator.rendering.model.Material.STEEL;

import io.github.stbench.questions.geometry.BoxSize;
import io.github.stbench.simulator.places.SimulatedKind;
import io.github.stbench.simulator.rendering.model.Material;
import io.github.stbench.simulator.rendering.model.MeshBuilder;
import io.github.stbench.simulator.rendering.model.SurfacePattern;

/** What else lies about a home: clutter, which questions name by kind alone, and light furniture, which they never name. */
final class ClutterKinds {
    static final SimulatedKind CHAIR =
            SimulatedKind.of("chair", LIGHT, 0.46, 0.42, 0.9, ClutterKinds::chair, BROWN, BEIGE, WHITE, BLACK);
    static final SimulatedKind LAUNDRY_BASKET =
            SimulatedKind.of("laundry_basket", LIGHT, 0.4, 0.4, 0.5, ClutterKinds::basket, BEIGE);
    static final SimulatedKind FLOOR_LAMP =
            SimulatedKind.of("floor_lamp", CLUTTER, 0.34, 0.34, 1.5, ClutterKinds::lamp, BLACK, GREY);
    static final SimulatedKind FLOOR_FAN =
            SimulatedKind.of("floor_fan", CLUTTER, 0.22, 0.34, 0.47, ClutterKinds::fan, WHITE, BLACK);
    static final SimulatedKind SPACE_HEATER =
            SimulatedKind.of("space_heater", CLUTTER, 0.22, 0.36, 0.55, ClutterKinds::heater, WHITE, GREY);
    static final SimulatedKind YOGA_MAT =
            SimulatedKind.of("yoga_mat", CLUTTER, 0.62, 0.15, 0.15, ClutterKinds::yogaMat, PURPLE, PINK);
    static final SimulatedKind DUMBBELLS =
            SimulatedKind.of("dumbbells", CLUTTER, 0.28, 0.28, 0.11, ClutterKinds::dumbbells, BLACK, GREY);
    static final SimulatedKind UMBRELLA =
            SimulatedKind.of("umbrella", CLUTTER, 0.85, 0.075, 0.075, ClutterKinds::umbrella, BLACK, PURPLE);
    static final SimulatedKind PEDAL_BIN =
            SimulatedKind.of("pedal_bin", CLUTTER, 0.3, 0.27, 0.42, ClutterKinds::pedalBin, GREY, WHITE);
    static final SimulatedKind KETTLE =
            SimulatedKind.of("kettle", CLUTTER, 0.23, 0.16, 0.22, ClutterKinds::kettle, GREY, WHITE);
    static final SimulatedKind TOASTER =
            SimulatedKind.of("toaster", CLUTTER, 0.17, 0.28, 0.19, ClutterKinds::toaster, GREY, BEIGE);
    static final SimulatedKind STOCK_POT =
            SimulatedKind.of("stock_pot", CLUTTER, 0.24, 0.31, 0.21, ClutterKinds::stockPot, GREY);
    static final SimulatedKind DESK_LAMP =
            SimulatedKind.of("desk_lamp", CLUTTER, 0.22, 0.22, 0.4, ClutterKinds::deskLamp, BLACK, BROWN);
    static final SimulatedKind SPEAKER =
            SimulatedKind.of("speaker", CLUTTER, 0.16, 0.16, 0.3, ClutterKinds::speaker, BROWN, BLACK);

    /** It is given the colour of the floor. */
    static final SimulatedKind FOOTSTOOL =
            SimulatedKind.of("footstool", LIGHT, 0.36, 0.36, 0.28, ClutterKinds::footstool);

    private ClutterKinds() {}

    private static void footstool(MeshBuilder m, BoxSize s) {
        m.with(SurfacePattern.CARPET).lathe(0.16, 0, 0.18, 0.04, 0.18, 0.24, 0.14, s.height(), 0, s.height());
    }

    private static void chair(MeshBuilder m, BoxSize s) {
        MeshBuilder wood = m.with(SurfacePattern.WOOD);
        wood.corners(s.depth() - 0.04, s.width() - 0.04).forEach(leg -> leg.box(0.035, 0.035, 0.43));
        wood.at(0, 0, 0.42).cushion(s.depth(), s.width(), 0.04, 0.012);
        MeshBuilder back = wood.at(0.02 - s.depth() / 2, 0, 0.45);
        back.pair(s.width() - 0.04).forEach(post -> post.box(0.035, 0.035, s.height() - 0.45));
        back.at(0, 0, 0.17).box(0.02, s.width() - 0.05, 0.06);
        back.at(0, 0, 0.33).box(0.02, s.width() - 0.05, 0.11);
    }

    private static void basket(MeshBuilder m, BoxSize s) {
        for (int band = 0; band < 10; band++) {
            double radius = 0.16 + 0.0037 * band;
            m.at(0, 0, 0.05 * band)
                    .shaded(1 - 0.2 * (band % 2))
                    .lathe(radius, 0, radius + 0.006, 0.025, radius + 0.003, 0.05);
        }
        m.shaded(0.7).lathe(0.197, s.height(), 0.18, s.height(), 0.15, 0.02, 0, 0.02);
    }

    private static void lamp(MeshBuilder m, BoxSize s) {
        double radius = s.width() / 2;
        double shade = 1.5 * radius;
        m.cylinder(0.85 * radius, 0.025);
        m.cylinder(0.013, s.height() - shade / 2);
        m.at(0, 0, s.height() - shade)
                .in(Material.of(0xfff1d6).shade(1.3))
                .lathe(0, 0.02, radius, 0, 0.65 * radius, shade, 0, shade - 0.02);
    }

    private static void deskLamp(MeshBuilder m, BoxSize s) {
        m.cylinder(s.width() / 2, 0.02);
        m.tube(0.008, -0.04, 0.01, -0.095, 0.2, 0.02, 0.37);
        MeshBuilder head = m.at(0.055, 0, 0.3).tilted(-25);
        head.lathe(0.06, 0, 0.025, 0.07, 0.022, 0.1, 0, 0.1);
        head.in(Material.of(0xfff1d6).glowing()).lathe(0, 0.005, 0.056, 0.005);
    }

    private static void fan(MeshBuilder m, BoxSize s) {
        m.lathe(0.11, 0, 0.11, 0.02, 0.025, 0.04, 0.02, 0.3);
        MeshBuilder head = m.at(0.02, 0, 0.3).tilted(90);
        head.at(0, 0, -0.1).cylinder(0.045, 0.15);
        head.lathe(0.155, 0, 0.17, 0, 0.17, 0.06, 0.155, 0.06, 0.155, 0);
        for (int blade = 0; blade < 4; blade++) {
            head.turned(90.0 * blade + 20)
                    .at(0.085, 0, 0.02)
                    .in(Material.of(0x93a5b3))
                    .ball(0.13, 0.085, 0.01);
            head.turned(45.0 * blade).at(0, 0, 0.055).box(0.32, 0.005, 0.005);
        }
    }

    private static void heater(MeshBuilder m, BoxSize s) {
        m.at(0, -0.04, 0.04)
                .row(5, s.width() - 0.08)
                .forEach(fin -> fin.cushion(0.15, 0.036, s.height() - 0.04, 0.017));
        MeshBuilder controls = m.at(0, s.width() / 2 - 0.04, 0.1);
        controls.shaded(0.6).cushion(0.15, 0.07, s.height() - 0.12, 0.015);
        controls.at(-0.085, 0, 0.35).tilted(90).in(DARK).cylinder(0.022, 0.17);
        controls.at(0, 0, 0.25).in(Material.of(0xff4a22).glowing()).box(0.156, 0.076, 0.025);
        m.at(0, 0, 0.09).shaded(0.5).box(0.05, s.width() - 0.04, 0.41);
        m.in(DARK).pair(0.27).forEach(foot -> foot.box(s.depth(), 0.04, 0.045));
    }

    private static void yogaMat(MeshBuilder m, BoxSize s) {
        MeshBuilder roll = m.at(-s.depth() / 2, 0, 0.075).tilted(90);
        roll.at(0, 0, 0.002).cylinder(0.073, s.depth() - 0.004);
        roll.shaded(0.45).at(0, 0, 0.001).cylinder(0.05, s.depth() - 0.002);
        roll.cylinder(0.035, s.depth());
        roll.in(DARK).at(0, 0, 0.12).cylinder(0.075, 0.025);
        roll.in(DARK).at(0, 0, 0.47).cylinder(0.075, 0.025);
    }

    private static void dumbbells(MeshBuilder m, BoxSize s) {
        for (MeshBuilder one : m.at(-s.depth() / 2, 0, 0.055).pair(0.17)) {
            MeshBuilder bar = one.tilted(90);
            bar.cylinder(0.055, 0.07);
            bar.at(0, 0, 0.05).in(STEEL).cylinder(0.015, 0.18);
            bar.at(0, 0, 0.21).cylinder(0.055, 0.07);
        }
    }

    private static void umbrella(MeshBuilder m, BoxSize s) {
        MeshBuilder shaft = m.at(-s.depth() / 2, 0, 0.0375);
        shaft.tilted(90).lathe(0, 0, 0.005, 0, 0.006, 0.06, 0.0375, 0.58, 0.015, 0.66, 0, 0.66);
        shaft.in(Material.of(0x8c613c))
                .tube(0.008, 0.6, 0, 0.78, -0.025, 0.83, -0.025, 0.843, 0, 0.83, 0.028, 0.78, 0.028);
    }

    private static void pedalBin(MeshBuilder m, BoxSize s) {
        MeshBuilder can = m.at(-0.015, 0, 0);
        can.shaded(1.5).lathe(0.13, 0, 0.13, 0.38, 0.1, 0.408, 0, s.height());
        can.in(DARK).cylinder(0.135, 0.03);
        can.at(0, 0, 0.36).in(DARK).cylinder(0.135, 0.018);
        m.at(0.125, 0, 0.01).in(DARK).box(0.05, 0.08, 0.015);
    }

    private static void kettle(MeshBuilder m, BoxSize s) {
        m.in(DARK).cylinder(0.08, 0.02);
        m.lathe(0.078, 0.02, 0.075, 0.1, 0.058, 0.19, 0.02, 0.205, 0, 0.205);
        m.at(0, 0, 0.2).in(DARK).cylinder(0.013, 0.02);
        m.tube(0.013, 0.06, 0.12, 0.105, 0.185);
        m.in(DARK).tube(0.01, -0.055, 0.18, -0.095, 0.18, -0.106, 0.13, -0.095, 0.06, -0.07, 0.05);
    }

    private static void toaster(MeshBuilder m, BoxSize s) {
        m.in(DARK).box(s.depth() - 0.01, s.width() - 0.04, 0.015);
        m.at(0, 0, 0.01).cushion(s.depth(), s.width() - 0.03, s.height() - 0.012, 0.03);
        m.at(0, 0, s.height() - 0.01).in(DARK).turned(90).pair(0.06).forEach(slot -> slot.box(0.17, 0.028, 0.01));
        m.at(0, s.width() / 2 - 0.012, 0.12).in(DARK).box(0.04, 0.024, 0.015);
    }

    private static void stockPot(MeshBuilder m, BoxSize s) {
        m.shaded(1.6).lathe(0.115, 0, 0.115, 0.165, 0.12, 0.165, 0.12, 0.172, 0.06, 0.186, 0, 0.19);
        m.at(0, 0, 0.188).in(DARK).cylinder(0.018, 0.022);
        m.at(0, 0, 0.135).in(DARK).box(0.07, s.width(), 0.014);
    }

    private static void speaker(MeshBuilder m, BoxSize s) {
        m.at(-0.004, 0, 0).cushion(s.depth() - 0.008, s.width(), s.height(), 0.008);
        MeshBuilder front = m.at(s.depth() / 2 - 0.008, 0, 0);
        front.at(0, 0, 0.1).tilted(90).in(STEEL).cylinder(0.06, 0.004);
        front.at(0, 0, 0.1).tilted(90).in(DARK).cylinder(0.05, 0.008);
        front.at(0, 0, 0.225).tilted(90).in(STEEL).cylinder(0.025, 0.006);
    }
}
