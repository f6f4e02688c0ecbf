package io.github.stbench.simulator.layout;

import com.fasterxml.jackson.databind.node.ObjectNode;
import io.github.stbench.core.json.Json;
import io.github.stbench.questions.camera.Lens;
import io.github.stbench.questions.geometry.Decimals;
import io.github.stbench.questions.robot.Body;
import io.github.stbench.questions.robot.Camera;
import io.github.stbench.questions.robot.Robot;
import io.github.stbench.simulator.rendering.Jpeg;
import io.github.stbench.simulator.rendering.Renderer;
import java.util.Locale;
import java.util.TreeMap;

/** {@code robot.json} and {@code sensors/camera.json}. */
public final class RobotFiles {
    private RobotFiles() {}

    public static ObjectNode robot(Robot robot) {
        ObjectNode json =
                Json.object().put("id", robot.id()).put("name", robot.name()).put("flies", robot.flies());
        Body body = robot.body();
        json.putObject("body")
                .put("shape", body.shape().name().toLowerCase(Locale.ROOT))
                .put("length_m", body.length())
                .put("width_m", body.width())
                .put("height_m", body.height())
                .put("climb_m", body.climb())
                .put("clearance_m", body.plannerMargin())
                .put("under_margin_m", body.underMargin());
        ObjectNode speeds = json.putObject("speeds_mps");
        new TreeMap<>(robot.speeds())
                .forEach((phase, range) -> speeds.set(phase, Json.array(range.min(), range.max())));
        json.put("turn_dps", robot.turnRate());
        json.set("camera", mount(robot.camera()));
        Camera.Depth depth = robot.camera().depth();
        json.putObject("depth")
                .put("unit", depth.unit())
                .put("near_m", depth.near())
                .put("far_m", depth.far());
        json.set("status", status(robot));
        json.putPOJO("frames", robot.frames());
        json.putArray("tools")
                .addAll(robot.tools().stream().map(RobotFiles::tool).toList());
        json.putArray("sources");
        return json;
    }

    public static ObjectNode camera(Camera camera) {
        Lens lens = camera.lens();
        double focal = Decimals.round(lens.focal(), 6);
        return lens(lens)
                .put("fx", focal)
                .put("fy", focal)
                .put("cx", lens.width() / 2.0)
                .put("cy", lens.height() / 2.0)
                .put("depth_unit", camera.depth().unit())
                .put("near_m", camera.depth().near())
                .put("far_m", camera.depth().far());
    }

    private static ObjectNode mount(Camera camera) {
        ObjectNode json = lens(camera.lens());
        json.set(
                "mount_m",
                Json.array(
                        camera.mount().x(), camera.mount().y(), camera.mount().z()));
        json.put("pitch_deg", camera.pitchDeg())
                .put("pitch_min_deg", camera.pitchLimitsDeg().min())
                .put("pitch_max_deg", camera.pitchLimitsDeg().max());
        json.putObject("isp").put("vignette", Renderer.VIGNETTE).put("jpeg_quality", Jpeg.QUALITY);
        return json;
    }

    private static ObjectNode tool(Robot.Tool tool) {
        ObjectNode json = Json.object().put("name", tool.name()).put("shape", "disc");
        json.set("size_m", Json.array(tool.diameter(), tool.diameter()));
        json.set("offset_m", Json.array(0.0, 0.0));
        return json;
    }

    private static ObjectNode lens(Lens lens) {
        return Json.object()
                .put("width", lens.width())
                .put("height", lens.height())
                .put("hfov_deg", lens.hfovDeg());
    }

    private static ObjectNode status(Robot robot) {
        ObjectNode json = Json.object().putPOJO("phases", robot.phases());
        ObjectNode keys = json.putObject("keys").put("battery_pct", "int");
        ObjectNode start = json.putObject("start").put("phase", robot.idlePhase());
        start.set(
                "battery_pct",
                Json.array(robot.battery().leastAtStart(), robot.battery().mostAtStart()));
        new TreeMap<>(robot.idleReadings()).forEach((name, value) -> {
            keys.put(name, value instanceof Boolean ? "bool" : "float");
            start.putPOJO(name, value);
        });
        return json;
    }
}
