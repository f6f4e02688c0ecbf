package io.github.stbench.simulator.places;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;

/**
 * The world as a task finds it, with the doors to its rooms opened.
 *
 * @param obstacles with every other door both open and shut, so that a path round them does not tell which it is
 */
public record Access(Scene scene, List<Placement> obstacles) {

    public static Access to(List<Region> rooms, Site site, Scene before) {
        Scene scene = before;
        List<Placement> leaves = new ArrayList<>();
        for (Door door : site.doors()) {
            if (rooms.contains(door.into())) {
                scene = scene.with(door.open());
            } else {
                leaves.addAll(List.of(door.open(), door.shut()));
            }
        }
        return new Access(
                scene,
                Stream.concat(scene.placements().stream(), leaves.stream()).toList());
    }
}
