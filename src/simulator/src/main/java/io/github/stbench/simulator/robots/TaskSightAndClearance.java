package io.github.stbench.simulator.robots;

import io.github.stbench.core.robot.RobotBody;
import io.github.stbench.questions.geometry.FloorRect;
import io.github.stbench.questions.geometry.UprightPose;
import io.github.stbench.questions.robot.RobotWithCamera;
import io.github.stbench.questions.visibility.ThingVisibilityEstimator;
import io.github.stbench.simulator.places.PosedThing;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** What a planned task lets its robot see, and where it needs room. */
final class TaskSightAndClearance {
    /** Nothing is put this near the robot's load, where it could hide it. */
    private static final double FROM_LOAD = 0.8;

    private final CompletedTask task;
    private final RobotWithCamera robot;
    private final List<ThingVisibilityEstimator> views;

    TaskSightAndClearance(CompletedTask task, RobotWithCamera robot) {
        this.task = task;
        this.robot = robot;
        views = task.frames().stream()
                .map(frame -> ThingVisibilityEstimator.of(frame, robot.camera()))
                .toList();
    }

    boolean showsWell(PosedThing thing) {
        return views.stream().anyMatch(view -> view.wouldShow(thing));
    }

    /** Whether the task could be done just as planned with the thing there. */
    boolean hasRoomFor(PosedThing thing) {
        return Stream.of(task.frames().get(0), task.lastFrame())
                        .flatMap(frame -> frame.scene().placements().stream())
                        .noneMatch(load -> task.told().contains(load.entity())
                                && thing.footprint().distance(load.middle()) < FROM_LOAD)
                && IntStream.range(1, task.frames().size())
                        .noneMatch(i -> obstructs(
                                thing,
                                task.frames().get(i - 1).base(),
                                task.frames().get(i).base()));
    }

    private boolean obstructs(PosedThing thing, UprightPose from, UprightPose to) {
        RobotBody body = robot.body();
        FloorRect leg = FloorRect.ahead(from.facing(to.at()), 0, from.at().distance(to.at()), 0);
        return thing.reachesInto(
                        Math.min(from.z(), to.z()) + body.bandBottom(),
                        Math.max(from.z(), to.z()) + body.height() + body.underMargin())
                && leg.grown(body.turningRadius() + body.plannerMargin()).overlaps(thing.footprint());
    }
}
