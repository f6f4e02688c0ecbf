package io.github.stbench.simulator.world;

import io.github.stbench.simulator.geometry.Vec3;
import io.github.stbench.simulator.model.Material;
import java.util.List;

/**
 * The light of a place, which never changes.
 *
 * @param daylight the unit vector towards the main light
 * @param lamps points around which it is brighter
 * @param sky what shows where there is nothing
 */
public record Lighting(Vec3 daylight, List<Vec3> lamps, Material sky) {}
