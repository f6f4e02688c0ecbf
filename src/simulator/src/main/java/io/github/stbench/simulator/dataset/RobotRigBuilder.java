package io.github.stbench.simulator.dataset;

import io.github.stbench.core.ImageCodec;
import io.github.stbench.core.dataset.RobotRig;
import io.github.stbench.core.dataset.format.CameraFile;
import io.github.stbench.core.json.Xy;
import io.github.stbench.core.robot.MinMax;
import io.github.stbench.core.robot.RobotSpec;
import io.github.stbench.simulator.rendering.Renderer;
import io.github.stbench.simulator.robots.FrameAndStatusRules;
import io.github.stbench.simulator.robots.JobPlanner;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;

/** A simulated robot as a dataset states it, with the notes that the official {@code robot.json} has. */
public final class RobotRigBuilder {
    private RobotRigBuilder() {}

    private record Notes(
            StatusNotes status, FrameAndStatusRules.KeyframeRule frames, List<ToolNotes> tools, List<String> sources) {}

    private record StatusNotes(List<String> phases, Map<String, String> keys, Map<String, Object> start) {}

    private record ToolNotes(String name, String shape, Xy sizeM, Xy offsetM) {}

    public static RobotRig of(JobPlanner job) {
        RobotSpec robot = job.robot().spec();
        FrameAndStatusRules rules = job.routine();
        Map<String, Object> isp = new LinkedHashMap<>();
        isp.put("vignette", Renderer.VIGNETTE);
        isp.put("jpeg_quality", ImageCodec.JPEG_QUALITY);
        List<ToolNotes> tools = rules.tools().stream()
                .map(tool -> new ToolNotes(tool.name(), "disc", new Xy(tool.diameter(), tool.diameter()), new Xy(0, 0)))
                .toList();
        return RobotRig.of(robot.withCamera(robot.camera().withIsp(isp)), CameraFile.of(robot))
                .withNotes(new Notes(status(rules), rules.frames(), tools, List.of()));
    }

    private static StatusNotes status(FrameAndStatusRules rules) {
        Map<String, String> keys = new LinkedHashMap<>(Map.of("battery_pct", "int"));
        Map<String, Object> start = new LinkedHashMap<>(Map.of("phase", rules.idlePhase()));
        start.put(
                "battery_pct",
                new MinMax(rules.battery().leastAtStart(), rules.battery().mostAtStart()));
        new TreeMap<>(rules.idleReadings()).forEach((name, value) -> {
            keys.put(name, value instanceof Boolean ? "bool" : "float");
            start.put(name, value);
        });
        return new StatusNotes(rules.phases(), keys, start);
    }
}
