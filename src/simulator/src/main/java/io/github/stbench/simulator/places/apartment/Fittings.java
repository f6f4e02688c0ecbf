package io.github.stbench.simulator.places.apartment;

import static io.github.stbench.questions.things.Role.FIXED;
import static io.github.stbench.questions.things.Role.STRUCTURE;
import static io.github.stbench.simulator.rendering.model.Material.DARK;
import static io.github.stbench.simulator.rendering.model.Material.STEEL;
import static io.github.stbench.simulator.rendering.model.Material.WHITE;

import io.github.stbench.questions.geometry.Size;
import io.github.stbench.simulator.places.Kind;
import io.github.stbench.simulator.rendering.model.Material;
import io.github.stbench.simulator.rendering.model.Modeller;
import io.github.stbench.simulator.rendering.model.Pattern;

/** The building itself, and what hangs on its walls. */
final class Fittings {
    static final Kind FLOOR = Kind.of("floor", STRUCTURE, 1, 1, 0.05, Modeller::box);
    static final Kind CEILING = Kind.of("ceiling", STRUCTURE, 1, 1, 0.05, Modeller::box);
    static final Kind WALL = Kind.of("wall", STRUCTURE, Room.LINING, 1, Room.HEIGHT, Fittings::wall);
    static final Kind LINTEL =
            Kind.of("lintel", STRUCTURE, Room.LINING, 1, Room.HEIGHT - Opening.HEIGHT, Modeller::box);
    static final Kind DOOR_FRAME = Kind.of("door_frame", STRUCTURE, 0.14, 0.07, Opening.HEIGHT, Modeller::box);
    static final Kind DOOR = Kind.of("door", FIXED, 0.07, 0.9, 2.03, Fittings::door);
    static final Kind WINDOW = Kind.of("window", FIXED, 0.04, 1.3, 1.15, Fittings::window);
    static final Kind PAINTING = Kind.of("painting", FIXED, 0.02, 0.7, 0.5, Fittings::painting);
    static final Kind CEILING_LIGHT = Kind.of("ceiling_light", FIXED, 0.4, 0.4, 0.1, Fittings::ceilingLight);

    static final Kind DOCK = Kind.of("dock", FIXED, 0.12, 0.28, 0.1, Fittings::dock);

    private Fittings() {}

    private static void wall(Modeller m, Size s) {
        m.box(s);
        m.at(s.depth() / 2, 0, 0).in(WHITE).box(0.002, s.width(), 0.09);
    }

    private static void door(Modeller m, Size s) {
        m.box(0.036, s.width(), s.height());
        for (Modeller column : m.pair(0.42 * s.width())) {
            column.at(0, 0, 0.2).shaded(0.85).box(0.046, 0.3 * s.width(), 0.65);
            column.at(0, 0, 1.1).shaded(0.85).box(0.046, 0.3 * s.width(), 0.75);
        }
        m.at(0, 0.1 - s.width() / 2, 0.96).in(STEEL.shade(0.5)).box(s.depth(), 0.12, 0.025);
    }

    private static void window(Modeller m, Size s) {
        m.box(0.024, s.width(), s.height());
        m.box(s.depth(), s.width(), 0.04);
        for (Modeller pane : m.row(2, s.width() - 0.06)) {
            double width = s.width() / 2 - 0.09;
            pane.at(0, 0, 0.08).in(Material.of(0xdcebe2).glowing()).box(0.028, width, 0.35);
            pane.at(0, 0, 0.47).in(Material.of(0xdbeeff).glowing()).box(0.028, width, s.height() - 0.53);
        }
    }

    private static void painting(Modeller m, Size s) {
        m.in(DARK).box(0.012, s.width(), s.height());
        m.at(0, 0, 0.02).in(WHITE).box(0.016, s.width() - 0.04, s.height() - 0.04);
        m.at(0, 0, 0.07).with(Pattern.DIAMONDS).box(s.depth(), s.width() - 0.14, s.height() - 0.14);
    }

    private static void ceilingLight(Modeller m, Size s) {
        m.in(Material.of(0xfffbee).glowing()).lathe(0, 0, 0.14, 0.02, s.width() / 2, s.height());
    }

    private static void dock(Modeller m, Size s) {
        m.box(s.depth(), s.width() - 0.04, 0.012);
        m.at(-0.025, 0, 0).shaded(1.6).cushion(0.07, s.width(), s.height(), 0.015);
        m.at(0.035, 0, 0.012).in(STEEL).pair(0.08).forEach(contact -> contact.box(0.035, 0.025, 0.003));
        m.at(0.01, 0, 0.07).in(Material.of(0x58d68d).glowing()).box(0.004, 0.04, 0.008);
    }
}
