package io.github.stbench.simulator.layout;

import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import io.github.stbench.core.json.Json;
import io.github.stbench.questions.geometry.Decimals;
import io.github.stbench.questions.geometry.Pose;
import io.github.stbench.questions.geometry.Size;
import io.github.stbench.questions.robot.Camera;
import io.github.stbench.questions.things.Description;
import io.github.stbench.questions.things.Role;
import io.github.stbench.simulator.places.Entity;
import io.github.stbench.simulator.places.Placement;
import io.github.stbench.simulator.places.Region;
import io.github.stbench.simulator.robots.Keyframe;
import io.github.stbench.simulator.robots.Shift;
import io.github.stbench.simulator.robots.Task;
import java.util.Collection;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.BinaryOperator;
import java.util.stream.Collectors;

/** The {@code ego} and {@code world} parts of {@code timeline.json}: the truth behind a shift, which no agent sees. */
final class Timeline {
    private Timeline() {}

    static ObjectNode ego(Shift shift, Camera camera) {
        ObjectNode ego = Json.object();
        ArrayNode keyframes = ego.putArray("keyframes");
        ArrayNode tasks = ego.putArray("tasks");
        ArrayNode decisions = ego.putArray("decisions");
        for (Task task : shift.tasks()) {
            int index = tasks.size();
            int k0 = keyframes.size();
            task.frames().forEach(frame -> keyframes.add(keyframe(keyframes.size(), index, frame, camera)));
            task.decisions()
                    .forEach(decision ->
                            decisions.addObject().put("k", k0 + decision.step()).put("kind", decision.kind()));
            ObjectNode row = tasks.addObject().put("index", index).put("k0", k0).put("k1", keyframes.size());
            row.putObject("plan").put("kind", task.kind()).putPOJO("params", task.params());
            row.putPOJO("targets", task.regions().stream().map(Region::id).toList());
        }
        return ego;
    }

    static ObjectNode world(Shift shift) {
        ObjectNode world = Json.object();
        world.putArray("regions")
                .addAll(shift.site().regions().stream().map(Timeline::region).toList());
        world.putArray("entities")
                .addAll(entities(shift).stream().map(Timeline::entity).toList());
        world.set("placements", placements(shift.frames()));
        world.putArray("states");
        return world;
    }

    /** In order of id. A person is deeper in mid-stride, and is listed at their least. */
    private static Collection<Entity> entities(Shift shift) {
        return shift.frames().stream()
                .flatMap(frame -> frame.scene().placements().stream())
                .map(Placement::entity)
                .collect(Collectors.toMap(
                        Entity::id,
                        entity -> entity,
                        BinaryOperator.minBy(Comparator.comparingDouble(
                                entity -> entity.size().depth())),
                        TreeMap::new))
                .values();
    }

    private static ObjectNode keyframe(int k, int task, Keyframe frame, Camera camera) {
        Pose eye = camera.poseOn(frame.base());
        return Json.object()
                .put("k", k)
                .put("t", frame.t())
                .putPOJO("pos", Coordinates.position(eye))
                .putPOJO("rot", Coordinates.rotation(eye, frame.pitchDeg()))
                .putPOJO("base", Coordinates.position(frame.base()))
                .put("yaw", Decimals.round(Math.toRadians(eye.yawDeg()), 6))
                .put("cam_pitch", Decimals.round(Math.toRadians(frame.pitchDeg()), 6))
                .put("task", task)
                .put("phase", frame.phase())
                .putPOJO("status", new TreeMap<>(frame.readings()));
    }

    private static ObjectNode region(Region region) {
        return Json.object()
                .put("id", region.id())
                .put("name", region.name())
                .put("kind", region.name())
                .putPOJO(
                        "polygon",
                        region.area().corners().stream()
                                .map(corner -> Coordinates.rounded(corner.x(), corner.y()))
                                .toList())
                .put("level", 0)
                .put("z0", 0.0)
                .put("z1", region.height());
    }

    private static ObjectNode entity(Entity entity) {
        Size size = entity.size();
        return Json.object()
                .put("id", entity.label())
                .put("kind", entity.kind().name())
                .putPOJO("attributes", Description.of(entity).attributes())
                .put(
                        "mobility",
                        entity.role() == Role.TRACKED
                                ? "carried"
                                : entity.role().name().toLowerCase(Locale.ROOT))
                .putPOJO("size", Coordinates.rounded(size.depth(), size.width(), size.height()));
    }

    /** Each runs from the first frame that has it to the first that does not. */
    private static ArrayNode placements(List<Keyframe> frames) {
        ArrayNode rows = Json.MAPPER.createArrayNode();
        Map<Placement, ObjectNode> current = new HashMap<>();
        for (Keyframe frame : frames) {
            Set<Placement> present = new HashSet<>(frame.scene().placements());
            current.forEach((placement, row) -> {
                if (!present.contains(placement)) {
                    row.put("t1", frame.t());
                }
            });
            current.keySet().retainAll(present);
            for (Placement placement : frame.scene().placements()) {
                current.computeIfAbsent(
                        placement,
                        arrived -> rows.addObject()
                                .put("entity", arrived.entity().label())
                                .put("t0", frame.t())
                                .putNull("t1")
                                .putPOJO("pos", Coordinates.position(arrived.pose()))
                                .putPOJO("rot", Coordinates.rotation(arrived.pose(), 0))
                                .put("on", arrived.on().map(Entity::label).orElse(null)));
            }
        }
        return rows;
    }
}
