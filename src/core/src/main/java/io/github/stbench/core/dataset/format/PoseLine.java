package io.github.stbench.core.dataset.format;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import io.github.stbench.Camera;
import io.github.stbench.Lens;
import io.github.stbench.Pose;
import io.github.stbench.Status;
import io.github.stbench.core.json.Decimals;
import io.github.stbench.core.json.InvalidFieldException;
import io.github.stbench.core.json.OptionalKey;
import io.github.stbench.core.json.Xyz;
import java.time.LocalDateTime;
import java.util.Collections;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * A line of {@code sensors/pose.jsonl}.
 *
 * @param clock the shift's own, which no agent is told
 * @param status {@code phase}, {@code task} and the robot's readings
 */
public record PoseLine(
        int k,
        @OptionalKey @Nullable String clock,
        BasePose pose,
        CameraPose camera,
        Map<String, Object> status,
        @OptionalKey @Nullable String subgoal) {

    private static final String PHASE = "phase";
    private static final String TASK = "task";

    /** Rotations that differ by less than this differ only by the rounding of a file's numbers. */
    private static final double ROUNDING_DEG = 0.01;

    /** What a person who types both a quaternion and its angles may be off by. */
    private static final double TYPING_DEG = 1;

    public record BasePose(Xyz pos, @OptionalKey @Nullable Quaternion rot, double yawDeg) {
        public static BasePose of(Pose base) {
            return new BasePose(
                    Xyz.rounded(base.x(), base.y(), base.z()),
                    Quaternion.of(base.yawDeg(), 0, 0),
                    Decimals.round(base.yawDeg(), 3));
        }

        public Pose toPose() {
            return new Pose(pos.x(), pos.y(), pos.z(), yawDeg);
        }
    }

    /**
     * Where the camera is. Without {@code yawDeg} and {@code rollDeg}, {@code rot} says whether it is panned or rolled.
     *
     * @param yawDeg its own heading on the map
     */
    public record CameraPose(
            Xyz pos,
            @OptionalKey @Nullable Quaternion rot,
            double pitchDeg,
            @OptionalKey @Nullable Double yawDeg,
            @OptionalKey @Nullable Double rollDeg) {

        public CameraPose {
            InvalidFieldException.unless(Math.abs(pitchDeg) <= 90, "pitch_deg", "from -90 to 90 degrees");
            if (rot != null) {
                Quaternion.Angles turned = rot.angles(requireNonNullElse(yawDeg, 0.0));
                Quaternion stated = Quaternion.of(
                        requireNonNullElse(yawDeg, turned.yawDeg()),
                        pitchDeg,
                        requireNonNullElse(rollDeg, turned.rollDeg()));
                InvalidFieldException.unless(
                        rot.degreesTo(stated) < TYPING_DEG,
                        "rot",
                        "the rotation that the angles beside it state, as [w, x, y, z] with x along the line of sight"
                                + " and z up");
            }
        }

        /** Yaw and roll are written only where the camera is panned or rolled. */
        public static CameraPose of(Camera camera, Pose base) {
            double yaw = Decimals.round(camera.yawDeg(), 3);
            double roll = Decimals.round(camera.rollDeg(), 3);
            boolean square = yaw == Decimals.round(base.yawDeg(), 3) && roll == 0;
            return new CameraPose(
                    Xyz.rounded(camera.position()),
                    Quaternion.of(camera.yawDeg(), camera.pitchDeg(), camera.rollDeg()),
                    Decimals.round(camera.pitchDeg(), 3),
                    square ? null : yaw,
                    square ? null : roll);
        }

        public Camera toCamera(Lens lens, double baseYawDeg) {
            double yaw = requireNonNullElse(yawDeg, baseYawDeg);
            double roll = requireNonNullElse(rollDeg, 0.0);
            if (rot == null || rot.degreesTo(Quaternion.of(yaw, pitchDeg, roll)) < ROUNDING_DEG) {
                return new Camera(lens, pos.vector(), yaw, pitchDeg, roll);
            }
            Quaternion.Angles turned = rot.angles(yaw);
            return new Camera(lens, pos.vector(), turned.yawDeg(), turned.pitchDeg(), turned.rollDeg());
        }
    }

    public PoseLine {
        InvalidFieldException.ifEmpty("subgoal", subgoal);
        InvalidFieldException.unless(
                status.get(PHASE) instanceof String phase && !phase.isEmpty(), "status.phase", "some text");
        InvalidFieldException.unless(status.get(TASK) instanceof Integer, "status.task", "a whole number");
        status.forEach((key, value) -> InvalidFieldException.unless(
                key.equals(PHASE) || value instanceof Number || value instanceof Boolean,
                "status." + key,
                "a number, true or false"));
        status = Collections.unmodifiableMap(new LinkedHashMap<>(status));
    }

    /** Rounded as the file holds it. Golds should rest on {@link #toCamera} and {@link BasePose#toPose} of the result. */
    public static PoseLine of(
            int k, LocalDateTime clock, Pose base, Camera camera, Status status, Optional<String> subgoal) {
        return new PoseLine(
                k,
                ClockText.text(clock),
                BasePose.of(base),
                CameraPose.of(camera, base),
                flat(status),
                subgoal.orElse(null));
    }

    /** A status as files and the wire hold it. */
    public static Map<String, Object> flat(Status status) {
        Map<String, Object> flat = new LinkedHashMap<>();
        flat.put(PHASE, status.phase());
        flat.put(TASK, status.task());
        flat.putAll(status.readings());
        return flat;
    }

    public Camera toCamera(Lens lens) {
        return camera.toCamera(lens, pose.yawDeg());
    }

    public Status toStatus() {
        Map<String, Object> readings = new HashMap<>(status);
        String phase = (String) requireNonNull(readings.remove(PHASE));
        int task = (Integer) requireNonNull(readings.remove(TASK));
        return new Status(phase, task, readings);
    }
}
