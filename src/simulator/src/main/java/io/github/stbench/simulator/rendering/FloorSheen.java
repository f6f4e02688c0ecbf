package io.github.stbench.simulator.rendering;

import io.github.stbench.Vector3;
import io.github.stbench.questions.camera.CameraView;
import io.github.stbench.simulator.rendering.model.Material;
import java.util.List;

/** The blurred reflections of lamps in glossy, level surfaces. They move as the camera does. */
record FloorSheen(CameraView view, List<Vector3> lamps) {
    private static final float GAIN = 0.9f;

    /** A reflection's reach, as the tangent of an angle. At a glancing view it is drawn out towards the camera. */
    private static final double HALF_WIDTH = 0.14;

    private static final double HALF_HEIGHT = 0.3;

    void brighten(HalfResolutionGrid grid, float[] light) {
        grid.forEachRun((facet, y, from, to) -> {
            if (facet.face().material().finish() == Material.Finish.GLOSSY
                    && facet.face().normal().z() > 0.99) {
                double surface = view.eye().z() - facet.eyeHeight();
                for (Vector3 lamp : lamps) {
                    Vector3 mirrored = view.toCamera(new Vector3(lamp.x(), lamp.y(), 2 * surface - lamp.z()));
                    if (mirrored.z() > 0 && lamp.z() > surface) {
                        brightenRun(mirrored, y, from, to, grid, light);
                    }
                }
            }
        });
    }

    private void brightenRun(Vector3 mirrored, int y, int from, int to, HalfResolutionGrid grid, float[] light) {
        double cells = view.focal() / 2;
        double down = ((y - grid.height / 2.0) / cells - mirrored.y() / mirrored.z()) / HALF_HEIGHT;
        double middle = grid.width / 2.0 + cells * mirrored.x() / mirrored.z();
        double reach = cells * HALF_WIDTH;
        for (int x = (int) Math.max(from, middle - reach);
                Math.abs(down) < 1 && x < Math.min(to, middle + reach);
                x++) {
            double across = (x - middle) / reach;
            float strength = (float) Math.max(0, 1 - across * across - down * down);
            light[y * grid.width + x] *= 1 + GAIN * strength * strength;
        }
    }
}
