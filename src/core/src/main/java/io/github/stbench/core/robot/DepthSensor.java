package io.github.stbench.core.robot;

import com.fasterxml.jackson.annotation.JsonProperty;
import io.github.stbench.core.LowerCaseEnum;
import io.github.stbench.core.json.InvalidFieldException;

/** What the depth behind the golds can resolve, and from how near to how far in metres. */
public record DepthSensor(
        Unit unit,
        @JsonProperty("near_m") double near,
        @JsonProperty("far_m") double far) {

    /** What a depth image counts in. */
    public enum Unit implements LowerCaseEnum {
        MM(1000),
        CM(100);

        private final int stepsPerMetre;

        Unit(int stepsPerMetre) {
            this.stepsPerMetre = stepsPerMetre;
        }
    }

    public DepthSensor {
        InvalidFieldException.ifNegative("near_m", near);
        InvalidFieldException.unless(far > near, "far_m", "above near_m");
    }

    public static DepthSensor inMillimetres(double near, double far) {
        return new DepthSensor(Unit.MM, near, far);
    }

    public int stepsPerMetre() {
        return unit.stepsPerMetre;
    }

    /** The true depth as the sensor reports it, which is 0 out of range. */
    public double reading(double depth) {
        return reaches(depth) ? rounded(depth) : 0;
    }

    public boolean reaches(double depth) {
        return depth >= near && depth <= far;
    }

    public double rounded(double depth) {
        return Math.rint(depth * unit.stepsPerMetre) * (1.0 / unit.stepsPerMetre);
    }
}
