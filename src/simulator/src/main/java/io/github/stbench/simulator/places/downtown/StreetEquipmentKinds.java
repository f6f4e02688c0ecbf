package io.github.stbench.simulator.places.downtown;

import static io.github.stbench.questions.things.NamedColour.BLUE;
import static io.github.stbench.questions.things.NamedColour.GREEN;
import static io.github.stbench.questions.things.NamedColour.ORANGE;
import static io.github.stbench.questions.things.NamedColour.PINK;
import static io.github.stbench.questions.things.NamedColour.PURPLE;
import static io.github.stbench.questions.things.NamedColour.RED;
import static io.github.stbench.questions.things.NamedColour.YELLOW;
import static io.github.stbench.questions.things.ThingMobility.TRACKED;
import static io.github.stbench.simulator.rendering.model.Material.DARK;
import static io.github.stbench.simulator.rendering.model.Material.STEEL;

import io.github.stbench.questions.geometry.BoxSize;
import io.github.stbench.questions.geometry.Vec2;
import io.github.stbench.questions.things.NamedColour;
import io.github.stbench.simulator.places.SimulatedKind;
import io.github.stbench.simulator.rendering.model.Material;
import io.github.stbench.simulator.rendering.model.MeshBuilder;
import java.util.List;

/** What builders, traders and the council leave standing in the street. */
final class StreetEquipmentKinds {
    private static final NamedColour[] PAINTS = {RED, ORANGE, YELLOW, GREEN, BLUE, PURPLE, PINK};

    static final SimulatedKind SKIP =
            SimulatedKind.of("skip", TRACKED, 3, 1.7, 1.15, StreetEquipmentKinds::skip, PAINTS);
    static final SimulatedKind DUMPSTER =
            SimulatedKind.of("dumpster", TRACKED, 1.3, 1.8, 1.4, StreetEquipmentKinds::dumpster, PAINTS);
    static final SimulatedKind PORTABLE_TOILET =
            SimulatedKind.of("portable_toilet", TRACKED, 1.1, 1.1, 2.3, StreetEquipmentKinds::toilet, PAINTS);
    static final SimulatedKind FOOD_CART =
            SimulatedKind.of("food_cart", TRACKED, 1, 2, 2.2, StreetEquipmentKinds::foodCart, PAINTS);
    static final SimulatedKind SHIPPING_CONTAINER =
            SimulatedKind.of("shipping_container", TRACKED, 6.06, 2.44, 2.59, StreetEquipmentKinds::container, PAINTS);
    static final SimulatedKind EXCAVATOR =
            SimulatedKind.of("excavator", TRACKED, 5.6, 2, 2.9, StreetEquipmentKinds::excavator, PAINTS);

    private static final Material RUBBLE = Material.of(0x9b968c);
    private static final Material TIMBER = Material.of(0xb08d5c);

    private StreetEquipmentKinds() {}

    private static void skip(MeshBuilder m, BoxSize s) {
        double rim = 0.92;
        m.pair(s.width() - 0.14)
                .forEach(side -> side.prism(0.14, -0.85, 0, 0.85, 0, 1.5, 0.7, 1.1, rim, -1.1, rim, -1.5, 0.7));
        for (MeshBuilder end : List.of(m, m.turned(180))) {
            end.prism(s.width() - 0.28, 0.7, 0, 0.85, 0, 1.5, 0.7, 1.35, 0.7);
        }
        m.at(0, 0, 0.1).in(RUBBLE.shade(0.35)).box(1.7, s.width() - 0.28, 0.4);
        for (int lump = 0; lump < 11; lump++) {
            Vec2 at = Vec2.heading(137 * lump).times(0.14 * Math.sqrt(lump));
            m.at(1.7 * at.x(), at.y(), 0.83 - 0.035 * lump)
                    .turned(50 * lump)
                    .tilted(25)
                    .in(lump % 3 == 2 ? Material.of(0x96553f) : RUBBLE.shade(0.7 + 0.3 * (lump % 4)))
                    .box(0.38, 0.3, 0.26);
        }
        m.at(0.3, 0.3, 0.93).in(TIMBER).turned(12).tilted(-10).box(1.8, 0.16, 0.05);
    }

    private static void dumpster(MeshBuilder m, BoxSize s) {
        m.prism(s.width() - 0.2, -0.6, 0.18, 0.5, 0.18, 0.62, 1.1, -0.6, 1.3);
        m.at(0, 0, 0.65).shaded(0.6).pair(s.width() - 0.12).forEach(pocket -> pocket.box(0.9, 0.12, 0.2));
        MeshBuilder top = m.at(0.01, 0, 1.2).tilted(9.3);
        top.in(DARK).box(1.24, s.width() - 0.16, 0.03);
        for (MeshBuilder lid : top.at(0, 0, 0.03).pair(0.84)) {
            lid.shaded(0.4).box(1.16, 0.72, 0.04);
            lid.at(0, 0, 0.04).shaded(0.15).row(3, 0.66).forEach(rib -> rib.box(0.9, 0.06, 0.025));
            lid.at(0.53, 0, 0.04).in(STEEL).box(0.07, 0.3, 0.04);
        }
        m.at(0.54, 0, 0.55).tilted(7.4).at(0.015, 0, 0).trimmed().pane(0.55, 0.3);
        m.at(-0.62, 0, 0.22).shaded(0.55).row(3, s.width() - 0.3).forEach(brace -> brace.box(0.06, 0.09, 1));
        m.at(-0.6, 0, 1.22).in(DARK).box(0.1, s.width() - 0.2, 0.1);
        m.in(DARK).corners(0.95, 1.4).forEach(castor -> castor.box(0.2, 0.12, 0.18));
    }

