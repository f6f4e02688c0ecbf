package io.github.stbench.simulator.places.warehouse;

import static io.github.stbench.questions.things.Role.FIXED;
import static io.github.stbench.questions.things.Role.STRUCTURE;
import static io.github.stbench.simulator.rendering.model.Material.DARK;

import io.github.stbench.questions.geometry.Size;
import io.github.stbench.simulator.places.Kind;
import io.github.stbench.simulator.rendering.model.Material;
import io.github.stbench.simulator.rendering.model.Modeller;
import io.github.stbench.simulator.rendering.model.Pattern;

/** The building itself, and the paint on its floor. */
public final class Fittings {
    private static final double PAINT = 0.005;
    private static final double LINE = 0.08;

    /** Where goods wait before a roller door. */
    public static final Kind LANE = Kind.of("staging_lane", STRUCTURE, 2.8, 1.4, PAINT, Fittings::outline);

    /** The floor before a station, which is the robot's alone. */
    public static final Kind BAY = Kind.of("bay", STRUCTURE, 1.6, 2.2, PAINT, Fittings::bay);

    static final Kind GANGWAY = Kind.of("gangway", STRUCTURE, 1, 1, PAINT, Fittings::gangway);
    static final Kind AISLE_LINES = Kind.of("aisle_lines", STRUCTURE, 1, 1, PAINT, Fittings::sideLines);
    static final Kind FLOOR = Kind.of("floor", STRUCTURE, 1, 1, 0.05, Modeller::box);
    static final Kind CEILING = Kind.of("ceiling", STRUCTURE, 1, 1, 0.05, Modeller::box);
    static final Kind PLINTH = Kind.of("wall", STRUCTURE, 0.15, 1, 1.1, Modeller::box);
    static final Kind WALL = Kind.of("wall", STRUCTURE, 0.15, 1, 1, Fittings::cladding);
    static final Kind LINTEL = Kind.of("lintel", STRUCTURE, 0.15, 1, 1, Modeller::box);
    static final Kind GIRDER = Kind.of("girder", STRUCTURE, 0.2, 1, 0.45, Modeller::box);
    static final Kind LAMP = Kind.of("ceiling_light", STRUCTURE, 0.8, 0.8, 1, Fittings::lamp);
    static final Kind ROLLER_DOOR = Kind.of("roller_door", FIXED, 0.3, 3, 3.7, Fittings::rollerDoor);

    private static final Material WARNING = Material.of(0xe0b81f);

    private Fittings() {}

    private static void outline(Modeller m, Size s) {
        sideLines(m, s);
        m.turned(90).pair(s.depth() - LINE).forEach(end -> end.box(s.width(), LINE, s.height()));
    }

    private static void sideLines(Modeller m, Size s) {
        m.pair(s.width() - LINE).forEach(side -> side.box(s.depth(), LINE, s.height()));
    }

    private static void bay(Modeller m, Size s) {
        outline(m, s);
        for (Modeller stripe : m.row((int) (s.width() / 0.4), s.width() - 0.3)) {
            stripe.at(s.depth() / 2 - 0.24, 0, 0).turned(35).box(0.42, LINE, s.height());
        }
    }

    private static void gangway(Modeller m, Size s) {
        for (Modeller edge : m.turned(90).pair(s.depth() - LINE)) {
            edge.turned(90).row((int) (s.width() / 1.5), s.width()).forEach(dash -> dash.box(LINE, 0.9, s.height()));
        }
    }

    /** Sheets between steel posts and rails. */
    private static void cladding(Modeller m, Size s) {
        m.box(s.depth() - 0.1, s.width(), s.height());
        Modeller steel = m.with(Pattern.PLAIN).shaded(0.55);
        steel.row((int) Math.ceil(s.width() / 4), s.width()).forEach(post -> post.box(s.depth(), 0.22, s.height()));
        steel.at(0, 0, 0.65 * s.height()).box(s.depth() - 0.02, s.width(), 0.12);
    }

    private static void lamp(Modeller m, Size s) {
        double radius = s.width() / 2;
        m.in(Material.of(0xfffdf2).glowing()).lathe(0, 0, 0.8 * radius, 0.06, radius, 0.18);
        m.lathe(radius, 0.18, 0.1, 0.45);
        m.at(0, 0, 0.4).in(DARK).box(0.05, 0.05, s.height() - 0.4);
    }

    private static void rollerDoor(Modeller m, Size s) {
        double opening = s.height() - 0.4;
        int slats = 18;
        Modeller curtain = m.at(0.03 - s.depth() / 2, 0, 0);
        curtain.shaded(0.35).box(0.04, s.width() - 0.3, opening);
        for (int slat = 0; slat < slats; slat++) {
            curtain.at(0, 0, 0.06 + opening * slat / slats).box(0.06, s.width() - 0.3, opening / slats - 0.03);
        }
        m.at(0, 0, opening).shaded(0.6).box(s.depth(), s.width(), 0.4);
        for (Modeller jamb : m.pair(s.width() - 0.16)) {
            jamb.at(0, 0, 1.2).shaded(0.5).box(s.depth() - 0.1, 0.16, opening - 1.2);
            for (int band = 0; band < 6; band++) {
                jamb.at(0, 0, 0.2 * band).in(band % 2 == 0 ? WARNING : DARK).box(s.depth(), 0.16, 0.2);
            }
        }
    }
}
