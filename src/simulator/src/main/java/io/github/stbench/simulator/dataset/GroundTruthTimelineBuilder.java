package io.github.stbench.simulator.dataset;

import io.github.stbench.core.dataset.format.PoseLine;
import io.github.stbench.core.dataset.format.TimelineFile;
import io.github.stbench.core.dataset.format.TimelineWorld;
import io.github.stbench.core.json.Xy;
import io.github.stbench.questions.things.TimelineEntityConverter;
import io.github.stbench.simulator.places.NamedRegion;
import io.github.stbench.simulator.places.PosedThing;
import io.github.stbench.simulator.places.SimulatedThing;
import io.github.stbench.simulator.robots.CompletedTask;
import io.github.stbench.simulator.robots.SimulatedFrame;
import io.github.stbench.simulator.robots.SimulatedShift;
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
final class GroundTruthTimelineBuilder {
    private GroundTruthTimelineBuilder() {}

    static TimelineFile.Ego ego(SimulatedShift shift, List<PoseLine> poses) {
        List<TimelineFile.Instant> instants = new ArrayList<>();
        List<TimelineFile.TaskEntry> tasks = new ArrayList<>();
        List<TimelineFile.DecisionEntry> decisions = new ArrayList<>();
        for (CompletedTask task : shift.tasks()) {
            int k0 = instants.size();
            task.frames()
                    .forEach(frame -> instants.add(TimelineFile.Instant.of(frame.t(), poses.get(instants.size()))));
            task.decisions()
                    .forEach(decision ->
                            decisions.add(new TimelineFile.DecisionEntry(k0 + decision.step(), decision.kind())));
            tasks.add(new TimelineFile.TaskEntry(
                    tasks.size(),
                    k0,
                    instants.size(),
                    TimelineFile.Plan.builtIn(task.kind(), task.params()),
                    task.regions().stream().map(NamedRegion::id).toList()));
        }
        return new TimelineFile.Ego(instants, tasks, decisions);
    }

    static TimelineWorld world(SimulatedShift shift) {
        return new TimelineWorld(
                shift.site().regions().stream()
                        .map(GroundTruthTimelineBuilder::region)
                        .toList(),
                entities(shift).stream().map(TimelineEntityConverter::entity).toList(),
                placements(shift.frames()),
                List.of());
    }

    /** In order of id. A person is deeper in mid-stride, and is listed at their least. */
    private static Collection<SimulatedThing> entities(SimulatedShift shift) {
        return shift.frames().stream()
                .flatMap(frame -> frame.scene().placements().stream())
                .map(PosedThing::entity)
                .collect(Collectors.toMap(
                        SimulatedThing::id,
                        entity -> entity,
                        BinaryOperator.minBy(Comparator.comparingDouble(
                                entity -> entity.size().depth())),
                        TreeMap::new))
                .values();
    }

    private static TimelineWorld.RegionEntry region(NamedRegion region) {
        List<Xy> polygon = region.area().corners().stream()
                .map(corner -> Xy.rounded(corner.x(), corner.y(), 6))
                .toList();
        return new TimelineWorld.RegionEntry(region.id(), region.name(), region.name(), polygon, 0, 0, region.height());
    }

    /** Each runs from the first frame that has it to the first that does not. */
    private static List<TimelineWorld.Placement> placements(List<SimulatedFrame> frames) {
        List<TimelineWorld.Placement> stays = new ArrayList<>();
        Map<PosedThing, Integer> current = new HashMap<>();
        for (SimulatedFrame frame : frames) {
            Set<PosedThing> present = new HashSet<>(frame.scene().placements());
            current.forEach((placement, index) -> {
                if (!present.contains(placement)) {
                    stays.set(index, stays.get(index).until(frame.t()));
                }
            });
            current.keySet().retainAll(present);
            for (PosedThing placement : frame.scene().placements()) {
                if (current.putIfAbsent(placement, stays.size()) == null) {
                    stays.add(TimelineEntityConverter.placement(placement, frame.t(), placement.on()));
                }
            }
        }
        return stays;
    }
}
