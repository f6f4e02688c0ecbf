package io.github.stbench.simulator.places.apartment;

import static io.github.stbench.questions.things.NamedColour.BEIGE;
import static io.github.stbench.questions.things.NamedColour.BLACK;
import static io.github.stbench.questions.things.NamedColour.GREY;
import static io.github.stbench.questions.things.NamedColour.ORANGE;
import static io.github.stbench.questions.things.NamedColour.PINK;
import static io.github.stbench.questions.things.NamedColour.PURPLE;
import static io.github.stbench.questions.things.NamedColour.WHITE;
import static io.github.stbench.questions.things.ThingMobility.CLUTTER;
import static io.github.stbench.simulator.rendering.model.Material.DARK;
import static io.github.stbench.simulator.rendering.model.Material.STEEL;

import io.github.stbench.questions.geometry.BoxSize;
import io.github.stbench.questions.geometry.Vec2;
import io.github.stbench.simulator.places.SimulatedKind;
import io.github.stbench.simulator.rendering.model.Material;
import io.github.stbench.simulator.rendering.model.MeshBuilder;
import io.github.stbench.simulator.rendering.model.SurfacePattern;
import java.util.List;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;

/** What lies on the floor and could wrap itself round a vacuum's brush. */
final class TangleKinds {
    static final SimulatedKind EXTENSION_CORD =
            SimulatedKind.of("extension_cord", CLUTTER, 0.5, 0.31, 0.075, TangleKinds::extensionCord, ORANGE);
    static final SimulatedKind POWER_STRIP =
            SimulatedKind.of("power_strip", CLUTTER, 0.46, 0.205, 0.085, TangleKinds::powerStrip, WHITE, BLACK);
    static final SimulatedKind CABLE_BUNDLE =
            SimulatedKind.of("cable_bundle", CLUTTER, 0.28, 0.255, 0.1, TangleKinds::cableBundle, BLACK, WHITE);
    static final SimulatedKind BATH_MAT =
            SimulatedKind.of("bath_mat", CLUTTER, 0.45, 0.7, 0.015, TangleKinds::bathMat, PINK, PURPLE, BEIGE);
    static final SimulatedKind CLOTHES_PILE =
            SimulatedKind.of("clothes_pile", CLUTTER, 0.56, 0.5, 0.13, TangleKinds::clothesPile, PURPLE, BEIGE, GREY);

    private TangleKinds() {}

    private static void extensionCord(MeshBuilder m, BoxSize s) {
        for (int turn = 0; turn < 5; turn++) {
            ring(
                    m.at(-0.085 + 0.012 * (turn % 2), 0.008 * (turn % 3 - 1), 0.008 + 0.013 * turn)
                            .shaded(1.1 - 0.25 * (turn % 2))
                            .turned(110.0 * turn)
                            .tilted(turn == 0 ? 0 : 3),
                    0.138 - 0.016 * (turn % 3),
                    0.008);
        }
        MeshBuilder floor = lying(m.at(0, 0, 0.02));
        floor.tube(0.008, -0.08, 0.13, 0.03, 0.125, 0.1, 0.085, 0.16, 0.08);
        floor.tube(0.008, -0.08, -0.13, 0.02, -0.12, 0.09, -0.06, 0.17, -0.07);
        m.at(0.195, 0.08, 0).in(DARK).cushion(0.08, 0.05, 0.045, 0.012);
        plug(m.at(0.19, -0.07, 0).in(DARK));
    }

    private static void powerStrip(MeshBuilder m, BoxSize s) {
        MeshBuilder strip = m.at(0.04, -0.055, 0);
        strip.cushion(0.38, 0.09, 0.048, 0.009);
        MeshBuilder top = strip.at(0, 0, 0.048);
        for (MeshBuilder socket : top.at(0.03, 0, 0).turned(90).row(4, 0.3)) {
            socket.in(STEEL.shade(0.8)).cylinder(0.029, 0.002);
            socket.in(DARK).turned(90).pair(0.024).forEach(hole -> hole.box(0.02, 0.008, 0.003));
            // A vacuum sees only the sides, so they have sockets too.
            for (MeshBuilder side : List.of(socket, socket.turned(180))) {
                MeshBuilder face = side.at(0.044, 0, -0.024).tilted(90);
                face.in(STEEL.shade(0.8)).box(0.028, 0.046, 0.002);
                face.in(DARK).pair(0.02).forEach(hole -> hole.box(0.016, 0.007, 0.003));
            }
        }
        top.at(-0.155, 0, 0).in(Material.of(0xff3a22).glowing()).box(0.026, 0.042, 0.012);
        top.at(0.1425, 0, 0).shaded(0.7).cushion(0.042, 0.045, 0.037, 0.01);
        top.at(0.1425, 0.02, 0.022).turned(90).tube(0.006, 0, 0, 0.05, 0.004, 0.09, -0.03, 0.125, -0.064);
        lying(m.at(0, 0, 0.012))
                .tube(
                        0.008, -0.15, -0.055, -0.2, -0.045, -0.222, 0, -0.195, 0.06, -0.12, 0.08, -0.05, 0.05, 0.03,
                        0.07);
        plug(m.at(0.05, 0.07, 0));
    }

