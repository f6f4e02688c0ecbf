package io.github.stbench.episodes.play;

import static java.util.Objects.requireNonNullElse;

import com.fasterxml.jackson.annotation.JsonInclude;
import com.fasterxml.jackson.databind.JsonNode;
import io.github.stbench.Camera;
import io.github.stbench.Lens;
import io.github.stbench.Pose;
import io.github.stbench.core.json.Decimals;
import io.github.stbench.core.json.Json;
import io.github.stbench.episodes.Observation;
import io.github.stbench.episodes.task.EpisodeRules;
import io.github.stbench.episodes.task.ObservationMode;
import io.github.stbench.episodes.world.HelperDimensions;
import io.github.stbench.episodes.world.MovableProp;
import io.github.stbench.episodes.world.PropPosition;
import io.github.stbench.episodes.world.RobotPoseJson;
import io.github.stbench.episodes.world.WorldState;
import java.util.List;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/** The result of {@code observe}, with which the result of each motion also begins. */
record ObserveReply(State state, int stepsUsed, int maxSteps) {
    /** @param things null in vision mode, as is what was touched */
    @JsonInclude(JsonInclude.Include.NON_NULL)
    record State(
            RobotPoseJson robot,
            double tiltDeg,
            double gripper,
            boolean holding,
            boolean contact,
            @Nullable String touched,
            @Nullable List<PropPosition> things) {}

    static ObserveReply of(Episode episode) {
        WorldState now = episode.state();
        EpisodeRules rules = episode.task().rules();
        boolean tellsState = rules.mode() == ObservationMode.STATE;
        String touched = now.touched().orElse(null);
        Predicate<MovableProp> known = prop -> !prop.hidden()
                || prop.name().equals(touched)
                || episode.camera().shows(now, prop);
        State state = new State(
                RobotPoseJson.of(now.base()),
                Decimals.round(now.tiltDeg(), 2),
                now.gripper(),
                now.things().held().isPresent(),
                touched != null,
                tellsState ? touched : null,
                tellsState ? PropPosition.in(now, known) : null);
        return new ObserveReply(state, episode.steps(), rules.maxSteps());
    }

    static Observation read(JsonNode result) {
        return Json.MAPPER.convertValue(result, ObserveReply.class).toObservation();
    }

    private Observation toObservation() {
        var pose =
                new Pose(state.robot().x(), state.robot().y(), 0, state.robot().yawDeg());
        var mounted = HelperDimensions.ROBOT.camera();
        var lens = mounted.lens();
        Camera camera = new Camera(
                Lens.of(lens.width(), lens.height(), lens.hfovDeg()),
                pose.position().atHeight(mounted.mount().z()),
                pose.yawDeg(),
                state.tiltDeg);
        List<PropPosition> things = requireNonNullElse(state.things, List.of());
        var items = things.stream().map(ObserveReply::item).toList();
        return new Observation(pose, camera, state.gripper, state.holding, state.contact, items, stepsUsed);
    }

    private static Observation.Item item(PropPosition thing) {
        Observation.Where where = Observation.Where.valueOf(thing.where().name());
        return new Observation.Item(thing.name(), thing.position().toPoint(), thing.radius(), where);
    }
}
