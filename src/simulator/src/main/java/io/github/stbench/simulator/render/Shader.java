package io.github.stbench.simulator.render;

import io.github.stbench.simulator.geometry.Vec2;
import io.github.stbench.simulator.geometry.Vec3;
import io.github.stbench.simulator.model.Material;
import io.github.stbench.simulator.model.Pattern;
import io.github.stbench.simulator.model.Srgb;
import java.util.Arrays;
import java.util.stream.IntStream;

/** Colours each pixel from its facet's material, texture and light. */
final class Shader {
    private static final int STEPS_TO_WHITE = 4096;
    private static final int[] TONE_CURVE = IntStream.range(0, 2 * STEPS_TO_WHITE)
            .map(step -> Srgb.fromLinear(rolledOff((step + 0.5) / STEPS_TO_WHITE)))
            .toArray();

    private final Raster raster;
    private final View view;
    private final int[] rgb;

    /** The light on the row being shaded. */
    private final float[] light;

    private Shader(Raster raster, View view) {
        this.raster = raster;
        this.view = view;
        rgb = new int[raster.width * raster.height];
        light = new float[raster.width];
    }

    static int[] shade(Raster raster, View view, Ambience ambience) {
        Shader shader = new Shader(raster, view);
        for (int row = 0; row < raster.height; row++) {
            ambience.fillRow(row, shader.light);
            shader.shadeRow(row);
        }
        return shader.rgb;
    }

    private void shadeRow(int row) {
        int offset = row * raster.width;
        int from = 0;
        while (from < raster.width) {
            int to = from + 1;
            while (to < raster.width && raster.facetIndex[offset + to] == raster.facetIndex[offset + from]) {
                to++;
            }
            shadeSpan(raster.facetAt(offset + from), row, from, to);
            from = to;
        }
    }

    private void shadeSpan(Facet facet, int row, int from, int to) {
        Material material = facet.face().material();
        if (material.glows()) {
            Arrays.fill(light, from, to, 1);
        } else if (material.pattern() != Pattern.PLAIN) {
            applyTexture(facet, row, from, to);
        }
        float direct = material.glows() ? 1 : (float) facet.light().at(from, row);
        float directStep = material.glows() ? 0 : (float) facet.light().perColumn();
        float red = (float) material.red() * STEPS_TO_WHITE;
        float green = (float) material.green() * STEPS_TO_WHITE;
        float blue = (float) material.blue() * STEPS_TO_WHITE;
        for (int column = from; column < to; column++, direct += directStep) {
            float total = light[column] * direct;
            rgb[row * raster.width + column] = tone(red * total) << 16 | tone(green * total) << 8 | tone(blue * total);
        }
    }

    /** Textures are projected along whichever axis of the map the face is most nearly square to. */
    private void applyTexture(Facet facet, int row, int from, int to) {
        Vec3 normal = facet.face().normal();
        boolean level = Math.abs(normal.z()) > 0.7;
        Vec3 uAxis = (level || Math.abs(normal.y()) > Math.abs(normal.x()) ? Vec2.EAST : Vec2.NORTH).atHeight(0);
        Vec3 vAxis = level ? Vec2.NORTH.atHeight(0) : Vec3.UP;
        Vec3 ray = view.ray(from, row);
        float eyeU = (float) view.eye().dot(uAxis);
        float eyeV = (float) view.eye().dot(vAxis);
        float rayU = (float) ray.dot(uAxis);
        float rayV = (float) ray.dot(vAxis);
        float stepU = (float) view.rayStep().dot(uAxis);
        float stepV = (float) view.rayStep().dot(vAxis);
        float spread = (float) (1 / (view.focal() * view.focal() * facet.eyeHeight()));
        Texture texture = Texture.of(facet.face().material().pattern());
        for (int column = from; column < to; column++, rayU += stepU, rayV += stepV) {
            float depth = 1 / raster.nearness[row * raster.width + column];
            light[column] *= texture.sample(eyeU + rayU * depth, eyeV + rayV * depth, spread * depth * depth * depth);
        }
    }

    private static int tone(float steps) {
        return TONE_CURVE[Math.max(0, Math.min(TONE_CURVE.length - 1, (int) steps))];
    }

    /** Highlights approach white instead of clipping. */
    private static double rolledOff(double light) {
        return light < 0.7 ? light : 1 - 0.3 * StrictMath.exp((0.7 - light) / 0.3);
    }
}
