package io.github.stbench.simulator.render;

import io.github.stbench.simulator.world.Lighting;
import io.github.stbench.simulator.world.Placement;
import io.github.stbench.simulator.world.Scene;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;

/** Pictures the scenes of one site. Thread-safe; keeps each placed thing's mesh for later frames. */
public final class Renderer {
    /** The share of light lost in the picture's corners. */
    public static final double VIGNETTE = 0.3;

    private final Lighting lighting;
    private final Map<Placement, Solid> solids = new ConcurrentHashMap<>();

    public Renderer(Lighting lighting) {
        this.lighting = lighting;
    }

    public Picture render(Scene scene, View view) {
        Raster raster = new Raster(view, lighting.sky());
        List<Solid> inView = scene.placements().stream()
                .map(placement -> solids.computeIfAbsent(placement, key -> Solid.of(key, lighting)))
                .filter(solid -> view.mayShow(solid.centre(), solid.radius() + DropShadow.SOFTEST))
                // Near things first, so that most of what they hide is never written.
                .sorted(Comparator.comparingDouble(
                        solid -> solid.centre().minus(view.eye()).length()))
                .toList();
        inView.forEach(solid -> solid.faces().forEach(raster::draw));
        Ambience ambience = new Ambience(raster, view, lighting, VIGNETTE);
        inView.forEach(solid -> solid.shadow().ifPresent(ambience::darken));
        int[] rgb = Shader.shade(raster, view, ambience);
        EdgeSmoother.smooth(raster, rgb);
        return new Picture(view, rgb, raster);
    }
}
