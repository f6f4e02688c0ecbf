package io.github.stbench.simulator.rendering;

import io.github.stbench.Vector3;
import io.github.stbench.questions.camera.CameraView;
import io.github.stbench.questions.camera.DepthMap;
import io.github.stbench.questions.things.ThingMobility;
import io.github.stbench.questions.visibility.SegmentedImage;
import io.github.stbench.questions.visibility.SightLine;
import io.github.stbench.simulator.places.Lighting;
import io.github.stbench.simulator.places.PosedThing;
import io.github.stbench.simulator.places.SceneSnapshot;
import io.github.stbench.simulator.places.SimulatedThing;
import io.github.stbench.simulator.rendering.model.Material;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;

/** Renders the scenes of one place. Thread-safe; keeps each thing's mesh and each scene's shadows for later frames. */
public final class Renderer {
    /** The share of light lost in the picture's corners. */
    public static final double VIGNETTE = 0.3;

    private final Lighting lighting;
    private final Map<Material, MaterialShades> shades = new ConcurrentHashMap<>();
    private final Map<SimulatedThing, Mesh> meshes = new ConcurrentHashMap<>();
    private final Map<List<PosedThing>, SunShadowMap> sunlight = new ConcurrentHashMap<>();

    public Renderer(Lighting lighting) {
        this.lighting = lighting;
    }

    public RenderedPicture render(SceneSnapshot scene, CameraView view) {
        List<PosedMesh> inView = inView(scene.placements(), view);
        NearestFaceBuffer raster = new NearestFaceBuffer(view, inView);
        CoarseLighting coarseLight = new CoarseLighting(raster, view, lighting, VIGNETTE);
        inView.stream()
                .map(PosedMesh::placement)
                .filter(thing -> thing.entity().role() != ThingMobility.STRUCTURE)
                .map(LightPatch::shadowUnder)
                .forEach(coarseLight::add);
        lighting.sunPatches().stream().map(LightPatch::sunOn).forEach(coarseLight::add);
        coarseLight.addSheen(lampsInSight(scene, view));
        if (lighting.outdoors()) {
            coarseLight.brighten(sunlightOn(scene));
        }
        return new RenderedPicture(view, Shader.shade(raster, coarseLight, lighting.sky()), raster);
    }

    /** The very depths that {@link #render} gives, at a fraction of the cost. */
    public DepthMap depth(SceneSnapshot scene, CameraView view) {
        return rasterise(scene.placements(), view);
    }

    /** The same with the thing at each pixel, and without colours. */
    public SegmentedImage segments(SceneSnapshot scene, CameraView view) {
        return new RenderedPicture(view, new int[0], rasterise(scene.placements(), view));
    }

    private List<Vector3> lampsInSight(SceneSnapshot scene, CameraView view) {
        List<PosedThing> walls = scene.placements().stream()
                .filter(thing -> thing.entity().role() == ThingMobility.STRUCTURE)
                .toList();
        return lighting.lamps().stream()
                .filter(lamp -> new SightLine(view.eye(), lamp).isClearOf(walls))
                .toList();
    }

    private NearestFaceBuffer rasterise(List<PosedThing> things, CameraView view) {
        return new NearestFaceBuffer(view, inView(things, view));
    }

    /** Near things first, so that most of what they hide is never written. */
    private List<PosedMesh> inView(List<PosedThing> things, CameraView view) {
        return things.stream()
                .map(thing -> PosedMesh.of(thing, meshes.computeIfAbsent(thing.entity(), this::mesh), view, lighting))
                .filter(PosedMesh::mayShow)
                .sorted(Comparator.comparingDouble(PosedMesh::distance))
                .toList();
    }

    private Mesh mesh(SimulatedThing entity) {
        return Mesh.of(
                entity, material -> shades.computeIfAbsent(lighting.timeOfDay().lit(material), MaterialShades::new));
    }

    private SunShadowMap sunlightOn(SceneSnapshot scene) {
        return sunlight.computeIfAbsent(
                scene.placements().stream().filter(SunShadowMap::isCaster).toList(),
                casters -> new SunShadowMap(casters, lighting.daylight(), this::rasterise));
    }
}
