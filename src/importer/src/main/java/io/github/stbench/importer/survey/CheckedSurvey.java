package io.github.stbench.importer.survey;

import io.github.stbench.questions.geometry.GridCell;
import io.github.stbench.questions.geometry.Vec2;
import io.github.stbench.questions.measured.MeasuredFrame;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;

/** A frame's survey, with what other frames saw through set apart: people passing, and stray depth. */
public record CheckedSurvey(FrameFloorAndObstacles survey, Set<GridCell> standing, Set<GridCell> passing) {

    public Set<GridCell> floor() {
        Set<GridCell> floor = new HashSet<>(survey.floor().keySet());
        Stream.concat(standing.stream(), passing.stream())
                .map(FrameFloorAndObstacles::cellOf)
                .forEach(floor::remove);
        return floor;
    }

    public List<MeasuredFrame.MeasuredObstacle> obstacles() {
        return survey.columns().entrySet().stream()
                .filter(column -> standing.contains(column.getKey()))
                .map(column -> new MeasuredFrame.MeasuredObstacle(
                        column.getKey().centre(FrameFloorAndObstacles.SUB_CELL),
                        column.getValue().meetsTheFloor()))
                .toList();
    }

    public List<Vec2> passersBy() {
        return passing.stream()
                .map(subCell -> subCell.centre(FrameFloorAndObstacles.SUB_CELL))
                .toList();
    }
}
