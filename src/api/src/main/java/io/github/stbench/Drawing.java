package io.github.stbench;

import java.util.List;

/**
 * What an agent believes, for the viewer to show beside a question. See {@link Agent#draw}.
 *
 * <p>A drawing keeps its first 1,000 marks, with 10,000 points in its lines and 250,000 cells in its grids. Labels are cut at 100
 * characters and the note at 1,000. All text is shown as text.
 */
public interface Drawing {
    /** How full each cell of a grid is. */
    @FunctionalInterface
    interface Cells {
        /** From 0 for free to 1 for occupied, or NaN for unseen. Columns count east and rows north. */
        double at(int column, int row);
    }

    /** A dot on the map. */
    void point(Point place);

    /** Text on the map. */
    void label(Point place, String text);

    /** A line on the map, through the places in order. */
    void line(List<Point> places);

    /** An occupancy grid on the map, with square cells of so many metres. */
    void grid(Point southWest, double cellSize, int columns, int rows, Cells cells);

    /** A box on the latest frame, with a label that may be empty. */
    void box(Box box, String label);

    /** Why the agent answered as it did. Failures print it too. */
    void note(String text);
}
