package io.github.stbench.simulator.rendering;

import io.github.stbench.Vector3;
import io.github.stbench.questions.camera.CameraView;
import io.github.stbench.simulator.rendering.ProjectedFace.ProjectedCorner;
import io.github.stbench.simulator.rendering.ProjectedFace.Ramp;
import java.util.ArrayList;
import java.util.List;

/** Turns the faces of solids into facets of the picture, and keeps those that show on the canvas. */
final class FaceProjector {
    private static final double NEAR_PLANE = 0.01;

    private final double focal;
    private final double middleX;
    private final double middleY;
    private final PolygonRasteriser canvas;
    private final List<ProjectedFace> shown;

    FaceProjector(CameraView view, PolygonRasteriser canvas, List<ProjectedFace> shown) {
        focal = view.focal();
        middleX = view.lens().width() / 2.0;
        middleY = view.lens().height() / 2.0;
        this.canvas = canvas;
        this.shown = shown;
    }

    void draw(PosedMesh solid) {
        CameraView view = solid.view();
        for (Mesh.Cluster cluster : solid.mesh().clusters()) {
            BoundingSphere bounds = cluster.bounds();
            if (view.mayShow(bounds.centre(), bounds.radius())
                    && !isHidden(view.toCamera(bounds.centre()), bounds.radius())) {
                for (MeshFace face : cluster.faces()) {
                    double eyeHeight = face.heightOf(view.eye());
                    if (eyeHeight > 1e-9) {
                        draw(solid, face, eyeHeight);
                    }
                }
            }
        }
    }

    /** Whether what has been drawn so far covers a ball, given in the camera's frame. */
    private boolean isHidden(Vector3 centre, double radius) {
        if (centre.z() < 2 * radius + NEAR_PLANE) {
            return false;
        }
        double front = 1 / (centre.z() - radius);
        ProjectedCorner middle = project(centre, 0);
        double reachX = radius * front * (focal + Math.abs(middle.x() - middleX));
        double reachY = radius * front * (focal + Math.abs(middle.y() - middleY));
        return canvas.hides(middle.x() - reachX, middle.y() - reachY, middle.x() + reachX, middle.y() + reachY, front);
    }

    private void draw(PosedMesh solid, MeshFace face, double eyeHeight) {
        int corners = face.corners();
        List<ProjectedCorner> outline = new ArrayList<>(corners + 1);
        double nearest = Double.POSITIVE_INFINITY;
        for (int i = 0; i < corners; i++) {
            Vector3 corner = solid.view().toCamera(face.corner(i));
            if (corner.z() >= NEAR_PLANE) {
                outline.add(project(corner, solid.lightOn(face, i)));
            } else {
                cut(solid, face, (i + corners - 1) % corners, i, outline);
                cut(solid, face, (i + 1) % corners, i, outline);
            }
            nearest = Math.min(nearest, corner.z());
        }
        if (outline.isEmpty() || canvas.hides(outline, 1 / Math.max(NEAR_PLANE, nearest))) {
            return;
        }
        Ramp nearness = nearnessOf(solid.view().turnedToCamera(face.normal()).times(-1 / eyeHeight));
        if (canvas.fill(outline, nearness, shown.size() + 1)) {
            Ramp light = face.isFlat()
                    ? new Ramp(0, 0, outline.get(0).light())
                    : Ramp.through(outline.get(0), outline.get(1), outline.get(2));
            shown.add(new ProjectedFace(solid, face, outline, nearness, light, eyeHeight));
        }
    }

    /** Of the plane whose points have a dot product of 1 with a vector. */
    private Ramp nearnessOf(Vector3 plane) {
        return new Ramp(
                plane.x() / focal, plane.y() / focal, plane.z() - (plane.x() * middleX + plane.y() * middleY) / focal);
    }

    /**
     * Adds the point, if any, at which the edge to a corner behind the near plane crosses it. Always from the inside out,
     * so that two faces cut their shared edge at the very same point.
     */
    private void cut(PosedMesh solid, MeshFace face, int from, int behind, List<ProjectedCorner> outline) {
        Vector3 inside = solid.view().toCamera(face.corner(from));
        if (inside.z() >= NEAR_PLANE) {
            Vector3 edge = solid.view().toCamera(face.corner(behind)).minus(inside);
            double share = (NEAR_PLANE - inside.z()) / edge.z();
            double light = solid.lightOn(face, from);
            outline.add(project(inside.plus(edge.times(share)), light + (solid.lightOn(face, behind) - light) * share));
        }
    }

    private ProjectedCorner project(Vector3 point, double light) {
        double near = 1 / point.z();
        return new ProjectedCorner(middleX + point.x() * focal * near, middleY + point.y() * focal * near, light);
    }
}
