package io.github.stbench.simulator.rendering;

import io.github.stbench.simulator.rendering.ProjectedFace.ProjectedCorner;
import java.util.List;

/** Anti-aliasing without extra samples: where two facets meet, their own edges say how much of each pixel they cover. */
final class EdgeSmoother {
    /** Colours that agree in these bits are too alike for their edge to look jagged. */
    private static final int NOTICEABLE_BITS = 0xf8f8f8;

    private final NearestFaceBuffer raster;
    private final int[] rgb;

    EdgeSmoother(NearestFaceBuffer raster, int[] rgb) {
        this.raster = raster;
        this.rgb = rgb;
    }

    /** The row below must have been shaded too. */
    void smooth(int row) {
        int[] ends = raster.runEnds(row);
        for (int run = 0; run < ends.length - 1; run++) {
            blendAcross(row, ends[run] - 1, 1);
        }
        int[] below = raster.runEnds(row + 1);
        int start = row * raster.width;
        for (int from = 0, upper = 0, lower = 0, to; from < raster.width; from = to) {
            to = Math.min(ends[upper], below[lower]);
            if (raster.facetIndex[start + from] != raster.facetIndex[start + raster.width + from]) {
                for (int column = from; column < to; column++) {
                    blendAcross(row, column, raster.width);
                }
            }
            upper += ends[upper] == to ? 1 : 0;
            lower += below[lower] == to ? 1 : 0;
        }
    }

    /** Blends a pixel with the one {@code offset} further on, which shows another facet. */
    private void blendAcross(int row, int column, int offset) {
        int pixel = row * raster.width + column;
        if (((rgb[pixel] ^ rgb[pixel + offset]) & NOTICEABLE_BITS) == 0) {
            return;
        }
        double x = column + 0.5;
        double y = row + 0.5;
        boolean isNearer = raster.nearness[pixel] >= raster.nearness[pixel + offset];
        if (!blendAtEdgeOf(isNearer ? pixel : pixel + offset, pixel, offset, x, y)) {
            blendAtEdgeOf(isNearer ? pixel + offset : pixel, pixel, offset, x, y);
        }
    }

    /** Returns whether the facet that one of the two pixels shows ends between their centres. */
    private boolean blendAtEdgeOf(int owner, int pixel, int offset, double x, double y) {
        if (raster.facetIndex[owner] == NearestFaceBuffer.SKY) {
            return false;
        }
        List<ProjectedCorner> outline = raster.facet(raster.facetIndex[owner]).outline();
        ProjectedCorner from = outline.get(outline.size() - 1);
        for (ProjectedCorner to : outline) {
            if (blendAt(from, to, pixel, offset, x, y)) {
                return true;
            }
            from = to;
        }
        return false;
    }

    private boolean blendAt(ProjectedCorner from, ProjectedCorner to, int pixel, int offset, double x, double y) {
        double dx = to.x() - from.x();
        double dy = to.y() - from.y();
        boolean sideways = offset == 1;
        double here = dy * (x - from.x()) - dx * (y - from.y());
        double fall = sideways ? -dy : dx;
        if (here * (here - fall) > 0 || fall == 0) {
            return false;
        }
        // A steep edge is smoothed along rows and a shallow one along columns, never both.
        if (sideways == (Math.abs(dy) >= Math.abs(dx))) {
            double share = here / fall;
            int crossed = share < 0.5 ? pixel : pixel + offset;
            rgb[crossed] = mix(rgb[crossed], rgb[2 * pixel + offset - crossed], Math.abs(share - 0.5));
        }
        return true;
    }

    private static int mix(int base, int other, double share) {
        int weight = (int) (share * 256);
        int redAndBlue = (base & 0xff00ff) * (256 - weight) + (other & 0xff00ff) * weight;
        int green = (base & 0xff00) * (256 - weight) + (other & 0xff00) * weight;
        return ((redAndBlue >>> 8) & 0xff00ff) | ((green >>> 8) & 0xff00);
    }
}
