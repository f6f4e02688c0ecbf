package io.github.stbench.simulator.places.downtown;

import io.github.stbench.questions.geometry.BoxSize;
import io.github.stbench.questions.things.ThingMobility;
import io.github.stbench.simulator.places.SimulatedKind;
import io.github.stbench.simulator.rendering.model.Material;
import io.github.stbench.simulator.rendering.model.MeshBuilder;
import io.github.stbench.simulator.rendering.model.ThingModel;

/** What is painted on the ground. Each is stretched to the rectangle that it marks. */
final class RoadMarkingKinds {
    static final Material WHITE_PAINT = Material.of(0xd9d9d4);
    static final Material YELLOW_PAINT = Material.of(0xc9ac48);

    static final SimulatedKind CENTRE_LINE = paint("centre_line", RoadMarkingKinds::dashes);
    static final SimulatedKind CROSSING = paint("crossing", RoadMarkingKinds::zebra);
    static final SimulatedKind PARKING_BAY = paint("parking_bay", RoadMarkingKinds::outline);
    static final SimulatedKind LOADING_ZONE = paint("loading_zone", RoadMarkingKinds::hatched);
    static final SimulatedKind DROP_ZONE =
            SimulatedKind.of("drop_zone", ThingMobility.STRUCTURE, 3, 3, 0.01, RoadMarkingKinds::target);
    static final SimulatedKind NEST =
            SimulatedKind.of("nest", ThingMobility.FIXED, 1.6, 1.6, 0.12, RoadMarkingKinds::nest);

    private static final double LINE = 0.14;

    private RoadMarkingKinds() {}

    private static SimulatedKind paint(String name, ThingModel model) {
        return SimulatedKind.of(
                name, ThingMobility.STRUCTURE, 1, 1, 0.005, (m, s) -> model.build(m.at(0, 0, s.height()), s));
    }

    private static void dashes(MeshBuilder m, BoxSize s) {
        m.row((int) (s.width() / 5), s.width()).forEach(dash -> dash.patch(s.depth(), 2.5));
    }

    private static void zebra(MeshBuilder m, BoxSize s) {
        m.turned(90).row((int) (s.depth() / 1.1), s.depth()).forEach(bar -> bar.patch(s.width(), 0.55));
    }

    /** Open towards the kerb. */
    private static void outline(MeshBuilder m, BoxSize s) {
        m.at((s.depth() - LINE) / 2, 0, 0).patch(LINE, s.width());
        m.pair(s.width() - LINE).forEach(end -> end.patch(s.depth(), LINE));
    }

    private static void hatched(MeshBuilder m, BoxSize s) {
        outline(m, s);
        m.row((int) (s.width() / 2.5), s.width() - 0.4)
                .forEach(bar -> bar.turned(40).patch(s.depth() * 1.2, LINE));
    }

    private static void target(MeshBuilder m, BoxSize s) {
        m.at(0, 0, 0.007).in(Material.of(0x45484d)).patch(s.depth(), s.width());
        MeshBuilder paint = m.at(0, 0, s.height());
        paint.lathe(1.35, 0, 1.15, 0);
        paint.turned(45).patch(1.5, 0.22);
        paint.turned(-45).patch(1.5, 0.22);
    }

    private static void nest(MeshBuilder m, BoxSize s) {
        m.in(Material.of(0x4b4e54)).box(s.depth(), s.width(), s.height() - 0.004);
        MeshBuilder paint = m.at(0, 0, s.height());
        paint.lathe(0.74, 0, 0.66, 0);
        paint.pair(0.45).forEach(upright -> upright.patch(0.75, 0.1));
        paint.patch(0.1, 0.35);
    }
}
