package io.github.stbench.importer.source;

import io.github.stbench.Vector3;
import org.apache.commons.math3.geometry.euclidean.threed.Rotation;
import org.apache.commons.math3.geometry.euclidean.threed.RotationConvention;
import org.apache.commons.math3.geometry.euclidean.threed.Vector3D;

/**
 * A rotation followed by a shift, as the three rows of its matrix. As a pose, it takes a camera's or a body's own
 * coordinates to the world's. Make one with a factory method, which sees to it that it is rigid.
 */
public record RigidTransform(
        double xx,
        double xy,
        double xz,
        double x,
        double yx,
        double yy,
        double yz,
        double y,
        double zx,
        double zy,
        double zz,
        double z) {

    public static final RigidTransform IDENTITY = translation(new Vector3(0, 0, 0));

    /** Files round their numbers; a rotation that is further than this from unit size is something else. */
    private static final double ROUNDING = 0.01;

    /** The pose of a camera's optical axes in its body's, whose x is forward, y left and z up. */
    public static final RigidTransform OPTICAL_TO_BODY =
            ofAxes(new Vector3(0, 0, 0), new Vector3(0, -1, 0), new Vector3(0, 0, -1), new Vector3(1, 0, 0));

    public static RigidTransform translation(Vector3 shift) {
        return of(shift, Rotation.IDENTITY);
    }

    /** A right-handed turn about an axis through the origin. */
    public static RigidTransform rotation(Vector3 axis, double radians) {
        Vector3D direction = new Vector3D(axis.x(), axis.y(), axis.z());
        return of(new Vector3(0, 0, 0), new Rotation(direction, radians, RotationConvention.VECTOR_OPERATOR));
    }

    /**
     * From a Hamilton quaternion, in the order of ROS and TUM.
     *
     * @throws IllegalArgumentException if its length is not 1
     */
    public static RigidTransform ofQuaternion(Vector3 position, double qx, double qy, double qz, double qw) {
        double length = Math.sqrt(qx * qx + qy * qy + qz * qz + qw * qw);
        if (!(Math.abs(length - 1) <= ROUNDING)) {
            throw new IllegalArgumentException("the quaternion's length is " + (float) length + ", not 1");
        }
        // Commons Math's quaternion is the conjugate of Hamilton's.
        return of(position, new Rotation(qw, -qx, -qy, -qz, true));
    }

    /**
     * From the first three rows of a 4 by 4 matrix, row by row.
     *
     * @throws IllegalArgumentException if they scale, shear or mirror
     */
    public static RigidTransform ofMatrix(double... m) {
        return ofAxes(
                new Vector3(m[3], m[7], m[11]),
                new Vector3(m[0], m[4], m[8]),
                new Vector3(m[1], m[5], m[9]),
                new Vector3(m[2], m[6], m[10]));
    }

    /**
     * The pose whose own axes point in these directions.
     *
     * @throws IllegalArgumentException if they are not right-handed unit vectors at right angles
     */
    public static RigidTransform ofAxes(Vector3 position, Vector3 xAxis, Vector3 yAxis, Vector3 zAxis) {
        Vector3D first = new Vector3D(xAxis.x(), xAxis.y(), xAxis.z());
        Vector3D second = new Vector3D(yAxis.x(), yAxis.y(), yAxis.z());
        Vector3D third = new Vector3D(zAxis.x(), zAxis.y(), zAxis.z());
        if (!(first.crossProduct(second).distance(third) <= 2 * ROUNDING
                && second.crossProduct(third).distance(first) <= 2 * ROUNDING
                && Math.abs(second.getNorm() - 1) <= ROUNDING
                && Math.abs(third.getNorm() - 1) <= ROUNDING)) {
            throw new IllegalArgumentException("the matrix scales, shears or mirrors, where it should only rotate");
        }
        return of(position, new Rotation(Vector3D.PLUS_K, Vector3D.PLUS_I, third, first));
    }

    private static RigidTransform of(Vector3 position, Rotation rotation) {
        double[][] m = rotation.getMatrix();
        return new RigidTransform(
                m[0][0],
                m[0][1],
                m[0][2],
                position.x(),
                m[1][0],
                m[1][1],
                m[1][2],
                position.y(),
                m[2][0],
                m[2][1],
                m[2][2],
                position.z());
    }

    /** Where the origin goes. */
    public Vector3 position() {
        return new Vector3(x, y, z);
    }

    public Vector3 apply(Vector3 point) {
        return turn(point).plus(position());
    }

    public Vector3 turn(Vector3 direction) {
        return new Vector3(
                xx * direction.x() + xy * direction.y() + xz * direction.z(),
                yx * direction.x() + yy * direction.y() + yz * direction.z(),
                zx * direction.x() + zy * direction.y() + zz * direction.z());
    }

    public RigidTransform inverse() {
        return new RigidTransform(
                xx,
                yx,
                zx,
                -(xx * x + yx * y + zx * z),
                xy,
                yy,
                zy,
                -(xy * x + yy * y + zy * z),
                xz,
                yz,
                zz,
                -(xz * x + yz * y + zz * z));
    }

    /** This transform first and the next after it: {@code cameraToBase.then(baseToWorld)} is camera to world. */
    public RigidTransform then(RigidTransform next) {
        Vector3 i = next.turn(new Vector3(xx, yx, zx));
        Vector3 j = next.turn(new Vector3(xy, yy, zy));
        Vector3 k = next.turn(new Vector3(xz, yz, zz));
        Vector3 origin = next.apply(position());
        return new RigidTransform(
                i.x(), j.x(), k.x(), origin.x(), i.y(), j.y(), k.y(), origin.y(), i.z(), j.z(), k.z(), origin.z());
    }

    /** The pose a share of the way to another, along a straight line and turning evenly by the shorter way. */
    public RigidTransform towards(RigidTransform other, double share) {
        Rotation start = rotationPart();
        Rotation whole = start.applyInverseTo(other.rotationPart());
        Rotation part = new Rotation(
                whole.getAxis(RotationConvention.VECTOR_OPERATOR),
                share * whole.getAngle(),
                RotationConvention.VECTOR_OPERATOR);
        return of(position().plus(other.position().minus(position()).times(share)), start.applyTo(part));
    }

    public double distanceTo(RigidTransform other) {
        return other.position().minus(position()).length();
    }

    /** The angle of the one turn that leads from this orientation to the other. */
    public double degreesTo(RigidTransform other) {
        return Math.toDegrees(Rotation.distance(rotationPart(), other.rotationPart()));
    }

    /** The rotation as {@link #ofQuaternion} takes it: x, y, z, w. */
    public double[] quaternion() {
        Rotation rotation = rotationPart();
        return new double[] {-rotation.getQ1(), -rotation.getQ2(), -rotation.getQ3(), rotation.getQ0()};
    }

    private Rotation rotationPart() {
        return new Rotation(new double[][] {{xx, xy, xz}, {yx, yy, yz}, {zx, zy, zz}}, 1e-10);
    }
}
