package io.github.stbench.simulator.places.warehouse;

import static io.github.stbench.questions.things.NamedColour.BLACK;
import static io.github.stbench.questions.things.NamedColour.BLUE;
import static io.github.stbench.questions.things.NamedColour.GREEN;
import static io.github.stbench.questions.things.NamedColour.ORANGE;
import static io.github.stbench.questions.things.NamedColour.RED;
import static io.github.stbench.questions.things.NamedColour.YELLOW;
import static io.github.stbench.questions.things.ThingMobility.TRACKED;
import static io.github.stbench.simulator.rendering.model.Material.DARK;
import static io.github.stbench.simulator.rendering.model.Material.STEEL;

import io.github.stbench.questions.geometry.BoxSize;
import io.github.stbench.questions.geometry.Vec2;
import io.github.stbench.simulator.places.SimulatedKind;
import io.github.stbench.simulator.rendering.model.Material;
import io.github.stbench.simulator.rendering.model.MeshBuilder;

/** What maintenance leaves standing about, which questions also name by colour and kind. */
final class MaintenanceGearKinds {
    static final SimulatedKind TRAFFIC_CONE = SimulatedKind.of(
            "traffic_cone", TRACKED, 0.4, 0.4, 0.7, MaintenanceGearKinds::cone, ORANGE, RED, YELLOW, GREEN, BLUE);
    static final SimulatedKind GAS_CYLINDER = SimulatedKind.of(
            "gas_cylinder",
            TRACKED,
            0.3,
            0.3,
            1.25,
            MaintenanceGearKinds::gasCylinder,
            RED,
            BLUE,
            GREEN,
            YELLOW,
            ORANGE,
            BLACK);
    static final SimulatedKind CABLE_REEL = SimulatedKind.of(
            "cable_reel", TRACKED, 0.8, 0.8, 0.62, MaintenanceGearKinds::cableReel, RED, BLUE, GREEN, YELLOW, ORANGE);
    static final SimulatedKind STEP_LADDER = SimulatedKind.of(
            "step_ladder", TRACKED, 0.85, 0.5, 1.3, MaintenanceGearKinds::stepLadder, RED, BLUE, GREEN, YELLOW, ORANGE);

    private MaintenanceGearKinds() {}

    private static void cone(MeshBuilder m, BoxSize s) {
        m.shaded(0.8).box(s.depth(), s.width(), 0.035);
        m.lathe(0.15, 0.035, 0.03, s.height(), 0, s.height());
        m.in(Material.WHITE).lathe(0.096, 0.36, 0.076, 0.47);
    }

    private static void gasCylinder(MeshBuilder m, BoxSize s) {
        double radius = s.width() / 2 - 0.01;
        m.in(DARK).lathe(s.width() / 2, 0, s.width() / 2, 0.05, radius, 0.05);
        m.lathe(radius, 0.05, radius, 0.9, 0.125, 0.97, 0.085, 1.03, 0.04, 1.06, 0.04, 1.09, 0, 1.09);
        m.in(Material.WHITE).lathe(radius + 0.002, 0.74, radius + 0.002, 0.82);
        m.trimmed().lathe(radius + 0.002, 0.82, radius + 0.002, 0.9);
        MeshBuilder valve = m.at(0, 0, 1.09).in(Material.of(0xc9a23f));
        valve.box(0.045, 0.045, 0.13);
        valve.at(0, 0.04, 0.05).box(0.035, 0.12, 0.035);
        valve.at(0, 0, 0.13).in(DARK).cylinder(0.055, 0.03);
        valve.at(-0.015, 0.1, 0.08).tilted(90).in(Material.WHITE).cylinder(0.04, 0.03);
    }

    /** Lying on one flange; the colour is the cable's. */
    private static void cableReel(MeshBuilder m, BoxSize s) {
        double flange = 0.04;
        int turns = 9;
        double pitch = (s.height() - 2 * flange) / turns;
        m.in(FreightKinds.TIMBER).cylinder(s.width() / 2, flange);
        m.at(0, 0, s.height() - flange).in(FreightKinds.TIMBER).cylinder(s.width() / 2, flange);
        for (int turn = 0; turn < turns; turn++) {
            MeshBuilder coil = m.at(0, 0, flange + turn * pitch);
            coil.shaded(0.45).lathe(0.26, 0, 0.285, 0.3 * pitch);
            coil.lathe(0.285, 0.3 * pitch, 0.285, 0.7 * pitch, 0.26, pitch);
        }
        m.turned(75).tube(0.022, 0.26, 0.4, 0.34, 0.36, 0.37, 0.22, 0.36, 0.06);
    }

    private static void stepLadder(MeshBuilder m, BoxSize s) {
        double lean = 15;
        Vec2 slope = Vec2.heading(lean);
        double length = (s.height() - 0.05) / slope.x();
        for (int half = 0; half < 2; half++) {
            MeshBuilder foot = m.turned(180.0 * half).at(s.depth() / 2 - 0.045, 0, 0);
            for (MeshBuilder rail : foot.pair(s.width() - 0.05)) {
                rail.in(DARK).box(0.09, 0.05, 0.03);
                rail.at(0, 0, 0.015).tilted(-lean).box(0.08, 0.045, length);
            }
            for (int step = 1; step <= 4; step++) {
                double up = length * step / 5;
                foot.at(-up * slope.y(), 0, up * slope.x() - 0.02).box(0.1, s.width() - 0.06, 0.045);
            }
        }
        m.at(0, 0, s.height() - 0.06).trimmed().box(0.24, s.width(), 0.06);
        m.at(0, 0, 0.62).in(STEEL).pair(s.width() - 0.04).forEach(stay -> stay.box(0.42, 0.01, 0.02));
    }
}
