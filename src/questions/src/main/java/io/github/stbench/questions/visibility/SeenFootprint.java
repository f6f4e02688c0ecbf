package io.github.stbench.questions.visibility;

import io.github.stbench.questions.geometry.ConvexPolygon;
import io.github.stbench.questions.geometry.Vec2;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.DoubleSummaryStatistics;
import java.util.List;

/** A thing's pixels, dropped to the floor. */
final class SeenFootprint {
    private static final int STRIPS = 256;

    private final double[] xs;
    private final double[] ys;
    private int size;

    SeenFootprint(int capacity) {
        xs = new double[capacity];
        ys = new double[capacity];
    }

    void add(double x, double y) {
        xs[size] = x;
        ys[size++] = y;
    }

    int size() {
        return size;
    }

    /** Most of the many thousand points have another beyond them in each of the four quadrants, so cannot be corners. */
    ConvexPolygon hull() {
        DoubleSummaryStatistics extent = Arrays.stream(xs, 0, size).summaryStatistics();
        double perMetre = (STRIPS - 1) / (extent.getMax() - extent.getMin() + 1e-9);
        int[] strips = new int[size];
        Arrays.setAll(strips, i -> (int) ((xs[i] - extent.getMin()) * perMetre));
        double[] north = reachOfNeighbours(strips, 1);
        double[] south = reachOfNeighbours(strips, -1);
        List<Vec2> exposed = new ArrayList<>();
        for (int i = 0; i < size; i++) {
            if (ys[i] >= north[strips[i]] || -ys[i] >= south[strips[i]]) {
                exposed.add(new Vec2(xs[i], ys[i]));
            }
        }
        return ConvexPolygon.of(exposed);
    }

    /** For each north-south strip, how far points on both sides of it reach north, or with a sign of -1, south. */
    private double[] reachOfNeighbours(int[] strips, int sign) {
        double[] reach = new double[STRIPS];
        Arrays.fill(reach, Double.NEGATIVE_INFINITY);
        for (int i = 0; i < size; i++) {
            if (sign * ys[i] > reach[strips[i]]) {
                reach[strips[i]] = sign * ys[i];
            }
        }
        double[] shelter = new double[STRIPS];
        double west = Double.NEGATIVE_INFINITY;
        for (int strip = 0; strip < STRIPS; strip++) {
            shelter[strip] = west;
            west = Math.max(west, reach[strip]);
        }
        double east = Double.NEGATIVE_INFINITY;
        for (int strip = STRIPS - 1; strip >= 0; strip--) {
            shelter[strip] = Math.min(shelter[strip], east);
            east = Math.max(east, reach[strip]);
        }
        return shelter;
    }
}
