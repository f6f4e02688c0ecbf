package io.github.stbench.questions.robot;

import io.github.stbench.questions.geometry.Vec2;

/**
 * What must fit through a gap.
 *
 * @param climb the tallest step it drives over
 * @param plannerMargin what its paths keep from obstacles, beyond the circle it turns in
 * @param underMargin the headroom it wants
 */
public record Body(
        Shape shape,
        double length,
        double width,
        double height,
        double climb,
        double plannerMargin,
        double underMargin) {

    /** The outline seen from above. */
    public enum Shape {
        RECT,
        DISC
    }

    /** The radius of the circle it sweeps when turning in place. */
    public double turningRadius() {
        return shape == Shape.DISC ? length / 2 : new Vec2(length, width).length() / 2;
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
        return shape == Shape.DISC ? Math.sqrt(Math.max(0, length * length / 4 - aside * aside)) : length / 2;
    }
}
