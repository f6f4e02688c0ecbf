package io.github.stbench.simulator.rendering;

import io.github.stbench.questions.camera.View;
import io.github.stbench.questions.sight.SegmentedImage;

/** A rendered frame. Pixels are numbered row by row from the top left. */
public final class Picture implements SegmentedImage {
    private final View view;
    private final int[] rgb;
    private final Raster raster;
    private final int[] entityOfFacet;

    Picture(View view, int[] rgb, Raster raster) {
        this.view = view;
        this.rgb = rgb;
        this.raster = raster;
        entityOfFacet = raster.entityOfEachFacet();
    }

    @Override
    public View view() {
        return view;
    }

    @Override
    public int rgb(int pixel) {
        return rgb[pixel];
    }

    @Override
    public double depth(int pixel) {
        return raster.depth(pixel);
    }

    @Override
    public void depths(int rowStart, int start, int end, double[] into) {
        raster.depths(rowStart, start, end, into);
    }

    @Override
    public void forEachRun(int row, RunAction action) {
        int offset = row * raster.width;
        int start = 0;
        for (int end : raster.runEnds(row)) {
            if (end == raster.width || instance(offset + end) != instance(offset + start)) {
                int facet = raster.facetIndex[offset + start];
                if (facet != Raster.SKY) {
                    action.accept(raster.facet(facet).solid().placement(), row, start, end);
                }
                start = end;
            }
        }
    }

    /** The id of the entity at the pixel's centre, or 0 for the sky. */
    public int instance(int pixel) {
        return entityOfFacet[raster.facetIndex[pixel]];
    }
}
