package io.github.stbench.simulator.layout;

import io.github.stbench.core.dataset.format.PoseLine;
import io.github.stbench.core.dataset.format.TimelineFile;
import io.github.stbench.core.dataset.format.TrueWorld;
import io.github.stbench.core.json.Xy;
import io.github.stbench.questions.things.WorldLines;
import io.github.stbench.simulator.places.Entity;
import io.github.stbench.simulator.places.Placement;
import io.github.stbench.simulator.places.Region;
import io.github.stbench.simulator.robots.Keyframe;
import io.github.stbench.simulator.robots.Shift;
import io.github.stbench.simulator.robots.Task;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.BinaryOperator;
import java.util.stream.Collectors;

/** The {@code ego} and {@code world} parts of {@code timeline.json}: the truth behind a shift, which no agent sees. */
final class Timelines {
    private Timelines() {}

    static TimelineFile.Ego ego(Shift shift, List<PoseLine> poses) {
        List<TimelineFile.Instant> keyframes = new ArrayList<>();
        List<TimelineFile.Task> tasks = new ArrayList<>();
        List<TimelineFile.Decision> decisions = new ArrayList<>();
        for (Task task : shift.tasks()) {
            int k0 = keyframes.size();
            task.frames()
                    .forEach(frame -> keyframes.add(TimelineFile.Instant.of(frame.t(), poses.get(keyframes.size()))));
            task.decisions()
                    .forEach(decision ->
                            decisions.add(new TimelineFile.Decision(k0 + decision.step(), decision.kind())));
            tasks.add(new TimelineFile.Task(
                    tasks.size(),
                    k0,
                    keyframes.size(),
                    TimelineFile.Plan.builtIn(task.kind(), task.params()),
                    task.regions().stream().map(Region::id).toList()));
        }
        return new TimelineFile.Ego(keyframes, tasks, decisions);
    }

    static TrueWorld world(Shift shift) {
        return new TrueWorld(
                shift.site().regions().stream().map(Timelines::region).toList(),
                entities(shift).stream().map(WorldLines::entity).toList(),
                placements(shift.frames()),
                List.of());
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

    private static TrueWorld.Region region(Region region) {
        List<Xy> polygon = region.area().corners().stream()
                .map(corner -> Xy.rounded(corner.x(), corner.y(), 6))
                .toList();
        return new TrueWorld.Region(region.id(), region.name(), region.name(), polygon, 0, 0, region.height());
    }

    /** Each runs from the first frame that has it to the first that does not. */
    private static List<TrueWorld.Placement> placements(List<Keyframe> frames) {
        List<TrueWorld.Placement> stays = new ArrayList<>();
        Map<Placement, Integer> current = new HashMap<>();
        for (Keyframe frame : frames) {
            Set<Placement> present = new HashSet<>(frame.scene().placements());
            current.forEach((placement, index) -> {
                if (!present.contains(placement)) {
                    stays.set(index, stays.get(index).until(frame.t()));
                }
            });
            current.keySet().retainAll(present);
            for (Placement placement : frame.scene().placements()) {
                if (current.putIfAbsent(placement, stays.size()) == null) {
                    stays.add(WorldLines.placement(placement, frame.t(), placement.on()));
                }
            }
        }
        return stays;
    }
}
