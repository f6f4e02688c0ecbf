package io.github.stbench.questions.sight;

import io.github.stbench.questions.geometry.Cell;
import io.github.stbench.questions.mapping.Patch;
import io.github.stbench.questions.robot.Robot;
import io.github.stbench.questions.things.Role;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/**
 * All that the golds need of one frame, so that its pixels can be let go.
 *
 * @param sightings in the order of their entities' ids
 * @param survey the cells that the frame observed
 */
public record Observation(Viewpoint from, List<Sighting> sightings, Map<Cell, Patch> survey) {
    /** A job that is never asked about free space need not be {@code surveyed}. */
    public static Observation of(SegmentedImage picture, Viewpoint from, Robot robot, boolean surveyed) {
        return new Observer(picture, from, robot, surveyed).observe();
    }

    public Optional<Sighting> sightingOf(int entity) {
        return sightings.stream()
                .filter(sighting -> sighting.entity().id() == entity)
                .findFirst();
    }

    public List<Sighting> people() {
        return sightings.stream()
                .filter(sighting -> sighting.entity().role() == Role.PERSON)
                .toList();
    }
}
