package io.github.stbench.simulator.places.warehouse;

import static io.github.stbench.questions.things.ThingMobility.FIXED;
import static io.github.stbench.questions.things.ThingMobility.STRUCTURE;
import static io.github.stbench.simulator.rendering.model.Material.DARK;

import io.github.stbench.questions.geometry.BoxSize;
import io.github.stbench.simulator.places.SimulatedKind;
import io.github.stbench.simulator.rendering.model.Material;
import io.github.stbench.simulator.rendering.model.MeshBuilder;
import io.github.stbench.simulator.rendering.model.SurfacePattern;

/** The building itself, and the paint on its floor. */
public final class BuildingAndMarkingKinds {
    private static final double PAINT = 0.005;
    private static final double LINE = 0.08;

    /** Where goods wait before a roller door. */
    public static final SimulatedKind LANE =
            SimulatedKind.of("staging_lane", STRUCTURE, 2.8, 1.4, PAINT, BuildingAndMarkingKinds::outline);

    /** The floor before a station, which is the robot's alone. */
    public static final SimulatedKind BAY =
            SimulatedKind.of("bay", STRUCTURE, 1.6, 2.2, PAINT, BuildingAndMarkingKinds::bay);

    static final SimulatedKind GANGWAY =
            SimulatedKind.of("gangway", STRUCTURE, 1, 1, PAINT, BuildingAndMarkingKinds::gangway);
    static final SimulatedKind AISLE_LINES =
            SimulatedKind.of("aisle_lines", STRUCTURE, 1, 1, PAINT, BuildingAndMarkingKinds::sideLines);
    static final SimulatedKind FLOOR = SimulatedKind.of("floor", STRUCTURE, 1, 1, 0.05, MeshBuilder::box);
    static final SimulatedKind CEILING = SimulatedKind.of("ceiling", STRUCTURE, 1, 1, 0.05, MeshBuilder::box);
    static final SimulatedKind PLINTH = SimulatedKind.of("wall", STRUCTURE, 0.15, 1, 1.1, MeshBuilder::box);
    static final SimulatedKind WALL =
            SimulatedKind.of("wall", STRUCTURE, 0.15, 1, 1, BuildingAndMarkingKinds::cladding);
    static final SimulatedKind LINTEL = SimulatedKind.of("lintel", STRUCTURE, 0.15, 1, 1, MeshBuilder::box);
    static final SimulatedKind GIRDER = SimulatedKind.of("girder", STRUCTURE, 0.2, 1, 0.45, MeshBuilder::box);
    static final SimulatedKind LAMP =
            SimulatedKind.of("ceiling_light", STRUCTURE, 0.8, 0.8, 1, BuildingAndMarkingKinds::lamp);
    static final SimulatedKind ROLLER_DOOR =
            SimulatedKind.of("roller_door", FIXED, 0.3, 3, 3.7, BuildingAndMarkingKinds::rollerDoor);

    static final SimulatedKind ROOF_LIGHT = SimulatedKind.of("roof_light", STRUCTURE, 1.1, 2.2, 0.02, MeshBuilder::box);

    private static final Material WARNING = Material.of(0xe0b81f);

    private BuildingAndMarkingKinds() {}

    private static void outline(MeshBuilder m, BoxSize s) {
        sideLines(m, s);
        m.turned(90).pair(s.depth() - LINE).forEach(end -> end.box(s.width(), LINE, s.height()));
    }

    private static void sideLines(MeshBuilder m, BoxSize s) {
        m.pair(s.width() - LINE).forEach(side -> side.box(s.depth(), LINE, s.height()));
    }

    private static void bay(MeshBuilder m, BoxSize s) {
        outline(m, s);
        for (MeshBuilder stripe : m.row((int) (s.width() / 0.4), s.width() - 0.3)) {
            stripe.at(s.depth() / 2 - 0.24, 0, 0).turned(35).box(0.42, LINE, s.height());
        }
    }

    private static void gangway(MeshBuilder m, BoxSize s) {
        for (MeshBuilder edge : m.turned(90).pair(s.depth() - LINE)) {
            edge.turned(90).row((int) (s.width() / 1.5), s.width()).forEach(dash -> dash.box(LINE, 0.9, s.height()));
        }
    }

    /** Sheets between steel posts and rails. */
    private static void cladding(MeshBuilder m, BoxSize s) {
        m.box(s.depth() - 0.1, s.width(), s.height());
        MeshBuilder steel = m.with(SurfacePattern.PLAIN).shaded(0.55);
        steel.row((int) Math.ceil(s.width() / 4), s.width()).forEach(post -> post.box(s.depth(), 0.22, s.height()));
        steel.at(0, 0, 0.65 * s.height()).box(s.depth() - 0.02, s.width(), 0.12);
    }

    private static void lamp(MeshBuilder m, BoxSize s) {
        double radius = s.width() / 2;
        m.in(Material.of(0xfffdf2).glowing()).lathe(0, 0, 0.8 * radius, 0.06, radius, 0.18);
        m.lathe(radius, 0.18, 0.1, 0.45);
        m.at(0, 0, 0.4).in(DARK).box(0.05, 0.05, s.height() - 0.4);
    }

    private static void rollerDoor(MeshBuilder m, BoxSize s) {
        double opening = s.height() - 0.4;
        int slats = 18;
        MeshBuilder curtain = m.at(0.03 - s.depth() / 2, 0, 0);
        curtain.shaded(0.35).box(0.04, s.width() - 0.3, opening);
        for (int slat = 0; slat < slats; slat++) {
            curtain.at(0, 0, 0.06 + opening * slat / slats).box(0.06, s.width() - 0.3, opening / slats - 0.03);
        }
        m.at(0, 0, opening).shaded(0.6).box(s.depth(), s.width(), 0.4);
        for (MeshBuilder jamb : m.pair(s.width() - 0.16)) {
            jamb.at(0, 0, 1.2).shaded(0.5).box(s.depth() - 0.1, 0.16, opening - 1.2);
            for (int band = 0; band < 6; band++) {
                jamb.at(0, 0, 0.2 * band).in(band % 2 == 0 ? WARNING : DARK).box(s.depth(), 0.16, 0.2);
            }
        }
    }
}
