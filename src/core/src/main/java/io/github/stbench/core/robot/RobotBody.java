package io.github.stbench.core.robot;

import com.fasterxml.jackson.annotation.JsonProperty;
import io.github.stbench.Robot;
import io.github.stbench.core.LowerCaseEnum;
import io.github.stbench.core.json.InvalidFieldException;
import io.github.stbench.core.json.NullableKey;

/**
 * What must fit through a gap, in metres.
 *
 * @param length a disc's diameter
 * @param climb the tallest step it drives over
 * @param plannerMargin what its paths keep from obstacles, beyond the circle it turns in
 * @param underMargin the headroom it wants
 */
public record RobotBody(
        BodyShape shape,
        @JsonProperty("length_m") double length,
        @JsonProperty("width_m") double width,
        @JsonProperty("height_m") double height,
        @JsonProperty("climb_m") double climb,
        @JsonProperty("clearance_m") @NullableKey double plannerMargin,
        @JsonProperty("under_margin_m") double underMargin) {

    /** The outline seen from above. */
    public enum BodyShape implements LowerCaseEnum {
        DISC,
        RECT
    }

    public RobotBody {
        InvalidFieldException.unlessPositive("length_m", length);
        InvalidFieldException.unlessPositive("width_m", width);
        InvalidFieldException.unlessPositive("height_m", height);
        InvalidFieldException.unless(0 <= climb && climb < height, "climb_m", "0 or more, and under the body's height");
        InvalidFieldException.ifNegative("clearance_m", plannerMargin);
        InvalidFieldException.ifNegative("under_margin_m", underMargin);
    }

    /** The radius of the circle it sweeps when turning in place. */
    public double turningRadius() {
        return shape == BodyShape.DISC ? length / 2 : Math.sqrt(length * length + width * width) / 2;
    }

    /** The least height at which a seen point is an obstacle. */
    public double bandBottom() {
        return climb + 0.003;
    }

    /** The greatest height at which a seen point is an obstacle. */
    public double bandTop() {
        return height + underMargin / 2;
    }

    /** How far ahead of the body's centre its outline is, {@code aside} from the centre line. */
    public double frontAt(double aside) {
        return shape == BodyShape.DISC ? Math.sqrt(Math.max(0, length * length / 4 - aside * aside)) : length / 2;
    }

    Robot.Body forAgents() {
        return new Robot.Body(Robot.Shape.valueOf(shape.name()), length, width, height, climb, underMargin);
    }
}
