package io.github.stbench.simulator.render;

import io.github.stbench.simulator.geometry.Vec2;
import io.github.stbench.simulator.geometry.Vec3;
import io.github.stbench.simulator.model.Material;
import io.github.stbench.simulator.model.Pattern;
import java.util.Arrays;

/** Colours each pixel from its facet's material, texture and light. */
final class Shader {
    /** A texture is laid on in straight runs, over each of which the depth changes by no more than this share. */
    private static final double DEPTH_CHANGE_PER_RUN = 0.04;

    private final Raster raster;
    private final int sky;
    private final int[] rgb;

    /** The light on the row being shaded. */
    private final float[] light;

    private Shader(Raster raster, Material sky) {
        this.raster = raster;
        this.sky = Palette.pixel(sky, 1);
        rgb = new int[raster.width * raster.height];
        light = new float[raster.width];
    }

    static int[] shade(Raster raster, Ambience ambience, Material sky) {
        Shader shader = new Shader(raster, sky);
        for (int row = 0; row < raster.height; row++) {
            ambience.fillRow(row, shader.light);
            shader.shadeRow(row);
        }
        return shader.rgb;
    }

    private void shadeRow(int row) {
        int[] indexes = raster.facetIndex;
        int offset = row * raster.width;
        for (int from = 0, to; from < raster.width; from = to) {
            int index = indexes[offset + from];
            to = from + 1;
            while (to < raster.width && indexes[offset + to] == index) {
                to++;
            }
            if (index == Raster.SKY) {
                Arrays.fill(rgb, offset + from, offset + to, sky);
            } else {
                shadeSpan(raster.facet(index), row, from, to);
            }
        }
    }

    private void shadeSpan(Facet facet, int row, int from, int to) {
        Material material = facet.face().material();
        Palette palette = facet.face().palette();
        int offset = row * raster.width;
        if (material.glows()) {
            Arrays.fill(rgb, offset + from, offset + to, palette.under(1));
            return;
        }
        if (material.pattern() != Pattern.PLAIN) {
            applyTexture(facet, row, from, to);
        }
        float direct = (float) facet.light().at(from, row);
        float directStep = (float) facet.light().perColumn();
        for (int column = from; column < to; column++, direct += directStep) {
            rgb[offset + column] = palette.under(light[column] * direct);
        }
    }

    private void applyTexture(Facet facet, int row, int from, int to) {
        View view = facet.solid().view();
        Vec3 normal = facet.face().normal();
        Vec2 eye = flattened(view.eye(), normal);
        Vec2 ray = flattened(view.ray(0, row), normal);
        Vec2 rayStep = flattened(view.rayStep(), normal);
        double spread = 1 / (view.focal() * view.focal() * facet.eyeHeight());
        double slope = Math.abs(facet.nearness().perColumn());
        Texture texture = Texture.of(facet.face().material().pattern());
        for (int start = from, end; start < to; start = end) {
            double depth = 1 / facet.nearness().at(start, row);
            int steps = Math.min(to - 1 - start, (int) (DEPTH_CHANGE_PER_RUN / (slope * depth)));
            end = start + steps + 1;
            Vec2 first = ray.plus(rayStep.times(start)).times(depth);
            Vec2 last =
                    ray.plus(rayStep.times(end - 1)).times(1 / facet.nearness().at(end - 1, row));
            texture.modulate(
                    light,
                    start,
                    end,
                    eye.plus(first),
                    last.minus(first).times(1.0 / Math.max(1, steps)),
                    spread * depth * depth * depth);
        }
    }

    /** Textures are projected along whichever of a thing's own axes the face is most nearly square to. */
    private static Vec2 flattened(Vec3 point, Vec3 normal) {
        boolean level = Math.abs(normal.z()) > 0.7;
        return new Vec2(
                level || Math.abs(normal.y()) > Math.abs(normal.x()) ? point.x() : point.y(),
                level ? point.y() : point.z());
    }
}
