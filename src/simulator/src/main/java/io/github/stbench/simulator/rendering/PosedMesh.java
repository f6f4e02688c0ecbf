package io.github.stbench.simulator.rendering;

import static io.github.stbench.questions.geometry.VectorMath.unit;

import io.github.stbench.Vector3;
import io.github.stbench.questions.camera.CameraView;
import io.github.stbench.questions.geometry.UprightPose;
import io.github.stbench.simulator.places.Lighting;
import io.github.stbench.simulator.places.PosedThing;
import io.github.stbench.simulator.rendering.model.Material;

/**
 * A placed thing before a camera.
 *
 * @param view the camera in the thing's own frame
 * @param daylight the way to the main light in that frame
 */
record PosedMesh(PosedThing placement, Mesh mesh, CameraView view, Vector3 daylight) {

    static PosedMesh of(PosedThing placement, Mesh mesh, CameraView view, Lighting lighting) {
        UprightPose pose = placement.pose();
        return new PosedMesh(placement, mesh, view.within(pose), CameraView.turnedInto(pose, lighting.daylight()));
    }

    /** Whether it or its drop shadow could be in the picture. */
    boolean mayShow() {
        return view.mayShow(mesh.bounds().centre(), mesh.bounds().radius() + LightPatch.SOFTEST);
    }

    double distance() {
        return mesh.bounds().centre().minus(view.eye()).length();
    }

    /** The light wraps round, as it does after bouncing, so that faces turned away from it still differ. */
    double lightOn(MeshFace face, int corner) {
        Vector3 normal = face.shadingNormal(corner);
        double facing = normal.dot(daylight);
        double diffuse = 0.66 + 0.2 * facing + 0.1 * (facing + Math.abs(facing));
        return face.isFlat() || face.material().finish() != Material.Finish.GLOSSY
                ? diffuse
                : diffuse + highlight(normal);
    }

    private double highlight(Vector3 normal) {
        double mirroring = Math.max(0, normal.dot(unit(daylight.plus(unit(view.eye())))));
        for (int squarings = 0; squarings < 3; squarings++) {
            mirroring *= mirroring;
        }
        return 0.7 * mirroring;
    }
}
