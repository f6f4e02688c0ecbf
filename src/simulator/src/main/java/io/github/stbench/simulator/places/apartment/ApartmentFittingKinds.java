package io.github.stbench.simulator.places.apartment;

import static io.github.stbench.questions.things.ThingMobility.FIXED;
import static io.github.stbench.questions.things.ThingMobility.STRUCTURE;
import static io.github.stbench.simulator.rendering.model.Material.DARK;
import static io.github.stbench.simulator.rendering.model.Material.STEEL;
import static io.github.stbench.simulator.rendering.model.Material.WHITE;

import io.github.stbench.questions.geometry.BoxSize;
import io.github.stbench.simulator.places.SimulatedKind;
import io.github.stbench.simulator.rendering.model.Material;
import io.github.stbench.simulator.rendering.model.MeshBuilder;
import io.github.stbench.simulator.rendering.model.SurfacePattern;

/** The building itself, and what hangs on its walls. */
final class ApartmentFittingKinds {
    static final SimulatedKind FLOOR = SimulatedKind.of("floor", STRUCTURE, 1, 1, 0.05, MeshBuilder::box);
    static final SimulatedKind CEILING = SimulatedKind.of("ceiling", STRUCTURE, 1, 1, 0.05, MeshBuilder::box);
    static final SimulatedKind WALL =
            SimulatedKind.of("wall", STRUCTURE, Room.LINING, 1, Room.HEIGHT, ApartmentFittingKinds::wall);
    static final SimulatedKind LINTEL =
            SimulatedKind.of("lintel", STRUCTURE, Room.LINING, 1, Room.HEIGHT - Doorway.HEIGHT, MeshBuilder::box);
    static final SimulatedKind DOOR_FRAME =
            SimulatedKind.of("door_frame", STRUCTURE, 0.14, 0.07, Doorway.HEIGHT, MeshBuilder::box);
    static final SimulatedKind DOOR = SimulatedKind.of("door", FIXED, 0.07, 0.9, 2.03, ApartmentFittingKinds::door);
    static final SimulatedKind WINDOW =
            SimulatedKind.of("window", FIXED, 0.04, 1.3, 1.15, ApartmentFittingKinds::window);
    static final SimulatedKind PAINTING =
            SimulatedKind.of("painting", FIXED, 0.02, 0.7, 0.5, ApartmentFittingKinds::painting);
    static final SimulatedKind CEILING_LIGHT =
            SimulatedKind.of("ceiling_light", FIXED, 0.4, 0.4, 0.1, ApartmentFittingKinds::ceilingLight);

    static final SimulatedKind DOCK = SimulatedKind.of("dock", FIXED, 0.12, 0.28, 0.1, ApartmentFittingKinds::dock);

    private ApartmentFittingKinds() {}

    private static void wall(MeshBuilder m, BoxSize s) {
        m.box(s);
        m.at(s.depth() / 2, 0, 0).in(WHITE).box(0.002, s.width(), 0.09);
    }

    private static void door(MeshBuilder m, BoxSize s) {
        m.box(0.036, s.width(), s.height());
        for (MeshBuilder column : m.pair(0.42 * s.width())) {
            column.at(0, 0, 0.2).shaded(0.85).box(0.046, 0.3 * s.width(), 0.65);
            column.at(0, 0, 1.1).shaded(0.85).box(0.046, 0.3 * s.width(), 0.75);
        }
        m.at(0, 0.1 - s.width() / 2, 0.96).in(STEEL.shade(0.5)).box(s.depth(), 0.12, 0.025);
    }

    private static void window(MeshBuilder m, BoxSize s) {
        m.box(0.024, s.width(), s.height());
        m.box(s.depth(), s.width(), 0.04);
        for (MeshBuilder pane : m.row(2, s.width() - 0.06)) {
            double width = s.width() / 2 - 0.09;
            pane.at(0, 0, 0.08)
                    .in(Material.of(0xdcebe2).with(Material.Finish.WINDOW))
                    .box(0.028, width, 0.35);
            pane.at(0, 0, 0.47)
                    .in(Material.of(0xdbeeff).with(Material.Finish.WINDOW))
                    .box(0.028, width, s.height() - 0.53);
        }
    }

    private static void painting(MeshBuilder m, BoxSize s) {
        m.in(DARK).box(0.012, s.width(), s.height());
        m.at(0, 0, 0.02).in(WHITE).box(0.016, s.width() - 0.04, s.height() - 0.04);
        m.at(0, 0, 0.07).with(SurfacePattern.DIAMONDS).box(s.depth(), s.width() - 0.14, s.height() - 0.14);
    }

    private static void ceilingLight(MeshBuilder m, BoxSize s) {
        m.in(Material.of(0xfffbee).glowing()).lathe(0, 0, 0.14, 0.02, s.width() / 2, s.height());
    }

    private static void dock(MeshBuilder m, BoxSize s) {
        m.box(s.depth(), s.width() - 0.04, 0.012);
        m.at(-0.025, 0, 0).shaded(1.6).cushion(0.07, s.width(), s.height(), 0.015);
        m.at(0.035, 0, 0.012).in(STEEL).pair(0.08).forEach(contact -> contact.box(0.035, 0.025, 0.003));
        m.at(0.01, 0, 0.07).in(Material.of(0x58d68d).glowing()).box(0.004, 0.04, 0.008);
    }
}
