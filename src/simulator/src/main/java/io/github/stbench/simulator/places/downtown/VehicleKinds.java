package io.github.stbench.simulator.places.downtown;

import static io.github.stbench.questions.things.NamedColour.BEIGE;
import static io.github.stbench.questions.things.NamedColour.BLUE;
import static io.github.stbench.questions.things.NamedColour.GREEN;
import static io.github.stbench.questions.things.NamedColour.ORANGE;
import static io.github.stbench.questions.things.NamedColour.PINK;
import static io.github.stbench.questions.things.NamedColour.PURPLE;
import static io.github.stbench.questions.things.NamedColour.RED;
import static io.github.stbench.questions.things.NamedColour.WHITE;
import static io.github.stbench.questions.things.NamedColour.YELLOW;
import static io.github.stbench.questions.things.ThingMobility.TRACKED;
import static io.github.stbench.simulator.places.downtown.VehicleCabin.level;
import static io.github.stbench.simulator.rendering.model.Material.DARK;
import static io.github.stbench.simulator.rendering.model.Material.STEEL;

import io.github.stbench.questions.geometry.BoxSize;
import io.github.stbench.questions.things.NamedColour;
import io.github.stbench.simulator.places.SimulatedKind;
import io.github.stbench.simulator.rendering.model.Material;
import io.github.stbench.simulator.rendering.model.MeshBuilder;
import io.github.stbench.simulator.rendering.model.SurfacePattern;
import java.util.List;

/** What is driven into town and parked. */
final class VehicleKinds {
    private static final NamedColour[] PAINTS = {WHITE, RED, ORANGE, YELLOW, GREEN, BLUE, PURPLE, PINK};

    static final SimulatedKind CAR = SimulatedKind.of(
            "car",
            TRACKED,
            4.6,
            1.8,
            1.45,
            VehicleKinds::car,
            WHITE,
            BEIGE,
            RED,
            ORANGE,
            YELLOW,
            GREEN,
            BLUE,
            PURPLE,
            PINK);
    static final SimulatedKind VAN = SimulatedKind.of("van", TRACKED, 5.2, 2, 2.1, VehicleKinds::van, PAINTS);
    static final SimulatedKind PICKUP = SimulatedKind.of("pickup", TRACKED, 5.4, 2, 1.9, VehicleKinds::pickup, PAINTS);
    static final SimulatedKind BOX_TRUCK =
            SimulatedKind.of("box_truck", TRACKED, 7.3, 2.4, 3.3, VehicleKinds::boxTruck, PAINTS);
    static final SimulatedKind BUS = SimulatedKind.of("bus", TRACKED, 10.5, 2.5, 3.1, VehicleKinds::bus, PAINTS);

    private static final Material HEADLIGHT = Material.of(0xfffbe6);
    private static final Material TAIL_LIGHT = Material.of(0x9c1016);

    private VehicleKinds() {}

    /** Two wheels, whose hubs are {@code track} apart. */
    static void axle(MeshBuilder m, double x, double track, double radius) {
        for (int side : new int[] {-90, 90}) {
            MeshBuilder wheel =
                    m.at(x, 0, radius).turned(side).at(track / 2, 0, 0).tilted(90);
            wheel.in(DARK).lathe(radius, -0.7 * radius, radius, -0.005, 0, -0.005);
            wheel.in(STEEL).lathe(0.55 * radius, 0, 0, 0);
        }
    }

    private static void car(MeshBuilder m, BoxSize s) {
        m.prism(1.72, -2.2, 0.22, 2.2, 0.22, 2.26, 0.55, 2.1, 0.78, 1, 0.93, -2.1, 0.95, -2.26, 0.6);
        new VehicleCabin(level(-1.6, 1.05, 1.68, 0.92), level(-1, 0.35, 1.32, s.height())).build(m, 2);
        axle(m, 1.42, s.width(), 0.33);
        axle(m, -1.35, s.width(), 0.33);
        ends(m, s, 0.3, 0.58);
    }

    private static void van(MeshBuilder m, BoxSize s) {
        m.prism(1.92, -2.55, 0.28, 2.5, 0.28, 2.56, 0.75, 2.45, 1, 1.85, 1.2, -2.55, 1.2);
        new VehicleCabin(level(0.4, 1.9, 1.9, 1.18), level(0.4, 1.15, 1.72, 2.04)).build(m, 1);
        m.at(-1.05, 0, 0.9).cushion(3.04, 1.92, 1.16, 0.13);
        m.at(-1, 0, 2.05).shaded(0.7).row(4, 1.5).forEach(rib -> rib.box(2.5, 0.07, 0.05));
        MeshBuilder back = m.turned(180).at(2.58, 0, 0);
        back.at(0, 0, 1.3).in(VehicleCabin.GLASS).pair(0.82).forEach(window -> window.pane(0.66, 0.5));
        back.at(0, 0, 0.5).in(DARK).pane(0.04, 1.4);
        m.at(0, 0, 0.62).in(DARK).box(4.6, 1.95, 0.1);
        m.at(-1.05, 0, 1.3).trimmed().box(1.8, 1.95, 0.5);
        axle(m, 1.7, s.width(), 0.36);
        axle(m, -1.5, s.width(), 0.36);
        ends(m, s, 0.32, 0.78);
    }

