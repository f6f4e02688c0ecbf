package io.github.stbench.simulator.places.warehouse;

import static io.github.stbench.questions.things.ThingMobility.LIGHT;
import static io.github.stbench.simulator.rendering.model.Material.DARK;
import static io.github.stbench.simulator.rendering.model.Material.STEEL;

import io.github.stbench.questions.geometry.BoxSize;
import io.github.stbench.questions.things.NamedColour;
import io.github.stbench.simulator.places.SimulatedKind;
import io.github.stbench.simulator.rendering.model.MeshBuilder;

/** What workers wheel or shove about, and no question names. */
final class TrolleyKinds {
    static final SimulatedKind PALLET_JACK = SimulatedKind.of(
            "pallet_jack",
            LIGHT,
            1.55,
            0.55,
            1.2,
            TrolleyKinds::palletJack,
            NamedColour.RED,
            NamedColour.YELLOW,
            NamedColour.ORANGE);
    static final SimulatedKind ROLL_CAGE =
            SimulatedKind.of("roll_cage", LIGHT, 0.8, 0.7, 1.7, TrolleyKinds::rollCage, NamedColour.GREY);

    /** It is given the colour of the floor. */
    static final SimulatedKind BALLAST_BLOCK = SimulatedKind.of(
            "ballast_block",
            LIGHT,
            0.4,
            0.8,
            0.3,
            (m, s) -> m.prism(s.width(), -0.2, 0, 0.2, 0, 0.12, s.height(), -0.12, s.height()));

    private TrolleyKinds() {}

    private static void palletJack(MeshBuilder m, BoxSize s) {
        for (MeshBuilder fork : m.pair(s.width() - 0.16)) {
            fork.at(0.175, 0, 0.035).box(1.2, 0.16, 0.05);
            fork.at(0.62, 0, 0).in(DARK).box(0.08, 0.1, 0.04);
        }
        m.at(-0.46, 0, 0.035).box(0.12, s.width(), 0.2);
        m.at(-0.52, 0, 0.2).box(0.2, 0.24, 0.18);
        MeshBuilder steering = m.at(-0.66, 0, 0);
        steering.pair(0.14).forEach(side -> wheel(side, 0.09));
        steering.at(0, 0, 0.12).in(STEEL).cylinder(0.04, 0.3);
        steering.at(0, 0, 0.4).in(DARK).box(0.04, 0.04, 0.6);
        steering.turned(90).in(DARK).tube(0.016, 0, 0.98, 0.17, 1.08, 0.15, 1.18, -0.15, 1.18, -0.17, 1.08, 0, 0.98);
    }

    private static void rollCage(MeshBuilder m, BoxSize s) {
        m.corners(s.depth() - 0.16, s.width() - 0.16).forEach(corner -> wheel(corner, 0.06));
        m.at(0, 0, 0.12).box(s.depth(), s.width(), 0.05);
        MeshBuilder above = m.at(0, 0, 0.17).in(STEEL);
        above.pair(s.width() - 0.03).forEach(side -> mesh(side.turned(90), s.depth(), s.height() - 0.17));
        mesh(above.at(0.015 - s.depth() / 2, 0, 0), s.width(), s.height() - 0.17);
    }

    private static void mesh(MeshBuilder m, double width, double height) {
        m.pair(width - 0.03).forEach(post -> post.box(0.03, 0.03, height));
        m.row(4, width - 0.16).forEach(wire -> wire.box(0.012, 0.012, height));
        for (int rail = 1; rail <= 4; rail++) {
            m.at(0, 0, height * rail / 4 - 0.02).box(0.02, width, 0.02);
        }
    }

    private static void wheel(MeshBuilder m, double radius) {
        m.at(0, -0.025, radius).turned(90).tilted(90).in(DARK).cylinder(radius, 0.05);
    }
}
