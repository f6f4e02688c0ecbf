package io.github.stbench.questions.measured;

import static java.util.stream.Collectors.groupingBy;

import io.github.stbench.Camera;
import io.github.stbench.questions.geometry.GridCell;
import io.github.stbench.questions.geometry.Vec2;
import io.github.stbench.questions.mapping.CellObservation;
import io.github.stbench.questions.things.IdentifiedThing;
import io.github.stbench.questions.visibility.FrameObservation;
import io.github.stbench.questions.visibility.FrameViewpoint;
import io.github.stbench.questions.visibility.Sighting;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Collectors;

/**
 * What one frame of a recording showed.
 *
 * @param camera the one that took the picture
 * @param floor the cells in which it showed floor and nothing else
 * @param obstacles what stayed where it was, as far as other frames tell
 * @param passersBy where it showed something that other frames saw through
 * @param missing labelled things whose place it showed empty
 */
public record MeasuredFrame(
        FrameViewpoint from,
        Camera camera,
        Set<GridCell> floor,
        List<MeasuredObstacle> obstacles,
        List<Vec2> passersBy,
        List<Sighting> sightings,
        Set<IdentifiedThing> missing) {

    /**
     * The centre of a sub-cell that holds something at the height of the body.
     *
     * @param meetsTheFloor whether it was seen to, which is what lets a reader without depth place it
     */
    public record MeasuredObstacle(Vec2 at, boolean meetsTheFloor) {}

    FrameObservation observation() {
        Map<GridCell, CellObservation> survey = patches(obstacle -> true);
        floor.forEach(cell -> survey.putIfAbsent(cell, CellObservation.FREE));
        return new FrameObservation(from, sightings, survey);
    }

    Map<GridCell, CellObservation> patches(Predicate<MeasuredObstacle> counts) {
        return obstacles.stream()
                .filter(counts)
                .map(obstacle ->
                        new CellObservation.OccupiedCell(obstacle.at(), CellObservation.OccupiedCell.ANONYMOUS))
                .collect(groupingBy(
                        obstacle -> GridCell.at(obstacle.at(), CellObservation.SIDE),
                        HashMap::new,
                        Collectors.collectingAndThen(Collectors.toList(), CellObservation::new)));
    }

    /** Whether a point of the floor lies inside the picture, hidden or not. */
    boolean frames(Vec2 point) {
        return camera.pixel(point.atHeight(0)).isPresent();
    }
}