    private static void pickup(MeshBuilder m, BoxSize s) {
        m.prism(1.92, -0.55, 0.4, 2.6, 0.4, 2.66, 0.95, 2.5, 1.15, 1.3, 1.22, -0.55, 1.22);
        new VehicleCabin(level(-0.55, 1.35, 1.88, 1.2), level(-0.42, 0.75, 1.58, s.height())).build(m, 2);
        MeshBuilder bed = m.at(-1.6, 0, 0.4);
        bed.box(2.1, 1.92, 0.3);
        bed.pair(1.78).forEach(wall -> wall.box(2.1, 0.14, 0.82));
        bed.at(-1, 0, 0).box(0.12, 1.9, 0.81);
        bed.at(0.05, 0, 0.5).in(DARK).patch(2, 1.64);
        bed.at(0.05, 0, 0.505).in(DARK.shade(3)).row(5, 1.6).forEach(rib -> rib.patch(1.9, 0.1));
        axle(m, 1.8, s.width(), 0.42);
        axle(m, -1.55, s.width(), 0.42);
        ends(m, s, 0.42, 0.88);
    }

    private static void boxTruck(MeshBuilder m, BoxSize s) {
        m.at(-0.2, 0, 0.45).in(DARK).box(6.6, 1.3, 0.55);
        m.at(-1.08, 0, 1).box(5.04, s.width() - 0.02, 2.28);
        m.at(-1.08, 0, 1.8).trimmed().box(3, s.width() - 0.004, 0.9);
        m.at(-1.08, 0, 3.29).trimmed().patch(2.2, 0.9);
        MeshBuilder frame = m.at(-1.08, 0, 1).in(STEEL);
        frame.corners(4.98, s.width() - 0.1).forEach(post -> post.box(0.1, 0.1, 2.3));
        frame.at(0, 0, 2.22).pair(s.width() - 0.08).forEach(rail -> rail.box(5, 0.08, 0.075));
        m.turned(180)
                .at(3.61, 0, 1.15)
                .with(SurfacePattern.CORRUGATED)
                .shaded(0.8)
                .pane(2, 1.95);
        m.prism(2.1, 1.65, 0.45, 3.58, 0.45, 3.6, 1.2, 3.4, 1.45, 1.65, 1.45);
        new VehicleCabin(level(1.65, 3.35, 2.08, 1.44), level(1.65, 2.75, 1.85, 2.35)).build(m, 1);
        m.at(3, 0, 1.6).in(DARK).pair(s.width() - 0.16).forEach(mirror -> mirror.box(0.1, 0.16, 0.4));
        axle(m, 2.55, 2.25, 0.46);
        axle(m, -2, s.width(), 0.46);
        ends(m, s, 0.42, 0.8);
    }

    private static void bus(MeshBuilder m, BoxSize s) {
        m.at(0, 0, 0.32).box(s.depth() - 0.08, 2.42, 1.1);
        new VehicleCabin(level(-5.2, 5.2, 2.42, 1.4), level(-5.1, 4.8, 2.24, 2.6)).build(m, 7);
        m.at(-0.15, 0, 2.5).cushion(9.9, 2.24, 0.36, 0.16);
        m.at(-2.4, 0, 2.85).in(Material.WHITE.shade(0.8)).cushion(2, 1.5, 0.25, 0.1);
        m.at(1.6, 0, 2.86).in(VehicleCabin.GLASS).turned(90).pair(3).forEach(hatch -> hatch.box(0.8, 0.8, 0.05));
        m.at(4.8, 0, 2.52).in(DARK).box(0.14, 1.7, 0.3);
        m.at(4.88, 0, 2.6).in(Material.of(0xffb020).glowing()).pane(1.3, 0.14);
        m.at(0, 0, 0.95).trimmed().box(s.depth() - 0.4, 2.44, 0.3);
        axle(m, 3.3, s.width(), 0.5);
        axle(m, -2.9, s.width(), 0.5);
        ends(m, s, 0.32, 0.7);
    }

    /** Bumpers, lights and the grille. */
    private static void ends(MeshBuilder m, BoxSize s, double bumperHeight, double lightHeight) {
        double width = Math.min(2.1, s.width() - 0.14);
        for (Material light : List.of(HEADLIGHT, TAIL_LIGHT)) {
            MeshBuilder end = m.turned(light.equals(HEADLIGHT) ? 0 : 180).at(s.depth() / 2 - 0.12, 0, 0);
            end.at(0, 0, bumperHeight).in(DARK).box(0.24, width, 0.16);
            end.at(-0.01, 0, lightHeight).in(light).pair(width - 0.4).forEach(lamp -> lamp.box(0.22, 0.38, 0.2));
        }
        m.at(s.depth() / 2 - 0.02, 0, lightHeight - 0.06).in(DARK).pane(width - 0.95, 0.2);
    }
}
