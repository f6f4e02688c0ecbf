package io.github.stbench.simulator.rendering;

import io.github.stbench.simulator.rendering.ProjectedFace.ProjectedCorner;
import java.util.List;

/** Fills convex outlines into a raster's buffers, wherever they are the nearest so far. */
final class PolygonRasteriser {
    /** Hidden pixels are passed over this many at a time. */
    private static final int LEAP = 16;

    private final int width;
    private final int height;
    private final float[] nearness;
    private final int[] indexes;
    private final float[] counting;
    /** For each row, the column at which the outline being filled crosses it going down, and going up. */
    private final int[] downs;

    private final int[] ups;

    PolygonRasteriser(int width, int height, float[] nearness, int[] indexes) {
        this.width = width;
        this.height = height;
        this.nearness = nearness;
        this.indexes = indexes;
        counting = ColumnNumberArrays.counting(width);
        downs = new int[height];
        ups = new int[height];
    }

    /** Whether every pixel in the box round an outline is already nearer than {@code nearest}. */
    boolean hides(List<ProjectedCorner> outline, double nearest) {
        double left = Double.POSITIVE_INFINITY;
        double top = left;
        double right = -left;
        double bottom = right;
        for (ProjectedCorner point : outline) {
            left = Math.min(left, point.x());
            top = Math.min(top, point.y());
            right = Math.max(right, point.x());
            bottom = Math.max(bottom, point.y());
        }
        return hides(left, top, right, bottom, nearest);
    }

    boolean hides(double left, double top, double right, double bottom, double nearest) {
        int from = firstCentreFrom(left, width);
        int length = firstCentreFrom(right, width) - from;
        int end = length == 0 ? 0 : firstCentreFrom(bottom, height);
        float limit = (float) nearest;
        for (int row = firstCentreFrom(top, height); row < end; row++) {
            int start = row * width + from;
            if (!isCovered(start, 0, length - 1, limit, 0)) {
                for (int pixel = start; pixel < start + length; pixel++) {
                    if (nearness[pixel] < limit) {
                        return false;
                    }
                }
            }
        }
        return true;
    }

    /** Returns whether any pixel took the index. */
    boolean fill(List<ProjectedCorner> outline, ProjectedFace.Ramp ramp, int index) {
        int top = height;
        int bottom = 0;
        ProjectedCorner from = outline.get(outline.size() - 1);
        for (ProjectedCorner to : outline) {
            if (from.y() < to.y()) {
                trace(from, to, downs);
            } else {
                trace(to, from, ups);
            }
            top = Math.min(top, firstCentreFrom(to.y(), height));
            bottom = Math.max(bottom, firstCentreFrom(to.y(), height));
            from = to;
        }
        boolean shows = false;
        for (int row = top; row < bottom; row++) {
            shows |= downs[row] < ups[row] && fillSpan(ramp, index, row, downs[row], ups[row]);
        }
        return shows;
    }

    /** Always from the top, so that two faces agree on their shared edge. */
    private void trace(ProjectedCorner upper, ProjectedCorner lower, int[] columns) {
        double slope = (lower.x() - upper.x()) / (lower.y() - upper.y());
        for (int row = firstCentreFrom(upper.y(), height), end = firstCentreFrom(lower.y(), height); row < end; row++) {
            columns[row] = firstCentreFrom(upper.x() + slope * (row + 0.5 - upper.y()), width);
        }
    }

    private boolean fillSpan(ProjectedFace.Ramp ramp, int index, int row, int from, int to) {
        float first = (float) ramp.at(from, row);
        float step = (float) ramp.perColumn();
        int start = row * width + from;
        int head = 0;
        int tail = to - from;
        if (isCovered(start, 0, tail - 1, first, step)) {
            return false;
        }
        while (tail - head > LEAP && isCovered(start, head, head + LEAP, first, step)) {
            head += LEAP;
        }
        while (tail - head > LEAP && isCovered(start, tail - 1 - LEAP, tail - 1, first, step)) {
            tail -= LEAP;
        }
        boolean shows = false;
        for (int i = head; i < tail; i++) {
            float value = first + counting[i] * step;
            if (value > nearness[start + i]) {
                nearness[start + i] = value;
                indexes[start + i] = index;
                shows = true;
            }
        }
        return shows;
    }

    /** A facet that hides two pixels of a span hides those between, since it is flat and convex. */
    private boolean isCovered(int start, int one, int other, float first, float step) {
        return nearness[start + one] >= first + counting[one] * step
                && indexes[start + one] == indexes[start + other]
                && nearness[start + other] >= first + counting[other] * step;
    }

    /** Counting back from the limit turns the cast's rounding down into rounding up. */
    private static int firstCentreFrom(double coordinate, int limit) {
        return limit - Math.max(0, Math.min(limit, (int) (limit + 0.5 - coordinate)));
    }
}
