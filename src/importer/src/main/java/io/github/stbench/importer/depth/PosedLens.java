package io.github.stbench.importer.depth;

import io.github.stbench.Lens;
import io.github.stbench.Vector3;
import io.github.stbench.importer.source.RigidTransform;
import java.util.Optional;

/**
 * A lens at a pose. Unlike an agent's camera, it may stand in a world whose z is not up.
 *
 * @param fromWorld the inverse of the pose, worked out once
 */
public record PosedLens(Lens lens, RigidTransform pose, RigidTransform fromWorld) {

    /** Where a point shows, and how far along the axis it is. */
    public record Projection(double u, double v, double depth) {

        public int column() {
            return (int) u;
        }

        public int row() {
            return (int) v;
        }
    }

    public static PosedLens of(Lens lens, RigidTransform pose) {
        return new PosedLens(lens, pose, pose.inverse());
    }

    /** The same view in an image that is so many times smaller. */
    public static Lens shrunk(Lens lens, int times) {
        return new Lens(
                lens.width() / times,
                lens.height() / times,
                lens.fx() / times,
                lens.fy() / times,
                lens.cx() / times,
                lens.cy() / times);
    }

    public static Lens zoomed(Lens lens, double factor) {
        return new Lens(lens.width(), lens.height(), lens.fx() * factor, lens.fy() * factor, lens.cx(), lens.cy());
    }

    public Vector3 point(int column, int row, double depth) {
        return pose.apply(new Vector3(
                (column + 0.5 - lens.cx()) / lens.fx() * depth, (row + 0.5 - lens.cy()) / lens.fy() * depth, depth));
    }

    /** Empty outside the image. */
    public Optional<Projection> project(Vector3 point) {
        Vector3 local = fromWorld.apply(point);
        double u = lens.cx() + lens.fx() * local.x() / local.z();
        double v = lens.cy() + lens.fy() * local.y() / local.z();
        return local.z() > 0 && u >= 0 && u < lens.width() && v >= 0 && v < lens.height()
                ? Optional.of(new Projection(u, v, local.z()))
                : Optional.empty();
    }
}
