package io.github.stbench.episodes.play;

import static java.util.Collections.nCopies;

import com.fasterxml.jackson.annotation.JsonInclude;
import io.github.stbench.Point;
import io.github.stbench.Robot;
import io.github.stbench.episodes.Briefing;
import io.github.stbench.episodes.task.EpisodeTask;
import io.github.stbench.episodes.task.ObservationMode;
import io.github.stbench.episodes.task.SuccessTiming;
import io.github.stbench.episodes.world.HelperDimensions;
import io.github.stbench.episodes.world.NamedRectangle;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * The result of {@code info}: the task and its rules.
 *
 * @param rooms null in vision mode, as are the obstacles
 */
@JsonInclude(JsonInclude.Include.NON_NULL)
record TaskInfoReply(
        String task,
        String backend,
        ObservationMode observationMode,
        SuccessTiming successMode,
        ActionSpace action,
        List<String> skills,
        RobotSize robot,
        CameraOptics camera,
        @Nullable List<NamedRectangle> rooms,
        @Nullable List<NamedRectangle> obstacles,
        int stepsUsed,
        int maxSteps) {
    static final ActionSpace ACTIONS = new ActionSpace(
            List.of("forward", "turn", "tilt", "grip"),
            nCopies(4, -1.0),
            nCopies(4, 1.0),
            RoboOperation.ACT.parameters().get(0).doc());

    record ActionSpace(List<String> names, List<Double> low, List<Double> high, String doc) {}

    record RobotSize(double radius, double reach) {}

    record CameraOptics(int width, int height, double hfovDeg, double z) {}

    static TaskInfoReply of(Episode episode) {
        EpisodeTask task = episode.task();
        boolean tellsState = task.rules().mode() == ObservationMode.STATE;
        var camera = HelperDimensions.ROBOT.camera();
        var lens = camera.lens();
        return new TaskInfoReply(
                task.instruction(),
                "stbench",
                task.rules().mode(),
                task.rules().success(),
                ACTIONS,
                List.of(),
                new RobotSize(HelperDimensions.RADIUS, HelperDimensions.REACH),
                new CameraOptics(
                        lens.width(),
                        lens.height(),
                        lens.hfovDeg(),
                        camera.mount().z()),
                tellsState ? NamedRectangle.ofRooms(task.world()) : null,
                tellsState ? NamedRectangle.ofObstacles(task.world()) : null,
                episode.steps(),
                task.rules().maxSteps());
    }

    Briefing toBriefing() {
        Robot helper = HelperDimensions.ROBOT.spec().forAgents();
        boolean vision = observationMode == ObservationMode.VISION;
        return new Briefing(task, helper, vision, maxSteps, areas(rooms), areas(obstacles));
    }

    private static List<Briefing.Area> areas(@Nullable List<NamedRectangle> rectangles) {
        return rectangles == null
                ? List.of()
                : rectangles.stream().map(TaskInfoReply::area).toList();
    }

    private static Briefing.Area area(NamedRectangle rectangle) {
        Stream<Point> corners = rectangle.corners().stream().map(xy -> new Point(xy.get(0), xy.get(1)));
        return new Briefing.Area(rectangle.name(), corners.toList());
    }
}
