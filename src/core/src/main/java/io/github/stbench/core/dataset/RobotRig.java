package io.github.stbench.core.dataset;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import io.github.stbench.Lens;
import io.github.stbench.Robot;
import io.github.stbench.core.dataset.format.CameraFile;
import io.github.stbench.core.json.Json;
import io.github.stbench.core.json.JsonFiles;
import io.github.stbench.core.json.LocatedJson;
import io.github.stbench.core.robot.BuiltInRobots;
import io.github.stbench.core.robot.JobSpec;
import io.github.stbench.core.robot.RobotSpec;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;

/**
 * A shift's robot and camera.
 *
 * @param json {@code robot.json} as it is stored, unknown keys and all, for agents outside the JVM
 */
public record RobotRig(RobotSpec spec, CameraFile calibration, JsonNode json) {

    public static RobotRig of(RobotSpec robot, CameraFile calibration) {
        ObjectNode json = Json.MAPPER.valueToTree(robot);
        // The official format has neither key, so a built-in robot's file goes without.
        BuiltInRobots.withId(robot.id())
                .filter(known ->
                        known.margins().equals(robot.margins()) && known.job().equals(robot.job()))
                .ifPresent(known -> json.remove(List.of("margins", "job")));
        return new RobotRig(robot, calibration, json);
    }

    public static RobotRig read(Path robotFile, Path cameraFile) {
        return read(robotFile, cameraFile, Optional.empty());
    }

    /** A key that {@code robot.json} leaves out is that of the built-in robot with its id, or else of {@code standIn}. */
    static RobotRig read(Path robotFile, Path cameraFile, Optional<RobotSpec> standIn) {
        LocatedJson stored = JsonFiles.document(robotFile);
        LocatedJson whole = BuiltInRobots.withId(stored.get("id").text())
                .or(() -> standIn)
                .map(stored::withDefaults)
                .orElse(stored);
        return new RobotRig(
                whole.bind(RobotSpec.class), JsonFiles.document(cameraFile).bind(CameraFile.class), stored.node());
    }

    /** With a record's keys added to {@code robot.json}, where only agents outside the JVM may have a use for them. */
    public RobotRig withNotes(Record notes) {
        ObjectNode whole = json.deepCopy();
        whole.setAll(Json.MAPPER.<ObjectNode>valueToTree(notes));
        return new RobotRig(spec, calibration, whole);
    }

    public Robot robot() {
        return spec.forAgents();
    }

    public JobSpec job() {
        return spec.job();
    }

    public Lens lens() {
        return calibration.lens();
    }
}
