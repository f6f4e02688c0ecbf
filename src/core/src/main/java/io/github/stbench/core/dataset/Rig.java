package io.github.stbench.core.dataset;

import com.fasterxml.jackson.databind.JsonNode;
import io.github.stbench.Lens;
import io.github.stbench.Robot;
import io.github.stbench.core.json.Fields;
import io.github.stbench.core.json.JsonFiles;
import java.nio.file.Path;

/**
 * A shift's robot and lens.
 *
 * @param json the whole of {@code robot.json}, which agents outside the JVM get as it is
 */
public record Rig(Robot robot, Lens lens, JsonNode json) {

    public static Rig read(Path robotFile, Path cameraFile) {
        Fields robot = JsonFiles.document(robotFile);
        Fields camera = JsonFiles.document(cameraFile);
        return new Rig(
                new Robot(
                        robot.get("id").text(),
                        robot.get("name").text(),
                        robot.get("flies").bool(),
                        body(robot.get("body"))),
                new Lens(
                        camera.get("width").integer(),
                        camera.get("height").integer(),
                        camera.get("fx").positive(),
                        camera.get("fy").positive(),
                        camera.get("cx").number(),
                        camera.get("cy").number()),
                robot.node());
    }

    private static Robot.Body body(Fields body) {
        return new Robot.Body(
                body.get("shape").oneOf("disc", "rect").equals("disc") ? Robot.Shape.DISC : Robot.Shape.RECT,
                body.get("length_m").positive(),
                body.get("width_m").positive(),
                body.get("height_m").positive(),
                body.get("climb_m").number(),
                body.get("under_margin_m").number());
    }
}
