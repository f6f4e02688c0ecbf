package io.github.stbench.simulator.places;

import io.github.stbench.questions.geometry.BoxSize;
import io.github.stbench.questions.geometry.FloorRect;
import io.github.stbench.questions.random.SeededRandom;
import io.github.stbench.questions.things.NamedColour;
import io.github.stbench.simulator.rendering.model.Material;
import io.github.stbench.simulator.rendering.model.SurfacePattern;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** Makes the things of one world, and numbers them. */
public final class ThingFactory {
    private static final List<SurfacePattern> PRINTS =
            List.of(SurfacePattern.STRIPES, SurfacePattern.DOTS, SurfacePattern.CHECKS);

    private int made;

    public SimulatedThing piece(SimulatedKind kind, BoxSize size, Material material) {
        return new SimulatedThing(++made, kind, size, material, Optional.empty());
    }

    public SimulatedThing piece(SimulatedKind kind, Material material) {
        return piece(kind, kind.size(), material);
    }

    /** A piece stretched to cover an area, at the height of the area's centre. */
    public PosedThing covering(FloorRect area, SimulatedKind kind, Material material) {
        return piece(kind, new BoxSize(area.depth(), area.width(), kind.size().height()), material)
                .at(area.centre());
    }

    public SimulatedThing thing(SimulatedKind kind, NamedColour colour, SeededRandom random) {
        Material paint = Material.paint(colour).varied(random);
        made++;
        return new SimulatedThing(
                made, kind, kind.size(), decorated(paint, colour, random.fork("livery", made)), Optional.of(colour));
    }

    private static Material decorated(Material paint, NamedColour colour, SeededRandom random) {
        NamedColour trim = random.pick(Stream.of(NamedColour.values())
                .filter(other -> !other.passesFor(colour))
                .toList());
        SurfacePattern print = random.chance(0.6) ? random.pick(PRINTS) : SurfacePattern.PLAIN;
        return paint.with(new Material.Livery(trim.srgb(), print))
                .with(random.chance(0.5) ? Material.Finish.GLOSSY : Material.Finish.MATT);
    }
}
