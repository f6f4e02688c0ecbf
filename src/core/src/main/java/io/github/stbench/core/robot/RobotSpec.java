package io.github.stbench.core.robot;

import com.fasterxml.jackson.annotation.JsonProperty;
import io.github.stbench.Robot;
import io.github.stbench.core.json.BadValue;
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
        Body body,
        @JsonProperty("speeds_mps") Map<String, Span> speeds,
        @JsonProperty("turn_dps") double turnRate,
        CameraSpec camera,
        DepthSensor depth,
        Margins margins,
        Job job) {

    public RobotSpec {
        BadValue.ifEmpty("id", id);
        BadValue.ifEmpty("name", name);
        BadValue.unless(
                !speeds.isEmpty() && speeds.values().stream().allMatch(speed -> speed.min() > 0),
                "speeds_mps",
                "an object with at least one range of speeds, all above 0");
        BadValue.unlessPositive("turn_dps", turnRate);
        speeds = Collections.unmodifiableMap(new TreeMap<>(speeds));
    }

    /** In metres a second. */
    public double topSpeed() {
        return speeds.values().stream().mapToDouble(Span::max).max().orElseThrow();
    }

    public RobotSpec withCamera(CameraSpec other) {
        return new RobotSpec(id, name, flies, body, speeds, turnRate, other, depth, margins, job);
    }

    public RobotSpec withJob(Job other) {
        return new RobotSpec(id, name, flies, body, speeds, turnRate, camera, depth, margins, other);
    }

    /** What a Java agent is told. */
    public Robot forAgents() {
        return new Robot(
                id,
                name,
                flies,
                body.forAgents(),
                new Robot.Margins(margins.clearance(), margins.refindRadius(), margins.matchRadius()));
    }
}
