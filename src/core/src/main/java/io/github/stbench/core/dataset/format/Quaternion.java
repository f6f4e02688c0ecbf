package io.github.stbench.core.dataset.format;

import com.fasterxml.jackson.annotation.JsonCreator;
import com.fasterxml.jackson.annotation.JsonValue;
import io.github.stbench.Vector3;
import io.github.stbench.core.json.Decimals;
import io.github.stbench.core.json.InvalidFieldException;

/** A rotation from a body's frame (x forward, y left, z up) to the map's, which a file holds as {@code [w, x, y, z]}. */
public record Quaternion(double w, double x, double y, double z) {

    /** How near to vertical a line of sight may be, as the cosine of its pitch, and still have a heading. */
    private static final double LEAST_LEVEL_PART = 1e-3;

    /** A heading, then an upward pitch, then a roll that lowers the right side; all in degrees. */
    public record Angles(double yawDeg, double pitchDeg, double rollDeg) {}

    /** To six decimals, as datasets hold rotations. */
    public static Quaternion of(double yawDeg, double pitchDeg, double rollDeg) {
        double cy = cosOfHalf(yawDeg);
        double sy = sinOfHalf(yawDeg);
        double cp = cosOfHalf(-pitchDeg);
        double sp = sinOfHalf(-pitchDeg);
        double cr = cosOfHalf(rollDeg);
        double sr = sinOfHalf(rollDeg);
        return new Quaternion(
                Decimals.round(cy * cp * cr + sy * sp * sr, 6),
                Decimals.round(cy * cp * sr - sy * sp * cr, 6),
                Decimals.round(cy * sp * cr + sy * cp * sr, 6),
                Decimals.round(sy * cp * cr - cy * sp * sr, 6));
    }

    @JsonCreator(mode = JsonCreator.Mode.DELEGATING)
    static Quaternion of(double[] numbers) {
        InvalidFieldException.unless(numbers.length == 4, "", "a list of 4 numbers");
        Quaternion rotation = new Quaternion(numbers[0], numbers[1], numbers[2], numbers[3]);
        InvalidFieldException.unless(
                Math.abs(rotation.dot(rotation) - 1) < 0.05, "", "a quaternion [w, x, y, z] of length 1");
        return rotation;
    }

    /**
     * The same rotation as angles.
     *
     * @param verticalYawDeg the yaw to assume when looking straight up or down, where any will do
     */
    public Angles angles(double verticalYawDeg) {
        double scale = 2 / dot(this);
        Vector3 forward = new Vector3(1 - scale * (y * y + z * z), scale * (x * y + w * z), scale * (x * z - w * y));
        Vector3 left = new Vector3(scale * (x * y - w * z), 1 - scale * (x * x + z * z), scale * (y * z + w * x));
        double level = Math.hypot(forward.x(), forward.y());
        double yaw = level < LEAST_LEVEL_PART ? Math.toRadians(verticalYawDeg) : Math.atan2(forward.y(), forward.x());
        double pitch = Math.atan2(forward.z(), level);
        Vector3 levelLeft = new Vector3(-Math.sin(yaw), Math.cos(yaw), 0);
        var unrolledUp =
                new Vector3(-Math.cos(yaw) * Math.sin(pitch), -Math.sin(yaw) * Math.sin(pitch), Math.cos(pitch));
        return new Angles(
                Math.toDegrees(yaw),
                Math.toDegrees(pitch),
                Math.toDegrees(Math.atan2(left.dot(unrolledUp), left.dot(levelLeft))));
    }

    /** The angle of the one turn that takes this rotation to the other. */
    double degreesTo(Quaternion other) {
        double cosine = Math.abs(dot(other)) / Math.sqrt(dot(this) * other.dot(other));
        return Math.toDegrees(2 * Math.acos(Math.min(1, cosine)));
    }

    @JsonValue
    double[] numbers() {
        return new double[] {w, x, y, z};
    }

    private double dot(Quaternion other) {
        return w * other.w + x * other.x + y * other.y + z * other.z;
    }

    private static double cosOfHalf(double degrees) {
        return StrictMath.cos(Math.toRadians(degrees / 2));
    }

    private static double sinOfHalf(double degrees) {
        return StrictMath.sin(Math.toRadians(degrees / 2));
    }
}
