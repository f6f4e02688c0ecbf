package io.github.stbench.simulator.render;

import java.util.Arrays;

/** Anti-aliasing without extra samples: where two facets meet, their own edges say how much of each pixel they cover. */
final class EdgeSmoother {
    /** Colours that agree in these bits are too alike for their edge to look jagged. */
    private static final int NOTICEABLE_BITS = 0xf8f8f8;

    private final Raster raster;
    private final int[] rgb;

    private EdgeSmoother(Raster raster, int[] rgb) {
        this.raster = raster;
        this.rgb = rgb;
    }

    static void smooth(Raster raster, int[] rgb) {
        EdgeSmoother smoother = new EdgeSmoother(raster, rgb);
        for (int row = 0; row < raster.height - 1; row++) {
            smoother.smoothRow(row, 1);
            smoother.smoothRow(row, raster.width);
        }
    }

    /** Blends each pixel of a row with the one {@code offset} further on, where their facets differ. */
    private void smoothRow(int row, int offset) {
        int[] facets = raster.facetIndex;
        int end = (row + 1) * raster.width - 1;
        for (int pixel = row * raster.width; pixel < end; pixel++) {
            int alike = Arrays.mismatch(facets, pixel, end, facets, pixel + offset, end + offset);
            if (alike < 0) {
                return;
            }
            pixel += alike;
            blendAcross(pixel, pixel + offset);
        }
    }

    private void blendAcross(int one, int other) {
        if (((rgb[one] ^ rgb[other]) & NOTICEABLE_BITS) == 0) {
            return;
        }
        int nearer = raster.nearness[one] >= raster.nearness[other] ? one : other;
        int farther = one + other - nearer;
        if (!blendAtEdgeOf(nearer, farther)) {
            blendAtEdgeOf(farther, nearer);
        }
    }

    /** Returns whether the facet at {@code inside} ends on the way to the other pixel's centre. */
    private boolean blendAtEdgeOf(int inside, int outside) {
        if (raster.facetIndex[inside] == Raster.SKY) {
            return false;
        }
        Facet facet = raster.facet(raster.facetIndex[inside]);
        return blendAt(facet.a(), facet.b(), inside, outside)
                || blendAt(facet.b(), facet.c(), inside, outside)
                || blendAt(facet.c(), facet.a(), inside, outside);
    }

    private boolean blendAt(Facet.Point from, Facet.Point to, int inside, int outside) {
        double dx = to.x() - from.x();
        double dy = to.y() - from.y();
        int row = inside / raster.width;
        boolean sideways = Math.abs(outside - inside) == 1;
        double offset = dy * (inside - row * raster.width + 0.5 - from.x()) - dx * (row + 0.5 - from.y());
        double share = offset / ((sideways ? -dy : dx) * Integer.signum(outside - inside));
        if (!(share >= 0 && share <= 1)) {
            return false;
        }
        // A steep edge is smoothed along rows and a shallow one along columns, never both.
        if (sideways == (Math.abs(dy) >= Math.abs(dx))) {
            if (share < 0.5) {
                rgb[inside] = mix(rgb[inside], rgb[outside], 0.5 - share);
            } else {
                rgb[outside] = mix(rgb[outside], rgb[inside], share - 0.5);
            }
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
