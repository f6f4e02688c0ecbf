package io.github.stbench.simulator.rendering;

import io.github.stbench.questions.camera.CameraView;
import io.github.stbench.questions.visibility.SegmentedImage;

/** A rendered frame. Pixels are numbered row by row from the top left. */
public final class RenderedPicture implements SegmentedImage {
    private final CameraView view;
    private final int[] rgb;
    private final NearestFaceBuffer raster;
    private final int[] entityOfFacet;

    RenderedPicture(CameraView view, int[] rgb, NearestFaceBuffer raster) {
        this.view = view;
        this.rgb = rgb;
        this.raster = raster;
        entityOfFacet = raster.entityOfEachFacet();
    }

    @Override
    public CameraView view() {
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
                if (facet != NearestFaceBuffer.SKY) {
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
