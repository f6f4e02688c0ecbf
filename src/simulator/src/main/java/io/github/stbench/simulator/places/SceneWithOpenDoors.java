package io.github.stbench.simulator.places;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;

/**
 * The world at the start of a task, with the doors to its rooms opened.
 *
 * @param obstacles with every other door both open and shut, so that a path round them does not tell which it is
 */
public record SceneWithOpenDoors(SceneSnapshot scene, List<PosedThing> obstacles) {

    public static SceneWithOpenDoors to(List<NamedRegion> rooms, GeneratedPlace place, SceneSnapshot before) {
        SceneSnapshot scene = before;
        List<PosedThing> leaves = new ArrayList<>();
        for (Door door : place.doors()) {
            if (rooms.contains(door.into())) {
                scene = scene.with(door.open());
            } else {
                leaves.addAll(List.of(door.open(), door.shut()));
            }
        }
        return new SceneWithOpenDoors(
                scene,
                Stream.concat(scene.placements().stream(), leaves.stream()).toList());
    }
}
