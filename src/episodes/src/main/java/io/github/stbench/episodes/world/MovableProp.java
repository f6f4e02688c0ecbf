package io.github.stbench.episodes.world;

import static java.util.Objects.requireNonNull;

import io.github.stbench.questions.geometry.UprightPose;
import io.github.stbench.questions.geometry.Vec2;
import io.github.stbench.questions.things.NamedColour;
import io.github.stbench.questions.things.ThingMobility;
import io.github.stbench.simulator.places.PosedThing;
import io.github.stbench.simulator.places.SimulatedKind;
import io.github.stbench.simulator.places.SimulatedThing;
import io.github.stbench.simulator.rendering.model.Material;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/**
 * A thing that a task is about.
 *
 * @param name {@code bin}, {@code cat}, or a colour followed by {@code block} or {@code ball}
 * @param hidden whether state mode lists it only while the camera shows it
 */
public record MovableProp(String name, PosedThing placement, boolean hidden) {
    public static final String BIN = "bin";
    public static final String CAT = "cat";

    public static final List<NamedColour> COLOURS = List.of(
            NamedColour.RED,
            NamedColour.GREEN,
            NamedColour.BLUE,
            NamedColour.YELLOW,
            NamedColour.PURPLE,
            NamedColour.PINK);

    /** Above the id of anything in a generated place. */
    private static final int FIRST_ID = 10_000;

    private static final Map<String, SimulatedThing> CATALOGUE = catalogue();

    public static List<String> names() {
        return List.copyOf(CATALOGUE.keySet());
    }

    public static MovableProp of(String name, UprightPose pose, boolean hidden) {
        return new MovableProp(name, requireNonNull(CATALOGUE.get(name), name).at(pose), hidden);
    }

    public Vec2 at() {
        return placement.middle();
    }

    public double radius() {
        return new Vec2(placement.footprint().depth(), placement.footprint().width()).length() / 2;
    }

    public boolean isPortable() {
        return placement.entity().role() == ThingMobility.TRACKED;
    }

    MovableProp movedTo(UprightPose pose) {
        return new MovableProp(name, placement.entity().at(pose), hidden);
    }

    private static Map<String, SimulatedThing> catalogue() {
        Map<String, SimulatedThing> all = new LinkedHashMap<>();
        all.put(BIN, entity(all.size(), PropKinds.BIN, Material.STEEL));
        all.put(CAT, entity(all.size(), PropKinds.CAT, Material.of(0xd9822b)));
        for (SimulatedKind kind : List.of(PropKinds.BLOCK, PropKinds.BALL)) {
            COLOURS.forEach(colour ->
                    all.put(colour.word() + " " + kind.name(), entity(all.size(), kind, Material.paint(colour))));
        }
        return all;
    }

    private static SimulatedThing entity(int index, SimulatedKind kind, Material material) {
        return new SimulatedThing(FIRST_ID + index, kind, kind.size(), material, Optional.empty());
    }
}
