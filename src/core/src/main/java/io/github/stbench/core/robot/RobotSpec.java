package io.github.stbench.core.robot;

import com.fasterxml.jackson.annotation.JsonProperty;
import io.github.stbench.Robot;
import io.github.stbench.core.json.InvalidFieldException;
import java.util.Collections;
import java.util.Map;
import java.util.TreeMap;

/**
 * A robot and its job: the content of {@code robot.json}.
 *
 * @param name in plain words that follow "a", such as "home helper robot"
 * @param speeds in metres a second, for each phase in which it moves
 * @param turnRate in degrees a second, in place
 */
public record RobotSpec(
        String id,
        String name,
        boolean flies,
        RobotBody body,
        @JsonProperty("speeds_mps") Map<String, MinMax> speeds,
        @JsonProperty("turn_dps") double turnRate,
        CameraSpec camera,
        DepthSensor depth,
        RobotErrorMargins margins,
        JobSpec job) {

    public RobotSpec {
        InvalidFieldException.ifEmpty("id", id);
        InvalidFieldException.ifEmpty("name", name);
        InvalidFieldException.unless(
                !speeds.isEmpty() && speeds.values().stream().allMatch(speed -> speed.min() > 0),
                "speeds_mps",
                "an object with at least one range of speeds, all above 0");
        InvalidFieldException.unlessPositive("turn_dps", turnRate);
        speeds = Collections.unmodifiableMap(new TreeMap<>(speeds));
    }

    public double topSpeed() {
        return speeds.values().stream().mapToDouble(MinMax::max).max().orElseThrow();
    }

    public RobotSpec withCamera(CameraSpec other) {
        return new RobotSpec(id, name, flies, body, speeds, turnRate, other, depth, margins, job);
    }

    public RobotSpec withJob(JobSpec other) {
        return new RobotSpec(id, name, flies, body, speeds, turnRate, camera, depth, margins, other);
    }

    public Robot forAgents() {
        return new Robot(
                id,
                name,
                flies,
                body.forAgents(),
                new Robot.Margins(margins.clearance(), margins.refindRadius(), margins.matchRadius()));
    }
}
