package io.github.stbench.questions.robot;

import static java.util.Objects.requireNonNull;

import io.github.stbench.core.robot.MinMax;
import io.github.stbench.core.robot.RobotBody;
import io.github.stbench.core.robot.RobotSpec;
import io.github.stbench.questions.random.SamplingRange;

/** A robot's data, with its camera in the form that projects. */
public record RobotWithCamera(RobotSpec spec, MountedCamera camera) {

    public static RobotWithCamera of(RobotSpec spec) {
        return new RobotWithCamera(spec, MountedCamera.of(spec));
    }

    public String id() {
        return spec.id();
    }

    public boolean flies() {
        return spec.flies();
    }

    public RobotBody body() {
        return spec.body();
    }

    public SamplingRange speed(String phase) {
        MinMax speed = requireNonNull(spec.speeds().get(phase), phase);
        return new SamplingRange(speed.min(), speed.max());
    }
}
