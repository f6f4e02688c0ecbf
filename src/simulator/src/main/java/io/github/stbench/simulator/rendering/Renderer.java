package io.github.stbench.simulator.rendering;

import io.github.stbench.questions.camera.DepthMap;
import io.github.stbench.questions.camera.View;
import io.github.stbench.questions.things.Role;
import io.github.stbench.simulator.places.Entity;
import io.github.stbench.simulator.places.Lighting;
import io.github.stbench.simulator.places.Placement;
import io.github.stbench.simulator.places.Scene;
import io.github.stbench.simulator.rendering.model.Material;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;

/** Pictures the scenes of one site. Thread-safe; keeps each entity's mesh and each scene's shadows for later frames. */
public final class Renderer {
    /** The share of light lost in the picture's corners. */
    public static final double VIGNETTE = 0.3;

    private final Lighting lighting;
    private final Map<Material, Palette> palettes = new ConcurrentHashMap<>();
    private final Map<Entity, Mesh> meshes = new ConcurrentHashMap<>();
    private final Map<List<Placement>, Sunlight> sunlight = new ConcurrentHashMap<>();

    public Renderer(Lighting lighting) {
        this.lighting = lighting;
    }

    public Picture render(Scene scene, View view) {
        List<Solid> inView = inView(scene.placements(), view);
        Raster raster = new Raster(view, inView);
        Ambience ambience = new Ambience(raster, view, lighting, VIGNETTE);
        inView.stream()
                .map(Solid::placement)
                .filter(thing -> thing.entity().role() != Role.STRUCTURE)
                .map(DropShadow::of)
                .forEach(ambience::darken);
        if (lighting.outdoors()) {
            ambience.brighten(sunlightOn(scene));
        }
        int[] rgb = Shader.shade(raster, ambience, lighting.sky());
        return new Picture(view, rgb, raster);
    }

    /** The very depths that {@link #render} gives, at a fraction of the cost. */
    public DepthMap depth(Scene scene, View view) {
        return rasterise(scene.placements(), view);
    }

    private Raster rasterise(List<Placement> things, View view) {
        return new Raster(view, inView(things, view));
    }

    /** Near things first, so that most of what they hide is never written. */
    private List<Solid> inView(List<Placement> things, View view) {
        return things.stream()
                .map(thing -> Solid.of(thing, meshes.computeIfAbsent(thing.entity(), this::mesh), view, lighting))
                .filter(Solid::mayShow)
                .sorted(Comparator.comparingDouble(Solid::distance))
                .toList();
    }

    private Mesh mesh(Entity entity) {
        return Mesh.of(entity, material -> palettes.computeIfAbsent(material, Palette::new));
    }

    private Sunlight sunlightOn(Scene scene) {
        return sunlight.computeIfAbsent(
                scene.placements().stream().filter(Sunlight::isCaster).toList(),
                casters -> new Sunlight(casters, lighting.daylight(), this::rasterise));
    }
}
