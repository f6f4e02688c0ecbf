package io.github.stbench.questions.visibility;

import io.github.stbench.questions.geometry.GridCell;
import io.github.stbench.questions.mapping.CellObservation;
import io.github.stbench.questions.mapping.ObstacleInterner;
import io.github.stbench.questions.robot.RobotWithCamera;
import io.github.stbench.questions.things.ThingMobility;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/**
 * All that the golds need of one frame, so that its pixels can be let go.
 *
 * @param sightings in the order of their entities' ids
 * @param survey the cells that the frame observed
 */
public record FrameObservation(FrameViewpoint from, List<Sighting> sightings, Map<GridCell, CellObservation> survey) {
    /** A job that is never asked about free space need not be {@code surveyed}. */
    public static FrameObservation of(
            SegmentedImage picture, FrameViewpoint from, RobotWithCamera robot, boolean surveyed) {
        return new InstanceBufferScanner(picture, from, robot, surveyed).observe();
    }

    public FrameObservation sharing(ObstacleInterner pool) {
        return new FrameObservation(from, sightings, pool.shared(survey));
    }

    public Optional<Sighting> sightingOf(int entity) {
        return sightings.stream()
                .filter(sighting -> sighting.entity().id() == entity)
                .findFirst();
    }

    public List<Sighting> people() {
        return sightings.stream()
                .filter(sighting -> sighting.entity().role() == ThingMobility.PERSON)
                .toList();
    }
}
