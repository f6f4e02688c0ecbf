package io.github.stbench.simulator.render;

/** A rendered frame. Pixels are numbered row by row from the top left. */
public final class Picture implements DepthMap {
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

    public View view() {
        return view;
    }

    /** Packed 8-bit sRGB. */
    public int rgb(int pixel) {
        return rgb[pixel];
    }

    @Override
    public double depth(int pixel) {
        return raster.depth(pixel);
    }

    /** The id of the entity at the pixel's centre, or 0 for the sky. */
    public int instance(int pixel) {
        return entityOfFacet[raster.facetIndex[pixel]];
    }
}
