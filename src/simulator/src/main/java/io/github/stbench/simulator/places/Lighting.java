package io.github.stbench.simulator.places;

import io.github.stbench.Vector3;
import io.github.stbench.simulator.rendering.model.Material;
import java.util.List;

/**
 * The light of a place, which never changes.
 *
 * @param daylight the unit vector towards the main light
 * @param lamps points around which it is brighter
 * @param sky what shows where there is nothing
 * @param outdoors whether the main light is the sun, which casts shadows
 */
public record Lighting(Vector3 daylight, List<Vector3> lamps, Material sky, boolean outdoors) {

    /** Indoors. */
    public Lighting(Vector3 daylight, List<Vector3> lamps, Material sky) {
        this(daylight, lamps, sky, false);
    }

    public static Lighting sunny(Vector3 towardsSun, Material sky) {
        return new Lighting(towardsSun, List.of(), sky, true);
    }
}
