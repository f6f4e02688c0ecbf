package io.github.stbench.simulator.rendering;

/** Every other row and column of a raster: fine enough for light that changes slowly, at a quarter of the cost. */
final class HalfResolutionGrid {
    /** Neighbours whose depths differ by more than this share lie on either side of an outline. */
    static final float DEPTH_JUMP = 0.07f;

    final NearestFaceBuffer raster;
    final int width;
    final int height;
    final float[] depth;

    /** What is to be done to the cells of one row, from {@code from} up to {@code to}, that show one facet. */
    @FunctionalInterface
    interface SampleRunAction {
        void accept(ProjectedFace facet, int y, int from, int to);
    }

    HalfResolutionGrid(NearestFaceBuffer raster) {
        this.raster = raster;
        width = (raster.width + 1) / 2;
        height = (raster.height + 1) / 2;
        depth = new float[width * height];
        for (int y = 0; y < height; y++) {
            for (int x = 0; x < width; x++) {
                depth[y * width + x] = 1 / (raster.nearness[2 * (y * raster.width + x)] + 1e-6f);
            }
        }
    }

    /** Leaves out the sky. */
    void forEachRun(SampleRunAction action) {
        for (int y = 0; y < height; y++) {
            forEachRunOf(y, action);
        }
    }

    void forEachRunOf(int y, SampleRunAction action) {
        int offset = 2 * y * raster.width;
        int from = 0;
        for (int end : raster.runEnds(2 * y)) {
            int to = (end + 1) / 2;
            if (from < to && raster.facetIndex[offset + 2 * from] != NearestFaceBuffer.SKY) {
                action.accept(raster.facet(raster.facetIndex[offset + 2 * from]), y, from, to);
            }
            from = to;
        }
    }
}
