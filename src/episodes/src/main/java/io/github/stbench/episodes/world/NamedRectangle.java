package io.github.stbench.episodes.world;

import io.github.stbench.core.json.Decimals;
import io.github.stbench.questions.geometry.FloorRect;
import java.util.List;

/**
 * A named rectangle on the floor as files and replies hold it.
 *
 * @param corners four pairs of x and y, counter-clockwise
 */
public record NamedRectangle(String name, List<List<Double>> corners) {
    public static List<NamedRectangle> ofRooms(StartingWorld world) {
        return world.rooms().stream().map(room -> of(room.name(), room.area())).toList();
    }

    public static List<NamedRectangle> ofObstacles(StartingWorld world) {
        return world.obstacles().stream()
                .map(thing -> of(thing.entity().kind().words(), thing.footprint()))
                .toList();
    }

    private static NamedRectangle of(String name, FloorRect area) {
        return new NamedRectangle(
                name,
                area.corners().stream()
                        .map(corner -> List.of(Decimals.round(corner.x(), 2), Decimals.round(corner.y(), 2)))
                        .toList());
    }
}
