package io.github.stbench.simulator.rendering;

import io.github.stbench.questions.camera.CameraView;
import io.github.stbench.questions.geometry.Vec2;
import java.util.Arrays;
import java.util.function.ToDoubleFunction;

/**
 * Probes the depths round each cell of a row for points that rise above its plane. The work is cut into short loops
 * without branches, over arrays with one index, since only those does the compiler turn into vector instructions.
 */
final class AmbientOcclusionRowSampler {
    static final int MOST = 3;
    /** Neighbours probe in different directions, in a square of this side that the blur then averages. */
    static final int WEAVE = 4;

    /** What the probes of one cell weigh together. */
    private static final float WEIGHT = 6;

    private static final int FRACTION_BITS = 12;
    private static final int[] SPIRAL_X = spiral(Vec2::x);
    private static final int[] SPIRAL_Y = spiral(Vec2::y);

    private final HalfResolutionGrid grid;
    private final float reachM;
    private final int count;
    private final float stepPerDepth;
    private final int[] columns;
    /** The spirals of one weave, repeated along a row. */
    private final int[][] aimsX;

    private final int[][] aimsY;

    private final float[] here;
    private final float[] step;
    private final float[] nearness;
    private final float[] perX;
    private final float[] perY;
    private final float[] eyeHeight;
    private final int[] reach;

    private final int[] dx;
    private final int[] dy;
    private final int[] inside;
    private final float[] there;
    private final float[] across;
    private final float[] down;
    private final float[] rise;
    private final float[] squared;

    AmbientOcclusionRowSampler(HalfResolutionGrid grid, CameraView view, float reachM, int count) {
        this.grid = grid;
        this.reachM = reachM;
        this.count = count;
        stepPerDepth = (float) (2 / view.focal());
        int width = grid.width;
        columns = new int[width];
        Arrays.setAll(columns, x -> x);
        aimsX = woven(SPIRAL_X, width);
        aimsY = woven(SPIRAL_Y, width);
        here = new float[width];
        step = new float[width];
        nearness = new float[width];
        perX = new float[width];
        perY = new float[width];
        eyeHeight = new float[width];
        reach = new int[width];
        dx = new int[width];
        dy = new int[width];
        inside = new int[width];
        there = new float[width];
        across = new float[width];
        down = new float[width];
        rise = new float[width];
        squared = new float[width];
    }

    /** Writes how much is found to shade each cell of a row. */
    void shadow(int y, float[] shadow) {
        load(y);
        Arrays.fill(shadow, 0);
        for (int i = 0; i < count; i++) {
            aim(aimsX[y % WEAVE * MOST + i], dx);
            aim(aimsY[y % WEAVE * MOST + i], dy);
            keepInside(y);
            fetch(y);
            measureRise();
            measureDistance();
            weigh(shadow);
        }
    }

    private void load(int y) {
        System.arraycopy(grid.depth, y * grid.width, here, 0, grid.width);
        for (int x = 0; x < step.length; x++) {
            step[x] = here[x] * stepPerDepth;
        }
        float reachPerNearness = reachM / stepPerDepth;
        for (int x = 0; x < nearness.length; x++) {
            nearness[x] = grid.raster.nearness[2 * (y * grid.raster.width + x)];
            reach[x] = (int) (reachPerNearness * nearness[x]);
        }
        // Nothing rises above the sky.
        Arrays.fill(eyeHeight, 0);
        grid.forEachRunOf(y, (facet, row, from, to) -> {
            Arrays.fill(perX, from, to, 2 * (float) facet.nearness().perColumn());
            Arrays.fill(perY, from, to, 2 * (float) facet.nearness().perRow());
            Arrays.fill(eyeHeight, from, to, (float) facet.eyeHeight());
        });
    }

    private void aim(int[] aims, int[] offsets) {
        for (int x = 0; x < offsets.length; x++) {
            offsets[x] = (aims[x] * reach[x] + (1 << (FRACTION_BITS - 1))) >> FRACTION_BITS;
        }
    }

    /** A probe that would leave the picture stays on its own cell, where it finds nothing. */
    private void keepInside(int y) {
        int lastColumn = grid.width - 1;
        int rowsBelow = grid.height - 1 - y;
        for (int x = 0; x < inside.length; x++) {
            int column = columns[x] + dx[x];
            inside[x] = column | (lastColumn - column);
        }
        for (int x = 0; x < inside.length; x++) {
            inside[x] = ~(inside[x] | (y + dy[x]) | (rowsBelow - dy[x])) >> 31;
        }
        mask(dx, inside);
        mask(dy, inside);
    }

    private static void mask(int[] values, int[] masks) {
        for (int x = 0; x < values.length; x++) {
            values[x] &= masks[x];
        }
    }

    private void fetch(int y) {
        float[] depth = grid.depth;
        int width = grid.width;
        int rowStart = y * width;
        for (int x = 0; x < there.length; x++) {
            there[x] = depth[rowStart + x + dy[x] * width + dx[x]];
            across[x] = (float) dx[x];
            down[x] = (float) dy[x];
        }
    }

    private void measureRise() {
        float leastRise = reachM / 100;
        addProduct(nearness, perX, across, rise);
        addProduct(rise, perY, down, rise);
        for (int x = 0; x < rise.length; x++) {
            rise[x] = eyeHeight[x] * (1 - rise[x] * there[x]) - leastRise;
        }
    }

    private void measureDistance() {
        for (int x = 0; x < squared.length; x++) {
            squared[x] = (across[x] * across[x] + down[x] * down[x]) * step[x] * step[x];
        }
        for (int x = 0; x < squared.length; x++) {
            squared[x] += (there[x] - here[x]) * (there[x] - here[x]);
        }
    }

    private void weigh(float[] shadow) {
        float halfWeight = WEIGHT / count / 2;
        float falloff = 1 / (reachM * reachM);
        for (int x = 0; x < squared.length; x++) {
            squared[x] = (float) Math.sqrt(squared[x] + 1e-4f) * (1 + squared[x] * falloff);
        }
        for (int x = 0; x < shadow.length; x++) {
            shadow[x] += halfWeight * (rise[x] + Math.abs(rise[x])) / squared[x];
        }
    }

    private static void addProduct(float[] base, float[] one, float[] other, float[] sum) {
        for (int x = 0; x < sum.length; x++) {
            sum[x] = base[x] + one[x] * other[x];
        }
    }

    private static int[][] woven(int[] spiral, int width) {
        int[][] rows = new int[WEAVE * MOST][width];
        for (int row = 0; row < rows.length; row++) {
            for (int x = 0; x < width; x++) {
                rows[row][x] = spiral[(row / MOST * WEAVE + x % WEAVE) * MOST + row % MOST];
            }
        }
        return rows;
    }

    /** A spiral through the unit disc, denser near the middle, dealt out among the cells of the weave. */
    private static int[] spiral(ToDoubleFunction<Vec2> axis) {
        int cells = WEAVE * WEAVE;
        int[] probes = new int[cells * MOST];
        for (int i = 0; i < probes.length; i++) {
            int cell = i / MOST * 7 % cells;
            double radius = (i % MOST + (cell + 0.5) / cells) / MOST;
            Vec2 direction = Vec2.heading(137.5 * (i % MOST) + 360.0 * (cell * 5 % cells) / cells);
            probes[i] = (int)
                    (axis.applyAsDouble(direction) * (0.04 + 0.96 * radius * Math.sqrt(radius)) * (1 << FRACTION_BITS));
        }
        return probes;
    }
}
