package io.github.stbench.simulator.layout;

import io.github.stbench.core.dataset.Rig;
import io.github.stbench.core.dataset.format.Calibration;
import io.github.stbench.core.json.Xy;
import io.github.stbench.core.robot.RobotSpec;
import io.github.stbench.core.robot.Span;
import io.github.stbench.simulator.rendering.Jpeg;
import io.github.stbench.simulator.rendering.Renderer;
import io.github.stbench.simulator.robots.Job;
import io.github.stbench.simulator.robots.Routine;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;

/** A simulated robot as a dataset states it, with the notes that the official {@code robot.json} has. */
public final class Rigs {
    private Rigs() {}

    private record Notes(
            StatusNotes status, Routine.KeyframeRule frames, List<ToolNotes> tools, List<String> sources) {}

    private record StatusNotes(List<String> phases, Map<String, String> keys, Map<String, Object> start) {}

    private record ToolNotes(String name, String shape, Xy sizeM, Xy offsetM) {}

    public static Rig of(Job job) {
        RobotSpec robot = job.robot().spec();
        Routine routine = job.routine();
        Map<String, Object> isp = new LinkedHashMap<>();
        isp.put("vignette", Renderer.VIGNETTE);
        isp.put("jpeg_quality", Jpeg.QUALITY);
        List<ToolNotes> tools = routine.tools().stream()
                .map(tool -> new ToolNotes(tool.name(), "disc", new Xy(tool.diameter(), tool.diameter()), new Xy(0, 0)))
                .toList();
        return Rig.of(robot.withCamera(robot.camera().withIsp(isp)), Calibration.of(robot))
                .withNotes(new Notes(status(routine), routine.frames(), tools, List.of()));
    }

    private static StatusNotes status(Routine routine) {
        Map<String, String> keys = new LinkedHashMap<>(Map.of("battery_pct", "int"));
        Map<String, Object> start = new LinkedHashMap<>(Map.of("phase", routine.idlePhase()));
        start.put(
                "battery_pct",
                new Span(routine.battery().leastAtStart(), routine.battery().mostAtStart()));
        new TreeMap<>(routine.idleReadings()).forEach((name, value) -> {
            keys.put(name, value instanceof Boolean ? "bool" : "float");
            start.put(name, value);
        });
        return new StatusNotes(routine.phases(), keys, start);
    }
}
