package io.github.stbench.core.dataset.format;

import io.github.stbench.Lens;
import io.github.stbench.core.json.Decimals;
import io.github.stbench.core.json.InvalidFieldException;
import io.github.stbench.core.json.OptionalKey;
import io.github.stbench.core.robot.CameraSpec;
import io.github.stbench.core.robot.DepthSensor;
import io.github.stbench.core.robot.RobotSpec;
import org.jspecify.annotations.Nullable;

/**
 * {@code sensors/camera.json}: a pinhole without distortion. The field of view and the depth keys repeat what is known
 * already, for readers outside the JVM.
 */
public record CameraFile(
        int width,
        int height,
        @OptionalKey @Nullable Double hfovDeg,
        double fx,
        double fy,
        double cx,
        double cy,
        @OptionalKey DepthSensor.@Nullable Unit depthUnit,
        @OptionalKey @Nullable Double nearM,
        @OptionalKey @Nullable Double farM) {

    public CameraFile {
        InvalidFieldException.unlessPositive("width", width);
        InvalidFieldException.unlessPositive("height", height);
        InvalidFieldException.unlessPositive("fx", fx);
        InvalidFieldException.unlessPositive("fy", fy);
    }

    public static CameraFile of(Lens lens, DepthSensor depth) {
        return new CameraFile(
                lens.width(),
                lens.height(),
                Decimals.round(Math.toDegrees(2 * StrictMath.atan(lens.width() / 2.0 / lens.fx())), 6),
                Decimals.round(lens.fx(), 6),
                Decimals.round(lens.fy(), 6),
                Decimals.round(lens.cx(), 6),
                Decimals.round(lens.cy(), 6),
                depth.unit(),
                depth.near(),
                depth.far());
    }

    /** Centred and with square pixels, as the robot's own data says. */
    public static CameraFile of(RobotSpec robot) {
        CameraSpec camera = robot.camera();
        return of(Lens.of(camera.width(), camera.height(), camera.hfovDeg()), robot.depth());
    }

    public Lens lens() {
        return new Lens(width, height, fx, fy, cx, cy);
    }
}
