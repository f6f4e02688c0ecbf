package io.github.stbench.episodes.world;

import io.github.stbench.core.json.Decimals;
import io.github.stbench.questions.geometry.Rect;
import java.util.List;

/**
 * A named rectangle on the floor as files and replies hold it.
 *
 * @param corners four pairs of x and y, counter-clockwise
 */
public record Outline(String name, List<List<Double>> corners) {
    public static List<Outline> ofRooms(Setting setting) {
        return setting.rooms().stream()
                .map(room -> of(room.name(), room.area()))
                .toList();
    }

    public static List<Outline> ofObstacles(Setting setting) {
        return setting.obstacles().stream()
                .map(thing -> of(thing.entity().kind().words(), thing.footprint()))
                .toList();
    }

    private static Outline of(String name, Rect area) {
        return new Outline(
                name,
                area.corners().stream()
                        .map(corner -> List.of(Decimals.round(corner.x(), 2), Decimals.round(corner.y(), 2)))
                        .toList());
    }
}
