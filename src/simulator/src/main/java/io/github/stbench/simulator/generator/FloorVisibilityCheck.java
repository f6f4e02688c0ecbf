package io.github.stbench.simulator.generator;

import io.github.stbench.Vector3;
import io.github.stbench.core.BadInputException;
import io.github.stbench.core.Text;
import io.github.stbench.questions.camera.CameraView;
import io.github.stbench.questions.geometry.UprightPose;
import io.github.stbench.questions.robot.MountedCamera;
import io.github.stbench.questions.robot.RobotWithCamera;

/** Refuses a camera that shows too little of the way ahead, before any frame is rendered for it. */
final class FloorVisibilityCheck {
    /** In metres from the body's front edge. Rooms are small, so floor that comes into view beyond this is seldom seen. */
    private static final double NEAREST = 2;

    /** The view must reach at least this many metres beyond the front edge. */
    private static final double FARTHEST = 1;

    private FloorVisibilityCheck() {}

    static void require(RobotWithCamera robot) {
        MountedCamera camera = robot.camera();
        if (floorInRow(robot, camera.lens().height() - 1) > NEAREST) {
            throw refusal(robot, "no floor within " + Text.fixed(NEAREST, 0) + " m of its front", "down");
        }
        if (floorInRow(robot, 0) < FARTHEST) {
            throw refusal(robot, "nothing beyond " + Text.fixed(FARTHEST, 0) + " m from its front", "up");
        }
    }

    /** How far ahead of the front edge a row of pixels meets the floor; infinite at and above the horizon. */
    private static double floorInRow(RobotWithCamera robot, int row) {
        MountedCamera camera = robot.camera();
        Vector3 ray = CameraView.of(camera.lens(), UprightPose.ORIGIN, camera.pitchDeg())
                .ray(camera.lens().width() / 2, row);
        return ray.z() >= 0
                ? Double.POSITIVE_INFINITY
                : camera.mount().x()
                        - camera.mount().z() * ray.x() / ray.z()
                        - robot.body().length() / 2;
    }

    private static BadInputException refusal(RobotWithCamera robot, String sees, String way) {
        return new BadInputException("the camera of the " + robot.spec().name() + " sees " + sees
                + ", so it could not be asked its way; tilt it " + way
                + " (tilt_deg is negative when it looks down), or widen hfov_deg");
    }
}
