package io.github.stbench.episodes.play;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import io.github.stbench.Camera;
import io.github.stbench.Lens;
import io.github.stbench.Pose;
import io.github.stbench.core.json.Decimals;
import io.github.stbench.core.json.Json;
import io.github.stbench.episodes.task.EpisodeTask;
import io.github.stbench.episodes.task.ObservationMode;
import io.github.stbench.episodes.world.HelperDimensions;
import io.github.stbench.episodes.world.NamedRectangle;
import io.github.stbench.episodes.world.Prop;
import io.github.stbench.episodes.world.PropPosition;
import io.github.stbench.episodes.world.RobotPoseJson;
import io.github.stbench.episodes.world.WorldState;
import java.util.List;

/** All that a brain is told of an episode, and so the one place where the observation mode is applied. */
record ObservationBuilder(Episode episode) {
    static final List<String> ACTION_NAMES = List.of("forward", "turn", "tilt", "grip");

    ObjectNode info() {
        EpisodeTask task = episode.task();
        ObjectNode info = Json.object()
                .put("task", task.instruction())
                .put("backend", "stbench")
                .put("observation_mode", task.rules().mode().word())
                .put("success_mode", task.rules().success().word());
        ObjectNode action = info.putObject("action");
        action.set("names", tree(ACTION_NAMES));
        action.set("low", Json.array(-1, -1, -1, -1));
        action.set("high", Json.array(1, 1, 1, 1));
        action.put("doc", RoboOperation.ACT.parameters().get(0).doc());
        info.putArray("skills");
        var lens = HelperDimensions.SHEET.camera().lens();
        info.putObject("robot").put("radius", HelperDimensions.RADIUS).put("reach", HelperDimensions.REACH);
        info.putObject("camera")
                .put("width", lens.width())
                .put("height", lens.height())
                .put("hfov_deg", lens.hfovDeg())
                .put("z", HelperDimensions.SHEET.camera().mount().z());
        if (tellsState()) {
            info.set("rooms", tree(NamedRectangle.ofRooms(task.setting())));
            info.set("obstacles", tree(NamedRectangle.ofObstacles(task.setting())));
        }
        return withBudget(info);
    }

    ObjectNode observation() {
        WorldState now = episode.state();
        ObjectNode result = Json.object();
        ObjectNode state = result.putObject("state");
        state.set("robot", tree(RobotPoseJson.of(now.base())));
        state.put("tilt_deg", tiltDeg(now))
                .put("gripper", now.gripper())
                .put("holding", now.things().held().isPresent())
                .put("contact", now.touched().isPresent());
        if (tellsState()) {
            now.touched().ifPresent(name -> state.put("touched", name));
            state.set("things", tree(PropPosition.in(now, prop -> !prop.hidden() || isSensed(now, prop))));
        }
        return withBudget(result);
    }

    /** No more exact than {@link #observation}. */
    Snapshot snapshot(byte[] jpeg) {
        WorldState now = episode.state();
        RobotPoseJson base = RobotPoseJson.of(now.base());
        Pose pose = new Pose(base.x(), base.y(), 0, base.yawDeg());
        return new Snapshot(
                pose, cameraOn(pose, tiltDeg(now)), now.things().held().isPresent(), episode.steps(), () -> jpeg);
    }

    static Camera cameraOn(Pose base, double tiltDeg) {
        var mounted = HelperDimensions.SHEET.camera();
        return new Camera(
                Lens.of(
                        mounted.lens().width(),
                        mounted.lens().height(),
                        mounted.lens().hfovDeg()),
                base.position().atHeight(mounted.mount().z()),
                base.yawDeg(),
                tiltDeg);
    }

    private static double tiltDeg(WorldState now) {
        return Decimals.round(now.tiltDeg(), 2);
    }

    private boolean isSensed(WorldState now, Prop prop) {
        return now.touched().filter(prop.name()::equals).isPresent()
                || episode.camera().shows(now, prop);
    }

    private boolean tellsState() {
        return episode.task().rules().mode() == ObservationMode.STATE;
    }

    private ObjectNode withBudget(ObjectNode result) {
        return result.put("steps_used", episode.steps())
                .put("max_steps", episode.task().rules().maxSteps());
    }

    private static JsonNode tree(Object value) {
        return Json.MAPPER.valueToTree(value);
    }
}
