package io.github.stbench.simulator.rendering;

import io.github.stbench.questions.camera.CameraView;
import io.github.stbench.questions.camera.DepthMap;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;

/** The nearest facet at the centre of every pixel. */
final class NearestFaceBuffer implements DepthMap {
    static final int SKY = 0;

    final int width;
    final int height;

    /** One over the depth, and 0 for the sky. */
    final float[] nearness;

    final int[] facetIndex;

    private final List<ProjectedFace> facets = new ArrayList<>();
    private final int[][] runEnds;

    NearestFaceBuffer(CameraView view, List<PosedMesh> solids) {
        width = view.lens().width();
        height = view.lens().height();
        nearness = new float[width * height];
        facetIndex = new int[width * height];
        runEnds = new int[height][];
        solids.forEach(
                new FaceProjector(view, new PolygonRasteriser(width, height, nearness, facetIndex), facets)::draw);
    }

    @Override
    public double depth(int pixel) {
        return 1.0 / nearness[pixel];
    }

    @Override
    public void depths(int rowStart, int start, int end, double[] into) {
        for (int column = start; column < end; column++) {
            into[column] = nearness[rowStart + column];
        }
        // Apart from the conversion, so that it vectorises.
        for (int column = start; column < end; column++) {
            into[column] = 1 / into[column];
        }
    }

    /** Any index but the sky's. */
    ProjectedFace facet(int index) {
        return facets.get(index - 1);
    }

    /** The columns at which a row goes on to another facet, and last the width. */
    int[] runEnds(int row) {
        if (runEnds[row] == null) {
            runEnds[row] = findRunEnds(row * width, (row + 1) * width);
        }
        return runEnds[row];
    }

    int[] entityOfEachFacet() {
        return IntStream.rangeClosed(SKY, facets.size())
                .map(index -> index == SKY
                        ? 0
                        : facet(index).solid().placement().entity().id())
                .toArray();
    }

    private int[] findRunEnds(int start, int end) {
        IntStream.Builder ends = IntStream.builder();
        for (int pixel = start; pixel < end; ) {
            int alike = Arrays.mismatch(facetIndex, pixel, end - 1, facetIndex, pixel + 1, end);
            pixel = alike < 0 ? end : pixel + alike + 1;
            ends.add(pixel - start);
        }
        return ends.build().toArray();
    }
}
