package io.github.stbench.episodes.world;

import static java.util.Objects.requireNonNull;

import io.github.stbench.questions.geometry.Pose;
import io.github.stbench.questions.geometry.Vec2;
import io.github.stbench.questions.things.Colour;
import io.github.stbench.questions.things.Role;
import io.github.stbench.simulator.places.Entity;
import io.github.stbench.simulator.places.Kind;
import io.github.stbench.simulator.places.Placement;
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
public record Prop(String name, Placement placement, boolean hidden) {
    public static final String BIN = "bin";
    public static final String CAT = "cat";

    public static final List<Colour> COLOURS =
            List.of(Colour.RED, Colour.GREEN, Colour.BLUE, Colour.YELLOW, Colour.PURPLE, Colour.PINK);

    /** Above the id of anything in a generated place. */
    private static final int FIRST_ID = 10_000;

    private static final Map<String, Entity> CATALOGUE = catalogue();

    public static List<String> names() {
        return List.copyOf(CATALOGUE.keySet());
    }

    public static Prop of(String name, Pose pose, boolean hidden) {
        return new Prop(name, requireNonNull(CATALOGUE.get(name), name).at(pose), hidden);
    }

    public Vec2 at() {
        return placement.middle();
    }

    public double radius() {
        return new Vec2(placement.footprint().depth(), placement.footprint().width()).length() / 2;
    }

    public boolean isPortable() {
        return placement.entity().role() == Role.TRACKED;
    }

    Prop movedTo(Pose pose) {
        return new Prop(name, placement.entity().at(pose), hidden);
    }

    private static Map<String, Entity> catalogue() {
        Map<String, Entity> all = new LinkedHashMap<>();
        all.put(BIN, entity(all.size(), Shapes.BIN, Material.STEEL));
        all.put(CAT, entity(all.size(), Shapes.CAT, Material.of(0xd9822b)));
        for (Kind kind : List.of(Shapes.BLOCK, Shapes.BALL)) {
            COLOURS.forEach(colour ->
                    all.put(colour.word() + " " + kind.name(), entity(all.size(), kind, Material.paint(colour))));
        }
        return all;
    }

    private static Entity entity(int index, Kind kind, Material material) {
        return new Entity(FIRST_ID + index, kind, kind.size(), material, Optional.empty());
    }
}
