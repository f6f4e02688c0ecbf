package io.github.stbench.simulator.sight;

import io.github.stbench.simulator.geometry.Cell;
import io.github.stbench.simulator.mapping.Patch;
import io.github.stbench.simulator.render.Picture;
import io.github.stbench.simulator.robot.Robot;
import io.github.stbench.simulator.world.Role;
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
    public static Observation of(Picture picture, Viewpoint from, Robot robot, boolean surveyed) {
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
