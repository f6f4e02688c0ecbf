package io.github.stbench.simulator.render;

import io.github.stbench.simulator.geometry.Size;
import io.github.stbench.simulator.geometry.Vec3;
import io.github.stbench.simulator.world.Lighting;
import io.github.stbench.simulator.world.Placement;
import io.github.stbench.simulator.world.Role;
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
        List<Solid> inView = inView(scene, view);
        Raster raster = rasterise(inView, view);
        Ambience ambience = new Ambience(raster, view, lighting, VIGNETTE);
        inView.forEach(solid -> solid.shadow().ifPresent(ambience::darken));
        int[] rgb = Shader.shade(raster, view, ambience);
        EdgeSmoother.smooth(raster, rgb);
        return new Picture(view, rgb, raster);
    }

    /** The very depths that {@link #render} gives, at a fraction of the cost. */
    public DepthMap depth(Scene scene, View view) {
        return rasterise(inView(scene, view), view);
    }

    private Raster rasterise(List<Solid> inView, View view) {
        Raster raster = new Raster(view, lighting.sky());
        inView.forEach(solid -> solid.faces().forEach(raster::draw));
        return raster;
    }

    /** Near things first, so that most of what they hide is never written. */
    private List<Solid> inView(Scene scene, View view) {
        return scene.placements().stream()
                .filter(placement -> !walks(placement) || mayShow(placement, view))
                .map(this::solid)
                .filter(solid -> view.mayShow(solid.centre(), solid.radius() + DropShadow.SOFTEST))
                .sorted(Comparator.comparingDouble(
                        solid -> solid.centre().minus(view.eye()).length()))
                .toList();
    }

    /** People stand elsewhere in every frame, so keeping their meshes would only fill the memory. */
    private Solid solid(Placement placement) {
        return walks(placement)
                ? Solid.of(placement, lighting)
                : solids.computeIfAbsent(placement, key -> Solid.of(key, lighting));
    }

    private static boolean walks(Placement placement) {
        return placement.entity().role() == Role.PERSON;
    }

    private static boolean mayShow(Placement person, View view) {
        Size size = person.entity().size();
        double radius = new Vec3(size.depth(), size.width(), size.height()).length() / 2;
        return view.mayShow(
                person.middle().atHeight((person.bottom() + person.top()) / 2), radius + DropShadow.SOFTEST);
    }
}
