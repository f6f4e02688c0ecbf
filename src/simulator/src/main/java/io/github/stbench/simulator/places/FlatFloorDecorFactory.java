package io.github.stbench.simulator.places;

import io.github.stbench.Vector3;
import io.github.stbench.questions.geometry.BoxSize;
import io.github.stbench.questions.geometry.FloorRect;
import io.github.stbench.questions.geometry.UprightPose;
import io.github.stbench.questions.geometry.Vec2;
import io.github.stbench.questions.random.SeededRandom;
import io.github.stbench.questions.things.ThingMobility;
import io.github.stbench.simulator.rendering.model.Material;
import io.github.stbench.simulator.rendering.model.MeshBuilder;
import io.github.stbench.simulator.rendering.model.SurfacePattern;
import java.util.List;
import java.util.stream.IntStream;

/** What lies flat on a floor. It may look like an obstacle, but is too thin to stop any robot. */
public record FlatFloorDecorFactory(ThingFactory factory, SeededRandom random) {
    private static final SimulatedKind RUG =
            SimulatedKind.of("rug", ThingMobility.STRUCTURE, 1, 1, 0.0025, FlatFloorDecorFactory::rug);
    private static final SimulatedKind STAIN =
            SimulatedKind.of("stain", ThingMobility.STRUCTURE, 1, 1, 0.001, FlatFloorDecorFactory::stain);
    private static final SimulatedKind SCUFFS =
            SimulatedKind.of("scuffs", ThingMobility.STRUCTURE, 1, 1, 0.0015, FlatFloorDecorFactory::scuffs);

    private static final List<Integer> DYES =
            List.of(0x9c4a42, 0x44608a, 0xb89a54, 0x56785c, 0x77597e, 0x4a4c52, 0xd8cfbc);
    private static final List<SurfacePattern> WEAVES =
            List.of(SurfacePattern.MEDALLIONS, SurfacePattern.DIAMONDS, SurfacePattern.STRIPES, SurfacePattern.CHECKS);

    /** Square to the room, and covering up to half its length and width. */
    public PosedThing rugIn(FloorRect room) {
        double depth = room.depth() * random.between(0.3, 0.5);
        double width = room.width() * random.between(0.3, 0.5);
        UprightPose middle =
                new FloorRect(room.centre(), 0.8 * room.depth() - depth, 0.8 * room.width() - width).randomPose(random);
        Material wool = Material.oneOf(DYES, random)
                .with(random.pick(WEAVES))
                .with(new Material.Livery(random.pick(DYES), SurfacePattern.PLAIN));
        return factory.covering(new FloorRect(middle, depth, width), RUG, wool);
    }

    /** A stain or some scuffs, darker than the floor and at most {@code size} metres long. */
    public PosedThing markIn(FloorRect room, Material floor, double size) {
        UprightPose middle = room.grown(-0.6 * size).randomPose(random).turned(random.around(180));
        FloorRect area = new FloorRect(middle, size * random.between(0.5, 1), size * random.between(0.3, 0.6));
        return factory.covering(area, random.chance(0.6) ? STAIN : SCUFFS, floor.shade(random.between(0.25, 0.6)));
    }

    private static void rug(MeshBuilder m, BoxSize s) {
        m.at(0, 0, 0.8 * s.height()).trimmed().with(SurfacePattern.CARPET).patch(s.depth(), s.width());
        m.at(0, 0, s.height()).patch(s.depth() - 0.2, s.width() - 0.2);
    }

    private static void stain(MeshBuilder m, BoxSize s) {
        MeshBuilder unit = m.at(0, 0, s.height()).stretched(s.depth(), s.width(), 1);
        for (int blot = 0; blot < 4; blot++) {
            double radius = 0.36 - 0.06 * blot;
            unit.turned(90.0 * blot)
                    .at(0.5 - radius, 0.05, 0)
                    .face(IntStream.range(0, 12)
                            .mapToObj(corner ->
                                    Vec2.heading(30.0 * corner).times(radius).atHeight(0))
                            .toArray(Vector3[]::new));
        }
    }

    private static void scuffs(MeshBuilder m, BoxSize s) {
        m.at(0, 0, s.height()).pair(0.8 * s.width()).forEach(track -> track.patch(s.depth(), 0.15 * s.width()));
    }
}
