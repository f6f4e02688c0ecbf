package io.github.stbench.questions.robot;

import static java.util.Objects.requireNonNull;

import io.github.stbench.core.robot.Body;
import io.github.stbench.core.robot.RobotSpec;
import io.github.stbench.core.robot.Span;
import io.github.stbench.questions.chance.Range;

/** A robot's data, with its camera in the form that projects. */
public record Robot(RobotSpec spec, Camera camera) {

    public static Robot of(RobotSpec spec) {
        return new Robot(spec, Camera.of(spec));
    }

    public String id() {
        return spec.id();
    }

    public boolean flies() {
        return spec.flies();
    }

    public Body body() {
        return spec.body();
    }

    /** In metres a second. */
    public Range speed(String phase) {
        Span speed = requireNonNull(spec.speeds().get(phase), phase);
        return new Range(speed.min(), speed.max());
    }
}
