package io.github.stbench.simulator.rendering;

import io.github.stbench.Vector3;
import io.github.stbench.questions.camera.CameraView;
import io.github.stbench.questions.geometry.Vec2;
import io.github.stbench.simulator.rendering.model.Material;
import io.github.stbench.simulator.rendering.model.SurfacePattern;
import java.util.Arrays;

/** Colours each pixel from its facet's material, texture and light, and smooths each row while it is in the cache. */
final class Shader {
    /** A texture is laid on in straight runs, short enough to stray from true perspective by no more pixels than this. */
    private static final double STRAY = 0.4;

    private final NearestFaceBuffer raster;
    private final int sky;
    private final int[] rgb;
    private final TextureRow texels;

    private Shader(NearestFaceBuffer raster, Material sky) {
        this.raster = raster;
        this.sky = MaterialShades.pixel(sky, 1);
        rgb = new int[raster.width * raster.height];
        texels = new TextureRow(raster.width);
    }

    static int[] shade(NearestFaceBuffer raster, CoarseLighting coarseLight, Material sky) {
        Shader shader = new Shader(raster, sky);
        LightUpsampler light = coarseLight.onPixels();
        EdgeSmoother smoother = new EdgeSmoother(raster, shader.rgb);
        for (int row = 0; row < raster.height; row++) {
            shader.shadeRow(row, light.row(row));
            if (row > 0) {
                smoother.smooth(row - 1);
            }
        }
        return shader.rgb;
    }

    private void shadeRow(int row, int[] light) {
        int offset = row * raster.width;
        int from = 0;
        for (int to : raster.runEnds(row)) {
            int index = raster.facetIndex[offset + from];
            if (index == NearestFaceBuffer.SKY
                    || raster.facet(index).face().material().pattern() == SurfacePattern.PLAIN) {
                texels.fillPlain(from, to);
            } else {
                fetchTexels(raster.facet(index), row, from, to);
            }
            from = to;
        }
        texels.modulate(light);
        from = 0;
        for (int to : raster.runEnds(row)) {
            paint(light, row, from, to);
            from = to;
        }
    }

    private void paint(int[] light, int row, int from, int to) {
        int offset = row * raster.width;
        int index = raster.facetIndex[offset + from];
        if (index == NearestFaceBuffer.SKY) {
            Arrays.fill(rgb, offset + from, offset + to, sky);
            return;
        }
        MeshFace face = raster.facet(index).face();
        ProjectedFace.Ramp direct = raster.facet(index).light();
        if (face.material().glows()) {
            Arrays.fill(rgb, offset + from, offset + to, face.shades().underFullLight());
        } else {
            face.shades().paint(light, from, to, direct.at(from, row), direct.perColumn(), rgb, offset);
        }
    }

    private void fetchTexels(ProjectedFace facet, int row, int from, int to) {
        CameraView view = facet.solid().view();
        Vector3 normal = facet.face().normal();
        Vec2 eye = flattened(view.eye(), normal);
        Vec2 ray = flattened(view.ray(0, row), normal);
        Vec2 rayStep = flattened(view.rayStep(), normal);
        double spread = 1 / (view.focal() * view.focal() * facet.eyeHeight());
        double slope = Math.abs(facet.nearness().perColumn());
        Texture texture = Texture.of(facet.face().material().pattern());
        for (int start = from, end; start < to; start = end) {
            double depth = 1 / facet.nearness().at(start, row);
            int steps = Math.min(to - 1 - start, (int) Math.sqrt(4 * STRAY / (slope * depth)));
            end = start + steps + 1;
            Vec2 first = ray.plus(rayStep.times(start)).times(depth);
            Vec2 last =
                    ray.plus(rayStep.times(end - 1)).times(1 / facet.nearness().at(end - 1, row));
            texture.fetch(
                    texels,
                    start,
                    end,
                    eye.plus(first),
                    last.minus(first).times(1.0 / Math.max(1, steps)),
                    spread * depth * depth * depth);
        }
    }

    /** Textures are projected along whichever of a thing's own axes the face is most nearly square to. */
    private static Vec2 flattened(Vector3 point, Vector3 normal) {
        boolean level = Math.abs(normal.z()) > 0.7;
        return new Vec2(
                level || Math.abs(normal.y()) > Math.abs(normal.x()) ? point.x() : point.y(),
                level ? point.y() : point.z());
    }
}
