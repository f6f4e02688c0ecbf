package io.github.stbench.simulator.places;

import io.github.stbench.Vector3;
import io.github.stbench.questions.geometry.FloorRect;
import io.github.stbench.questions.geometry.Vec2;
import io.github.stbench.simulator.rendering.model.Material;
import java.util.List;

/**
 * The light of a place.
 *
 * @param daylight the unit vector towards the main light
 * @param lamps points around which it is brighter
 * @param sky what shows where there is nothing
 * @param outdoors whether the main light is the sun, which casts shadows
 * @param sunPatches where the sun falls on the floor through windows
 */
public record Lighting(
        Vector3 daylight,
        List<Vector3> lamps,
        Material sky,
        boolean outdoors,
        List<FloorRect> sunPatches,
        LightingPreset timeOfDay) {

    /** Indoors, by day. */
    public Lighting(Vector3 daylight, List<Vector3> lamps, Material sky) {
        this(daylight, lamps, sky, false, List.of(), LightingPreset.DAYLIGHT);
    }

    public static Lighting sunny(Vector3 towardsSun, Material sky) {
        return new Lighting(towardsSun, List.of(), sky, true, List.of(), LightingPreset.DAYLIGHT);
    }

    public Lighting withSunOn(List<FloorRect> patches) {
        return new Lighting(daylight, lamps, sky, outdoors, patches, timeOfDay);
    }

    public Lighting at(LightingPreset other) {
        return new Lighting(
                daylight, lamps, sky, outdoors, other == LightingPreset.DAYLIGHT ? sunPatches : List.of(), other);
    }

    /** Where the sunbeam through a point meets the floor. */
    public Vec2 beamOnFloor(Vector3 through) {
        return Vec2.under(through.minus(daylight.times(through.z() / daylight.z())));
    }
}
