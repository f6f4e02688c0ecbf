package io.github.stbench.importer.survey;
import io.github.stbench.questions.geometry.Vec2;
import java.util.Set;
import io.github.stbench.questions.mapping.Patch;
import java.util.List;
import java.util.stream.IntStream;
import java.util.HashSet;
import io.github.stbench.questions.geometry.Cell;
import java.util.Arrays;

/**
 * Holds each frame's obstacles against the frames before and after it. Dropping a real obstacle would make a gold too long,
 * so one goes only if no frame confirms it and two, that had as good a view, show it not to be there.
 */
public final class CrossCheck {
    private static final int NEIGHBOURS = 12;

    /** Someone walking has left their place after this. */
    private static final double LATER_S = 1;

    /** An obstacle confirms another in the same or a neighbouring square of this side. */
    private static final double SQUARE_M = 0.04;

    private static final int WITNESSES = 2;

    /** A thin thing fades from the depth with distance, so a witness may be only this much farther away. */
    private static final double FARTHER = 1.5;

    /** No camera can see through so low a thing, for the floor is right behind it. */
    private static final double LOW_M = 0.15;

    private final List<FrameSurvey> surveys;
    private final List<Set<Cell>> occupied;

    /** Of consecutive frames. */
    public CrossCheck(List<FrameSurvey> surveys) {
        this.surveys = surveys;
        occupied = surveys.parallelStream().map(CrossCheck::occupiedSquares).toList();
    }

    public CheckedSurvey check(int index) {
        FrameSurvey survey = surveys.get(index);
        int[] others = IntStream.range(Math.max(0, index - NEIGHBOURS), Math.min(surveys.size(), index + NEIGHBOURS + 1)).filter(other -> other != index).toArray();
        Set<Cell> standing = new HashSet<>();
        Set<Cell> passing = new HashSet<>();
        survey.columns().forEach((subCell, column) -> {
            if (isConfirmed(column, survey, others) || !isRefuted(column, survey, others)) {
                standing.add(subCell);
            } else if (column.height() >= LOW_M) {
                passing.add(subCell);
            }
        });
        return new CheckedSurvey(survey, standing, passing);
    }

    private boolean isConfirmed(FrameSurvey.Column column, FrameSurvey own, int[] others) {
        Cell square = Cell.at(Vec2.under(column.top()), SQUARE_M);
        return Arrays.stream(others).anyMatch(other -> Math.abs(surveys.get(other).time() - own.time()) >= LATER_S && occupied.get(other).contains(square));
    }

    private boolean isRefuted(FrameSurvey.Column column, FrameSurvey own, int[] others) {
        return Arrays.stream(others)
                .mapToObj(surveys::get)
                .filter(witness -> witness.rangeTo(column.top()) <= FARTHER * own.rangeTo(column.top()))
                .filter(witness -> column.height() < LOW_M ? showsBareFloor(witness, column) : witness.view().seesThrough(column.top()))
                .limit(WITNESSES)
                .count() == WITNESSES;
    }

    private static boolean showsBareFloor(FrameSurvey witness, FrameSurvey.Column column) {
        Vec2 under = Vec2.under(column.top());
        return witness.floor().getOrDefault(Cell.at(under, Patch.SIDE), Double.POSITIVE_INFINITY) < column.height()
                && !witness.columns().containsKey(Cell.at(under, FrameSurvey.SUB_CELL));
    }

    private static Set<Cell> occupiedSquares(FrameSurvey survey) {
        Set<Cell> squares = new HashSet<>();
        for (FrameSurvey.Column column : survey.columns().values()) {
            Cell square = Cell.at(Vec2.under(column.top()), SQUARE_M);
            for (int i = 0; i < 9; i++) {
                squares.add(new Cell(square.x() + i % 3 - 1, square.y() + i / 3 - 1));
            }
        }
        return squares;
    }
}
