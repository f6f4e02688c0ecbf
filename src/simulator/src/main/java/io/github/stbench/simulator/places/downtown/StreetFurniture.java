package io.github.stbench.simulator.places.downtown;

import io.github.stbench.questions.geometry.BoxSize;
import io.github.stbench.questions.geometry.FloorRect;
import io.github.stbench.questions.geometry.UprightPose;
import io.github.stbench.questions.random.SeededRandom;
import io.github.stbench.questions.things.ThingMobility;
import io.github.stbench.simulator.places.PosedThing;
import io.github.stbench.simulator.places.SceneSnapshot;
import io.github.stbench.simulator.places.SimulatedKind;
import io.github.stbench.simulator.places.ThingFactory;
import io.github.stbench.simulator.rendering.model.Material;
import io.github.stbench.simulator.rendering.model.MeshBuilder;
import io.github.stbench.simulator.rendering.model.SurfacePattern;
import java.util.ArrayList;
import java.util.List;

/**
 * Lamps, trees, signals and benches, none of them over 8 m tall. What overhangs is a thing of its own, so that people
 * can walk under it.
 */
final class StreetFurniture {
    private static final Material IRON = Material.of(0x4a4f54);
    private static final Material BARK = Material.of(0x5a4838);
    private static final Material SLATS = Material.of(0x8a6a48);
    private static final List<Integer> LEAVES = List.of(0x4f7038, 0x5f7c3a, 0x44663c);

    private static final SimulatedKind LAMP_POST =
            SimulatedKind.of("lamp_post", ThingMobility.FIXED, 0.24, 0.24, 7.75, StreetFurniture::post);
    private static final SimulatedKind LAMP =
            SimulatedKind.of("street_lamp", ThingMobility.FIXED, 1.8, 0.36, 0.2, StreetFurniture::lamp);
    private static final SimulatedKind TRUNK =
            SimulatedKind.of("tree_trunk", ThingMobility.FIXED, 0.36, 0.36, 3, StreetFurniture::post);
    private static final SimulatedKind CROWN =
            SimulatedKind.of("tree", ThingMobility.FIXED, 1, 1, 1, StreetFurniture::crown);
    private static final SimulatedKind SIGNAL =
            SimulatedKind.of("traffic_signal", ThingMobility.FIXED, 0.36, 0.4, 3.6, StreetFurniture::signal);
    private static final SimulatedKind BENCH =
            SimulatedKind.of("bench", ThingMobility.FIXED, 0.6, 1.9, 0.85, StreetFurniture::bench);

    private final ThingFactory factory;
    private final SeededRandom random;
    private final List<FloorRect> keepClear;
    private final List<PosedThing> pieces = new ArrayList<>();

    StreetFurniture(StreetPlan plan, List<FloorRect> keepClear, ThingFactory factory, SeededRandom random) {
        this.factory = factory;
        this.random = random;
        this.keepClear = keepClear;
        for (Street street : plan.streets()) {
            double leafiness = random.between(0, 0.8);
            plan.pavementsOf(street).forEach(pavement -> line(new DividedStrip(pavement), leafiness));
        }
        for (FloorRect.Side side : plan.square().area().sides()) {
            for (FloorRect spot : DividedStrip.before(side, 2, 3.5).dividedInto(9)) {
                UprightPose pose = spot.centre().atHeight(StreetPlan.KERB_HEIGHT);
                if (random.chance(0.3)) {
                    plant(pose);
                } else if (random.chance(0.5)) {
                    add(List.of(factory.piece(BENCH, SLATS).at(pose)));
                }
            }
        }
    }

    List<PosedThing> pieces() {
        return List.copyOf(pieces);
    }

    private void line(DividedStrip pavement, double leafiness) {
        double toKerb = pavement.area().depth() / 2 - 0.7;
        List<FloorRect> spots = pavement.dividedInto(12);
        for (int i = 0; i < spots.size(); i++) {
            UprightPose pose = spots.get(i).centre().moved(toKerb, 0);
            if (i % 2 == 1) {
                add(List.of(
                        factory.piece(LAMP_POST, IRON).at(pose),
                        factory.piece(LAMP, IRON)
                                .at(pose.moved(0.8, 0)
                                        .atHeight(pose.z() + LAMP_POST.size().height() - 0.1))));
            } else if (random.chance(leafiness)) {
                plant(pose);
            }
        }
        if (spots.size() > 1 && random.chance(0.4)) {
            add(List.of(factory.piece(SIGNAL, IRON)
                    .at(pavement.part(2, 3).centre().moved(toKerb, 0).turned(90))));
        }
    }

    private void plant(UprightPose pose) {
        double spread = random.between(2.4, 3.2);
        Material leaves = Material.of(random.pick(LEAVES)).with(SurfacePattern.FOLIAGE);
        add(List.of(
                factory.piece(TRUNK, BARK).at(pose),
                factory.piece(CROWN, new BoxSize(spread, spread, random.between(2.8, 4)), leaves)
                        .at(pose.turned(random.around(180))
                                .atHeight(pose.z() + TRUNK.size().height() - 0.3))));
    }

    private void add(List<PosedThing> parts) {
        SceneSnapshot others = new SceneSnapshot(pieces);
        if (parts.stream()
                .allMatch(
                        part -> others.hasRoomFor(part) && keepClear.stream().noneMatch(part.footprint()::overlaps))) {
            pieces.addAll(parts);
        }
    }

    private static void post(MeshBuilder m, BoxSize s) {
        m.lathe(s.width() / 2, 0, s.width() / 3.5, s.height());
    }

    private static void lamp(MeshBuilder m, BoxSize s) {
        m.at(0, 0, 0.05).box(s.depth(), 0.1, 0.1);
        m.at(0.5, 0, 0).in(Material.STEEL).box(0.8, s.width(), s.height());
    }

    private static void crown(MeshBuilder m, BoxSize s) {
        MeshBuilder unit = m.stretched(s.depth(), s.width(), s.height());
        unit.at(0, 0, 0.25).shaded(1.15).ball(0.66, 0.66, 0.75);
        for (int bough = 0; bough < 3; bough++) {
            unit.turned(120 * bough).at(0.2, 0, 0.06 * bough).ball(0.6, 0.66, 0.62);
        }
    }

    private static void signal(MeshBuilder m, BoxSize s) {
        m.box(0.12, 0.12, 2.6);
        m.at(0, 0, 2.6).in(Material.DARK).box(s.depth() - 0.02, s.width(), 1);
        m.at(s.depth() / 2, 0, 3.3).in(Material.of(0xff4030).glowing()).pane(0.2, 0.2);
    }

    private static void bench(MeshBuilder m, BoxSize s) {
        m.in(IRON).pair(s.width() - 0.3).forEach(leg -> leg.box(s.depth(), 0.08, 0.4));
        m.at(0.04, 0, 0.4).box(s.depth() - 0.08, s.width(), 0.06);
        m.at(0.03 - s.depth() / 2, 0, 0.5).box(0.06, s.width(), 0.35);
    }
}
