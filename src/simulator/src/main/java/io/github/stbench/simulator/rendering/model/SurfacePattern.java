package io.github.stbench.simulator.rendering.model;

import io.github.stbench.questions.random.SeededRandom;

/** A repeating variation in brightness. */
public enum SurfacePattern {
    PLAIN(1),
    PLASTER(2),
    PLANKS(2.4),
    PARQUET(1.6),
    TILES(1.6),
    CARPET(1.5),
    WOOD(1),
    FABRIC(0.6),
    STONE(1),
    DIAMONDS(0.8),
    CONCRETE(6),
    CARDBOARD(0.8),
    /** Ribs that run level on a wall, as on a roller door. */
    CORRUGATED(1.6),
    ASPHALT(24),
    PAVING(7.2),
    BRICKS(3.2),
    FOLIAGE(4),
    STRIPES(0.4),
    DOTS(0.36),
    CHECKS(0.48),
    /** Bold rings, as on a rug. */
    MEDALLIONS(1.2);

    private final double period;

    SurfacePattern(double period) {
        this.period = period;
    }

    /** The metres after which it repeats. */
    public double period() {
        return period;
    }

    /** A factor near 1, for coordinates from 0 to 1 across one period. */
    public double brightness(double u, double v) {
        return switch (this) {
            case PLAIN -> 1;
            case PLASTER -> 1 + 0.02 * noise(u, v, 6, 6) + 0.025 * noise(u, v, 128, 128);
            case PLANKS -> planks(u, v);
            case PARQUET -> ((int) (u * 4) + (int) (v * 4)) % 2 == 0 ? slats(u, v) : slats(v, u);
            case TILES ->
                joint(u * 4, 0.014)
                        * joint(v * 4, 0.014)
                        * (1 + 0.05 * lattice((int) (u * 4), (int) (v * 4)) + 0.04 * noise(u, v, 24, 24));
            case CARPET -> 1 + 0.13 * noise(u, v, 200, 200) + 0.06 * noise(u, v, 48, 48) + 0.03 * noise(u, v, 8, 8);
            case WOOD -> 1 + grain(u, v);
            case FABRIC -> 1 + 0.07 * noise(u, v, 128, 32) + 0.07 * noise(u, v, 32, 128);
            case STONE -> 1 + 0.1 * noise(u, v, 128, 128) + 0.07 * noise(u, v, 16, 16);
            case DIAMONDS -> diamonds(u, v) + 0.1 * noise(u, v, 128, 128);
            case CONCRETE -> joint(u * 2, 0.004) * joint(v * 2, 0.004) * (1 + stains(u, v));
            case CARDBOARD -> 1 + 0.04 * noise(u, v, 5, 5) + 0.03 * noise(u, v, 160, 8);
            case CORRUGATED -> 0.8 + 0.8 * Math.abs(v * 16 % 1 - 0.5) + 0.03 * noise(u, v, 8, 8);
            case ASPHALT -> 1 + 1.5 * stains(u, v) + 0.05 * noise(u, v, 70, 70);
            case PAVING -> bond(u * 8, v * 8, 0.035, 0.07) + 0.6 * stains(u, v);
            case BRICKS -> bond(u * 8, v * 24, 0.07, 0.2) + stains(u, v);
            case FOLIAGE -> 1 + 0.45 * noise(u, v, 26, 26) + 0.3 * noise(u, v, 9, 9);
            case STRIPES -> v * 8 % 1 < 0.35 ? 0.55 : 1.1;
            case DOTS -> fromCellMiddle(u * 8, v * 8) < 0.28 ? 1.8 : 0.95;
            case CHECKS -> 1.25 * (u * 8 % 1 < 0.4 ? 0.68 : 1) * (v * 8 % 1 < 0.4 ? 0.68 : 1);
            case MEDALLIONS -> (fromCellMiddle(u * 2, v * 2) * 5 % 1 < 0.45 ? 0.45 : 1.3) + 0.1 * noise(u, v, 128, 128);
        };
    }

    private static double fromCellMiddle(double u, double v) {
        return StrictMath.hypot(u % 1 - 0.5, v % 1 - 0.5);
    }

    private static double planks(double u, double v) {
        int row = (int) (v * 16);
        double along = (u + SeededRandom.hash(row + 1L)) % 1;
        return joint(v * 16, 0.03)
                * joint(along * 2, 0.004)
                * (1 + 0.16 * lattice(row, (int) (along * 2)) + grain(along, v));
    }

    private static double slats(double u, double v) {
        return joint(v * 20, 0.04) * (1 + 0.15 * lattice((int) (u * 4), (int) (v * 20)) + grain(u, v));
    }

    private static double diamonds(double u, double v) {
        double fromMiddle = Math.abs(u * 2 % 1 - 0.5) + Math.abs(v * 2 % 1 - 0.5);
        return fromMiddle * 4 % 2 < 0.6 ? 1.25 : 0.9;
    }

    /** Blocks one unit square, each row half a block along from the last. */
    private static double bond(double u, double v, double jointWidth, double variety) {
        double along = (u + Math.floor(v) / 2) % 8;
        return joint(along, jointWidth) * joint(v, jointWidth) * (1 + variety * lattice((int) along, (int) v));
    }

    private static double stains(double u, double v) {
        return 0.06 * noise(u, v, 5, 5) + 0.04 * noise(u, v, 23, 23) + 0.05 * noise(u, v, 200, 200);
    }

    private static double grain(double u, double v) {
        return 0.08 * noise(u, v, 4, 96) + 0.06 * noise(u, v, 10, 220);
    }

    /** A dark line at each whole number. */
    private static double joint(double position, double width) {
        return position % 1 < width ? 0.6 : 1;
    }

    /** Smooth noise from -1 to 1 that wraps at the period. */
    private static double noise(double u, double v, int columns, int rows) {
        int column = (int) (u * columns);
        int row = (int) (v * rows);
        int nextColumn = (column + 1) % columns;
        int nextRow = (row + 1) % rows;
        double across = u * columns - column;
        return blend(
                blend(lattice(column, row), lattice(nextColumn, row), across),
                blend(lattice(column, nextRow), lattice(nextColumn, nextRow), across),
                v * rows - row);
    }

    private static double blend(double from, double to, double share) {
        return from + (to - from) * share * share * (3 - 2 * share);
    }

    private static double lattice(int column, int row) {
        return 2 * SeededRandom.hash(column * 4099L + row + 1) - 1;
    }
}
