package io.github.stbench.core.scoring;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;

/**
 * Pairs listed places with gold items for the most credit, by the Hungarian method.
 *
 * <p>No library solver will do: pairings of equal credit can leave different numbers of places unpaired, so the way
 * ties fall here is part of the score.
 */
final class HungarianMatcher {
    private static final int NONE = -1;

    record Pairing(int place, int item) {}

    @FunctionalInterface
    interface Credits {
        double of(int place, int item);
    }

    private final double[][] gain;
    private final double[] rowPotential;
    private final double[] columnPotential;
    private final int[] holder;

    private HungarianMatcher(int rows, int columns, Credits credits) {
        gain = new double[rows][columns];
        for (int row = 0; row < rows; row++) {
            for (int column = 0; column < columns; column++) {
                gain[row][column] = credits.of(row, column);
            }
        }
        rowPotential = new double[rows];
        columnPotential = new double[columns];
        holder = new int[columns];
        Arrays.fill(holder, NONE);
    }

    /** The pairs that earn anything. */
    static List<Pairing> best(int places, int items, Credits credits) {
        boolean itemsAreRows = places > items;
        HungarianMatcher matcher = itemsAreRows
                ? new HungarianMatcher(items, places, (item, place) -> credits.of(place, item))
                : new HungarianMatcher(places, items, credits);
        IntStream.range(0, matcher.gain.length).forEach(matcher::place);

        List<Pairing> pairs = new ArrayList<>();
        for (int column = 0; column < matcher.holder.length; column++) {
            int row = matcher.holder[column];
            if (row != NONE && matcher.gain[row][column] > 0) {
                pairs.add(itemsAreRows ? new Pairing(column, row) : new Pairing(row, column));
            }
        }
        return pairs;
    }

    /** Finds the cheapest chain of displacements that ends on a free column, and shifts the holders along it. */
    private void place(int newRow) {
        double[] slack = new double[holder.length];
        Arrays.fill(slack, Double.POSITIVE_INFINITY);
        int[] previous = new int[holder.length];
        boolean[] visited = new boolean[holder.length];

        int column = NONE;
        do {
            int row = newRow;
            if (column != NONE) {
                visited[column] = true;
                row = holder[column];
            }
            int tightest = NONE;
            for (int c = 0; c < holder.length; c++) {
                if (visited[c]) {
                    continue;
                }
                double reduced = (-gain[row][c] - rowPotential[row]) - columnPotential[c];
                if (reduced < slack[c]) {
                    slack[c] = reduced;
                    previous[c] = column;
                }
                if (tightest == NONE || slack[c] < slack[tightest]) {
                    tightest = c;
                }
            }
            movePotentials(newRow, slack[tightest], visited, slack);
            column = tightest;
        } while (holder[column] != NONE);

        for (; column != NONE; column = previous[column]) {
            holder[column] = previous[column] == NONE ? newRow : holder[previous[column]];
        }
    }

    private void movePotentials(int newRow, double delta, boolean[] visited, double[] slack) {
        rowPotential[newRow] += delta;
        for (int c = 0; c < holder.length; c++) {
            if (visited[c]) {
                rowPotential[holder[c]] += delta;
                columnPotential[c] -= delta;
            } else {
                slack[c] -= delta;
            }
        }
    }
}
