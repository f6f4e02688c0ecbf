package io.github.stbench.importer.survey;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.toSet;

import io.github.stbench.importer.depth.ConnectedComponents;
import io.github.stbench.importer.survey.FrameFloorAndObstacles.PointColumn;
import io.github.stbench.questions.geometry.GridCell;
import io.github.stbench.questions.geometry.Vec2;
import io.github.stbench.questions.mapping.CellObservation;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * Holds each frame's obstacles against the frames before and after it. Dropping a real obstacle would make a gold too long,
 * so one goes only if at least two frames, that had as good a view, show it not to be there.
 */
public final class ObstacleCrossCheck {
    private static final int NEIGHBOURS = 12;

    /** Someone walking has left their place after this. */
    private static final double LATER_S = 1;

    /** An obstacle confirms another in the same or a neighbouring square of this side. */
    private static final double SQUARE_M = 0.04;

    private static final int WITNESSES = 2;

    /** Where nothing with depth lies behind a person, only some of them can be seen through. */
    private static final double PASSING_SHARE = 0.3;

    /** A thin thing fades from the depth with distance, so a witness may be only this much farther away. */
    private static final double FARTHER = 1.5;

    /** No camera can see through so low a thing, for the floor is right behind it. */
    private static final double LOW_M = 0.15;

    private final List<FrameFloorAndObstacles> surveys;
    private final List<Set<GridCell>> occupied;

    public ObstacleCrossCheck(List<FrameFloorAndObstacles> surveys) {
        this.surveys = surveys;
        occupied = surveys.parallelStream()
                .map(ObstacleCrossCheck::occupiedSquares)
                .toList();
    }

    public CheckedSurvey check(int index) {
        FrameFloorAndObstacles survey = surveys.get(index);
        int[] others = IntStream.range(
                        Math.max(0, index - NEIGHBOURS), Math.min(surveys.size(), index + NEIGHBOURS + 1))
                .filter(other -> other != index)
                .toArray();
        Set<GridCell> standing = new HashSet<>();
        List<GridCell> brief = new ArrayList<>();
        survey.columns().forEach((subCell, column) -> {
            if (column.height() < LOW_M && isNoise(column, survey, others)) {
                return;
            }
            boolean lasts =
                    confirming(column, others).anyMatch(other -> Math.abs(other.time() - survey.time()) >= LATER_S);
            (lasts ? standing : brief).add(subCell);
        });
        Set<GridCell> passing = new HashSet<>();
        for (List<GridCell> piece :
                ConnectedComponents.of(brief, FrameFloorAndObstacles::cellOf, GridCell::neighbourhood)) {
            List<GridCell> seenThrough = piece.stream()
                    .filter(subCell ->
                            isSeenThrough(requireNonNull(survey.columns().get(subCell)), survey, others))
                    .toList();
            passing.addAll(seenThrough.size() >= PASSING_SHARE * piece.size() ? piece : seenThrough);
        }
        brief.stream().filter(subCell -> !passing.contains(subCell)).forEach(standing::add);
        return new CheckedSurvey(survey, standing, passing);
    }

    private boolean isSeenThrough(PointColumn column, FrameFloorAndObstacles own, int[] others) {
        return witnesses(column, own, others)
                        .filter(witness -> witness.view().seesThrough(column.top())
                                || (column.reachesDown() && showsBareFloor(witness, column)))
                        .count()
                >= WITNESSES;
    }

    /** A camera that bends the floor does so in several frames running, so here the frames vote. */
    private boolean isNoise(PointColumn column, FrameFloorAndObstacles own, int[] others) {
        long bare = witnesses(column, own, others)
                .filter(witness -> showsBareFloor(witness, column))
                .count();
        return bare >= WITNESSES && bare > confirming(column, others).count();
    }

    private Stream<FrameFloorAndObstacles> confirming(PointColumn column, int[] others) {
        GridCell square = GridCell.at(Vec2.under(column.top()), SQUARE_M);
        return Arrays.stream(others)
                .filter(other -> occupied.get(other).contains(square))
                .mapToObj(surveys::get);
    }

    private Stream<FrameFloorAndObstacles> witnesses(PointColumn column, FrameFloorAndObstacles own, int[] others) {
        double farthest = FARTHER * own.rangeTo(column.top());
        return Arrays.stream(others)
                .mapToObj(surveys::get)
                .filter(witness -> witness.rangeTo(column.top()) <= farthest);
    }

    private static boolean showsBareFloor(FrameFloorAndObstacles witness, PointColumn column) {
        Vec2 under = Vec2.under(column.top());
        return witness.floor().getOrDefault(GridCell.at(under, CellObservation.SIDE), Double.POSITIVE_INFINITY)
                        < column.height()
                && !witness.columns().containsKey(GridCell.at(under, FrameFloorAndObstacles.SUB_CELL));
    }

    private static Set<GridCell> occupiedSquares(FrameFloorAndObstacles survey) {
        return survey.columns().values().stream()
                .map(column -> GridCell.at(Vec2.under(column.top()), SQUARE_M))
                .distinct()
                .flatMap(GridCell::neighbourhood)
                .collect(toSet());
    }
}
