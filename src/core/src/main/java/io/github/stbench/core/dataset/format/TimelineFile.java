package io.github.stbench.core.dataset.format;

import com.fasterxml.jackson.databind.JsonNode;
import io.github.stbench.Status;
import io.github.stbench.core.json.Decimals;
import io.github.stbench.core.json.InvalidFieldException;
import io.github.stbench.core.json.Json;
import io.github.stbench.core.json.OptionalKey;
import io.github.stbench.core.json.Xyz;
import io.github.stbench.core.robot.RobotSpec;
import java.time.LocalDateTime;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** {@code timeline.json}: the truth behind a shift, which no agent sees. */
public record TimelineFile(
        ShiftHeader episode, @OptionalKey @Nullable TimelineWorld world, Ego ego) {

    /**
     * What the shift is.
     *
     * @param map the place's name; a last part after {@code _} tells apart several of one kind
     * @param take which of the worlds drawn for a generated shift was kept
     */
    public record ShiftHeader(
            String map,
            @OptionalKey @Nullable Long seed,
            @OptionalKey @Nullable Integer take,
            String robot,
            String job,
            @OptionalKey @Nullable String startClock) {

        /** For a shift that was not drawn from a seed. */
        public static ShiftHeader of(String map, RobotSpec robot, LocalDateTime start) {
            return new ShiftHeader(map, null, null, robot.id(), robot.job().id(), ClockText.text(start));
        }
    }

    /** What the robot did. Tasks cover the frames from the first on, without a gap. */
    public record Ego(
            List<Instant> keyframes,
            List<TaskEntry> tasks,
            @OptionalKey @Nullable List<DecisionEntry> decisions) {}

    /**
     * One frame. All but its time repeats the line of {@code pose.jsonl}, with angles in radians.
     *
     * @param t seconds since the shift began
     */
    public record Instant(
            @OptionalKey @Nullable Integer k,
            double t,
            @OptionalKey @Nullable Xyz pos,
            @OptionalKey @Nullable Quaternion rot,
            @OptionalKey @Nullable Xyz base,
            @OptionalKey @Nullable Double yaw,
            @OptionalKey @Nullable Double camPitch,
            @OptionalKey @Nullable Integer task,
            @OptionalKey @Nullable String phase,
            @OptionalKey @Nullable Map<String, Object> status) {

        public static Instant of(double t, PoseLine line) {
            Status status = line.toStatus();
            return new Instant(
                    line.k(),
                    t,
                    line.camera().pos(),
                    line.camera().rot(),
                    line.pose().pos(),
                    Decimals.round(Math.toRadians(line.pose().yawDeg()), 6),
                    Decimals.round(Math.toRadians(line.camera().pitchDeg()), 6),
                    status.task(),
                    status.phase(),
                    status.readings());
        }
    }

    /**
     * The frames from {@code k0} up to but without {@code k1}.
     *
     * @param targets the ids of the regions where the work lay
     */
    public record TaskEntry(
            @OptionalKey @Nullable Integer index,
            int k0,
            int k1,
            Plan plan,
            @OptionalKey @Nullable List<String> targets) {}

    /** What a task is for: an {@code assignment} in words, or else the {@code kind} of a built-in job's task. */
    public record Plan(
            @OptionalKey @Nullable String kind,
            @OptionalKey @Nullable JsonNode params,
            @OptionalKey @Nullable String assignment) {

        public Plan {
            InvalidFieldException.ifEmpty("assignment", assignment);
        }

        public static Plan inWords(String assignment) {
            return new Plan(null, null, assignment);
        }

        public static Plan builtIn(String kind, Map<String, Object> params) {
            return new Plan(kind, Json.MAPPER.valueToTree(params), null);
        }
    }

    /** A frame at which the robot was about to commit itself. */
    public record DecisionEntry(int k, String kind) {}
}