    private static void cableBundle(MeshBuilder m, BoxSize s) {
        for (int loop = 0; loop < 7; loop++) {
            MeshBuilder cable = loop % 3 == 2 ? m.in(Material.of(0x74787e)) : m.shaded(1 - 0.25 * (loop % 2));
            ring(
                    cable.at(0, 0, s.height() / 2)
                            .turned(137.0 * loop)
                            .at(0.035, 0, 0)
                            .tilted(38 - 4.0 * loop),
                    0.072 + 0.003 * loop,
                    0.006);
        }
        for (MeshBuilder end : List.of(m, m.turned(165))) {
            end.tube(0.005, 0, 0.05, 0.06, 0.015, 0.1, 0.008);
            end.at(0.11, 0, 0).box(0.03, 0.02, 0.016);
            end.at(0.132, 0, 0.004).in(STEEL).box(0.016, 0.014, 0.008);
        }
    }

    private static void plug(MeshBuilder m) {
        m.cushion(0.055, 0.046, 0.04, 0.012);
        m.at(0.042, 0, 0.014).in(STEEL).pair(0.02).forEach(pin -> pin.box(0.03, 0.005, 0.012));
    }

    private static void bathMat(MeshBuilder m, BoxSize s) {
        MeshBuilder pile = m.with(SurfacePattern.CARPET);
        pile.shaded(0.8).stretched(1, 1, 0.05).cushion(s.depth(), s.width(), 0.2, 0.09);
        pile.at(0, 0, 0.005)
                .row(7, s.width() - 0.08)
                .forEach(rib -> rib.shaded(1.15).box(s.depth() - 0.09, 0.065, 0.01));
    }

    /** Jeans and a jumper, with a T-shirt and a sock thrown on top. */
    private static void clothesPile(MeshBuilder m, BoxSize s) {
        MeshBuilder jeans = m.in(Material.of(0x44597e).with(SurfacePattern.FABRIC));
        jeans.at(-0.15, 0.06, 0).cushion(0.24, 0.26, 0.05, 0.02);
        jeans.at(0.06, 0.15, 0).turned(10).cushion(0.4, 0.12, 0.035, 0.015);
        jeans.at(0.07, -0.02, 0).turned(-18).shaded(0.8).cushion(0.4, 0.12, 0.04, 0.015);
        shirt(m.in(Material.of(0xa85248)).at(-0.06, -0.06, 0.012).turned(-70).tilted(4));
        shirt(m.at(-0.03, 0.01, 0.062).turned(160).tilted(-9));
        m.in(Material.WHITE).at(0.13, -0.17, 0).turned(-20).cushion(0.16, 0.05, 0.025, 0.01);
        m.in(Material.WHITE).at(0.21, -0.17, 0).turned(55).cushion(0.11, 0.05, 0.025, 0.01);
    }

    private static void shirt(MeshBuilder m) {
        MeshBuilder cloth = m.with(SurfacePattern.FABRIC);
        cloth.cushion(0.3, 0.22, 0.035, 0.016);
        cloth.at(0.125, 0, 0.03).shaded(0.45).ball(0.05, 0.09, 0.012);
        for (int side : List.of(1, -1)) {
            cloth.at(0.075, 0.125 * side, 0.008).turned(115.0 * side).tilted(12).cushion(0.16, 0.09, 0.025, 0.011);
            cloth.at(-0.03 + 0.05 * side, 0, 0.02)
                    .turned(25.0 * side)
                    .shaded(0.85)
                    .ball(0.05, 0.22, 0.032);
        }
    }

    /** A loop of cable round the origin. */
    private static void ring(MeshBuilder m, double radius, double thickness) {
        m.lathe(IntStream.rangeClosed(0, 5)
                .mapToObj(i -> Vec2.heading(72.0 * i).times(thickness))
                .flatMapToDouble(spoke -> DoubleStream.of(radius + spoke.x(), spoke.y()))
                .toArray());
    }

    /** Rolled onto its side, so that a tube's line is x and y in turn. */
    private static MeshBuilder lying(MeshBuilder m) {
        return m.turned(90).tilted(90).turned(-90);
    }
}
