package io.github.stbench.episodes.world;

import io.github.stbench.questions.geometry.BoxSize;
import io.github.stbench.questions.things.NamedColour;
import io.github.stbench.questions.things.ThingMobility;
import io.github.stbench.simulator.places.SimulatedKind;
import io.github.stbench.simulator.rendering.model.Material;
import io.github.stbench.simulator.rendering.model.MeshBuilder;

final class PropKinds {
    static final SimulatedKind BLOCK =
            SimulatedKind.of("block", ThingMobility.TRACKED, 0.16, 0.16, 0.16, PropKinds::block);
    static final SimulatedKind BALL =
            SimulatedKind.of("ball", ThingMobility.TRACKED, 0.22, 0.22, 0.22, PropKinds::ball);
    static final SimulatedKind BIN = SimulatedKind.of("bin", ThingMobility.CLUTTER, 0.42, 0.42, 0.46, PropKinds::bin);
    static final SimulatedKind CAT = SimulatedKind.of("cat", ThingMobility.CLUTTER, 0.56, 0.2, 0.44, PropKinds::cat);

    private PropKinds() {}

    private static void block(MeshBuilder m, BoxSize s) {
        m.cushion(s.depth(), s.width(), s.height(), 0.008);
    }

    private static void ball(MeshBuilder m, BoxSize s) {
        m.ball(s.depth(), s.width(), s.height());
    }

    private static void bin(MeshBuilder m, BoxSize s) {
        double lip = s.height() - 0.05;
        m.lathe(0.15, 0, 0.195, lip);
        m.in(Material.DARK).lathe(0.195, lip, 0.21, lip, 0.21, s.height(), 0.19, s.height());
        m.shaded(0.45).lathe(0.19, s.height(), 0.145, 0.02, 0, 0.02);
        for (int rib = 0; rib < 12; rib++) {
            m.turned(30.0 * rib).at(0.153, 0, 0.04).tilted(6.3).shaded(0.6).box(0.012, 0.016, 0.34);
        }
    }

    private static void cat(MeshBuilder m, BoxSize s) {
        MeshBuilder pale = m.in(Material.WHITE);
        m.at(-0.02, 0, 0.13).ball(0.4, 0.16, 0.17);
        for (double stripe : new double[] {-0.1, -0.04, 0.02}) {
            m.at(stripe, 0, 0.135).shaded(0.45).ball(0.035, 0.165, 0.172);
        }
        for (MeshBuilder leg : m.at(-0.02, 0, 0).corners(0.25, 0.08)) {
            leg.cylinder(0.022, 0.2);
            leg.at(0.008, 0, 0).in(Material.WHITE).ball(0.065, 0.052, 0.04);
        }
        m.tube(0.016, -0.19, 0.23, -0.245, 0.27, -0.262, 0.34, -0.25, 0.4, -0.215, s.height() - 0.016);
        m.at(0.195, 0, 0.235).ball(0.14, 0.15, 0.135);
        pale.at(0.25, 0, 0.258).ball(0.05, 0.07, 0.045);
        m.at(0.272, 0, 0.288).in(Material.paint(NamedColour.PINK)).ball(0.016, 0.02, 0.014);
        m.at(0.19, 0, 0.345).pair(0.085).forEach(ear -> ear.shaded(0.7).lathe(0.03, 0, 0, 0.07));
        m.at(0.25, 0, 0.303).in(Material.DARK).pair(0.06).forEach(eye -> eye.ball(0.022, 0.024, 0.024));
    }
}
