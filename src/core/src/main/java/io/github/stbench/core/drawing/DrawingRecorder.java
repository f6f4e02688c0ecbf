package io.github.stbench.core.drawing;

import io.github.stbench.Box;
import io.github.stbench.Drawing;
import io.github.stbench.Point;
import io.github.stbench.core.Text;
import io.github.stbench.core.drawing.AgentDrawing.DrawnMark;
import io.github.stbench.core.json.Xy;
import java.util.ArrayList;
import java.util.List;

/** Keeps what an agent draws, within the limits that {@link Drawing} states. */
public final class DrawingRecorder implements Drawing {
    static final int MOST_CELLS = 250_000;
    static final char UNSEEN = '_';
    static final char FREE = 'a';
    static final int LEVELS = 9;

    private static final int MOST_MARKS = 1000;
    private static final int MOST_POINTS = 10_000;
    private static final int LONGEST_LABEL = 100;
    private static final int LONGEST_NOTE = 1000;

    /** Off every map, and still safe to draw with. */
    private static final double FARTHEST = 1e5;

    private final List<DrawnMark> marks = new ArrayList<>();
    private String note = "";
    private long points;
    private long cells;
    private int leftOut;

    private DrawingRecorder() {}

    @FunctionalInterface
    public interface Drawer {
        void drawOn(Drawing drawing) throws Exception;
    }

    /** What was drawn. Its note tells of a failure, and of marks beyond the limits. */
    public static AgentDrawing record(Drawer drawer) {
        DrawingRecorder recorder = new DrawingRecorder();
        String failure = "";
        try {
            drawer.drawOn(recorder);
        } catch (Exception | AssertionError | LinkageError | StackOverflowError e) {
            failure = " [draw failed: " + Text.describe(e) + "]";
        }
        String omission = recorder.leftOut == 0
                ? ""
                : " [left out, as over a limit or not finite: " + Text.count(recorder.leftOut, "mark") + "]";
        return new AgentDrawing((recorder.note + failure + omission).strip(), List.copyOf(recorder.marks));
    }

    @Override
    public void point(Point place) {
        if (admits(isFinite(place))) {
            marks.add(new DrawnMark("point", xy(place), null, null, null, null, null, null));
        }
    }

    @Override
    public void label(Point place, String text) {
        if (admits(isFinite(place))) {
            marks.add(
                    new DrawnMark("label", xy(place), Text.oneLine(text, LONGEST_LABEL), null, null, null, null, null));
        }
    }

    @Override
    public void line(List<Point> places) {
        if (admits(points + places.size() <= MOST_POINTS && places.stream().allMatch(DrawingRecorder::isFinite))) {
            points += places.size();
            marks.add(new DrawnMark(
                    "line", null, null, places.stream().map(DrawingRecorder::xy).toList(), null, null, null, null));
        }
    }

    @Override
    public void grid(Point southWest, double cellSize, int columns, int rows, Cells values) {
        if (admits(isFinite(southWest)
                && cellSize > 0
                && cellSize < FARTHEST
                && columns > 0
                && rows > 0
                && cells + (long) columns * rows <= MOST_CELLS)) {
            cells += (long) columns * rows;
            marks.add(new DrawnMark(
                    "grid", xy(southWest), null, null, null, cellSize, columns, runs(columns, rows, values)));
        }
    }

    @Override
    public void box(Box box, String label) {
        List<Double> sides = List.of(box.left(), box.top(), box.right(), box.bottom());
        if (admits(sides.stream().allMatch(Double::isFinite))) {
            marks.add(new DrawnMark(
                    "box",
                    null,
                    Text.oneLine(label, LONGEST_LABEL),
                    null,
                    sides.stream().map(DrawingRecorder::rounded).toList(),
                    null,
                    null,
                    null));
        }
    }

    @Override
    public void note(String text) {
        note = Text.oneLine(note + " " + text, LONGEST_NOTE);
    }

    private boolean admits(boolean isSound) {
        boolean admitted = isSound && marks.size() < MOST_MARKS;
        leftOut += admitted ? 0 : 1;
        return admitted;
    }

    private static String runs(int columns, int rows, Cells values) {
        StringBuilder runs = new StringBuilder();
        char level = level(values.at(0, 0));
        int length = 0;
        for (int cell = 0; cell < columns * rows; cell++, length++) {
            char next = level(values.at(cell % columns, cell / columns));
            if (next != level) {
                runs.append(length).append(level);
                level = next;
                length = 0;
            }
        }
        return runs.append(length).append(level).toString();
    }

    private static char level(double value) {
        return Double.isNaN(value) ? UNSEEN : (char) (FREE + Math.round(LEVELS * Math.max(0, Math.min(1, value))));
    }

    private static boolean isFinite(Point place) {
        return Double.isFinite(place.x()) && Double.isFinite(place.y());
    }

    private static Xy xy(Point place) {
        return new Xy(rounded(place.x()), rounded(place.y()));
    }

    private static double rounded(double value) {
        return Text.round(Math.max(-FARTHEST, Math.min(FARTHEST, value)), 3);
    }
}