    private static void toilet(MeshBuilder m, BoxSize s) {
        m.in(DARK).box(s.depth(), s.width(), 0.1);
        m.at(0, 0, 0.1).box(1.04, 1.04, 1.95);
        m.at(0, 0, 2.05).prism(s.width(), -0.55, 0, 0.55, 0, 0.3, 0.15, -0.3, 0.15);
        m.at(0, 0, 2.2).in(Material.WHITE).box(0.56, 0.7, 0.03);
        m.at(-0.4, 0.4, 2).in(DARK).box(0.12, 0.12, 0.3);
        for (int side = 0; side < 4; side++) {
            m.turned(90 * side).at(0.53, 0, 1.82).in(DARK).row(3, 0.75).forEach(vent -> vent.pane(0.18, 0.12));
        }
        MeshBuilder door = m.at(0.525, 0, 0.14);
        door.shaded(0.25).pane(0.84, 1.64);
        door.at(0.005, 0, 0.04).shaded(1.15).pane(0.72, 1.55);
        door.at(0.01, 0, 1.05).in(Material.WHITE).pane(0.42, 0.42);
        door.at(0.015, 0, 1.11).in(DARK).pair(0.18).forEach(figure -> figure.pane(0.08, 0.3));
        door.at(0.01, 0.28, 0.75).in(STEEL).pane(0.08, 0.2);
    }

    private static void foodCart(MeshBuilder m, BoxSize s) {
        m.at(0, -0.1, 0.3).box(0.8, 1.7, 0.65);
        m.at(0, -0.1, 0.95).in(STEEL).box(0.86, 1.76, 0.04);
        m.at(0.2, -0.1, 0.99).in(Material.of(0xd9a441)).row(3, 1.4).forEach(tray -> tray.box(0.3, 0.3, 0.1));
        m.at(0.405, -0.1, 0.5).trimmed().pane(0.6, 0.3);
        m.at(0, 0.95, 0.85).in(STEEL).box(0.7, 0.06, 0.06);
        VehicleKinds.axle(m.turned(90), -0.55, s.depth(), 0.33);
        m.at(0, 0.6, 0).in(DARK).box(0.6, 0.08, 0.3);
        m.at(0, -0.1, 0.99).in(STEEL).corners(0.76, 1.66).forEach(pole -> pole.box(0.05, 0.05, 0.9));
        for (int stripe = 0; stripe < 9; stripe++) {
            MeshBuilder cloth = m.at(0, (stripe - 4) * 0.215, 1.8);
            (stripe % 2 == 0 ? cloth : cloth.in(Material.WHITE))
                    .prism(stripe % 2 == 0 ? 0.28 : 0.15, -0.5, 0, 0.5, 0, 0.5, 0.15, 0, 0.4, -0.5, 0.15);
        }
    }

    private static void container(MeshBuilder m, BoxSize s) {
        m.shaded(0.68).box(s.depth() - 0.1, s.width() - 0.1, s.height() - 0.05);
        m.turned(90).row(12, s.depth() - 0.3).forEach(rib -> rib.box(s.width() - 0.03, 0.28, s.height() - 0.015));
        m.at(1.2, 0, 1.4).trimmed().box(2, s.width() - 0.01, 0.7);
        m.corners(s.depth() - 0.16, s.width() - 0.16).forEach(post -> post.box(0.16, 0.16, s.height()));
        m.at(0, 0, s.height() - 0.13).pair(s.width() - 0.12).forEach(rail -> rail.box(s.depth() - 0.3, 0.12, 0.125));
        for (MeshBuilder end : List.of(m, m.turned(180))) {
            end.at(s.depth() / 2 - 0.04, 0, 0.12).pair(1.08).forEach(door -> door.pane(1.02, 2.3));
            end.at(s.depth() / 2 - 0.02, 0, 0.1).in(STEEL).row(4, 1.9).forEach(bar -> bar.pane(0.06, 2.35));
        }
    }

    private static void excavator(MeshBuilder m, BoxSize s) {
        m.at(-1.35, 0, 0)
                .in(Material.of(0x38383a))
                .pair(s.width() - 0.36)
                .forEach(track -> track.prism(0.36, -1.1, 0, 1.1, 0, 1.35, 0.3, 1.15, 0.55, -1.15, 0.55, -1.35, 0.3));
        m.at(-1.7, 0, 0.58).cushion(2.2, 1.8, 0.8, 0.14);
        m.at(-2.35, 0, 1.38).in(DARK).row(3, 0.9).forEach(vent -> vent.box(0.4, 0.12, 0.01));
        new VehicleCabin(VehicleCabin.level(-1.85, -0.62, 1, 1.36), VehicleCabin.level(-1.8, -0.85, 0.94, 2.4))
                .build(m.at(0, 0.36, 0), 1);
        MeshBuilder arm = m.at(0, -0.4, 0);
        arm.prism(0.42, -1.1, 1, -0.7, 0.9, 0.5, 2.2, 0.15, 2.6);
        arm.prism(0.4, 0.15, 2.6, 0.4, 2.15, 1.75, 2.5, 1.7, s.height());
        arm.prism(0.32, 2.3, 0.75, 2.55, 0.8, 1.85, 2.85, 1.45, 2.7);
        arm.in(STEEL).tube(0.06, -0.7, 1.9, 0.1, 2.75, 1.2, 2.83);
        arm.in(Material.of(0x45464a)).prism(0.85, 1.75, 0.05, 2.5, 0, 2.8, 0.4, 2.5, 0.85);
    }
}
