package io.github.stbench.questions.visibility;

import io.github.stbench.questions.camera.CameraView;
import io.github.stbench.questions.camera.DepthMap;
import io.github.stbench.questions.things.PlacedThing;

/** A picture in which each pixel has a depth and belongs to a known thing. */
public interface SegmentedImage extends DepthMap {

    /** What is to be done to the columns of a row, from {@code start} up to {@code end}, that show one thing. */
    @FunctionalInterface
    interface RunAction {
        void accept(PlacedThing thing, int row, int start, int end);
    }

    CameraView view();

    /** Packed 8-bit sRGB. */
    int rgb(int pixel);

    /** From the left, and each as long as it can be. Leaves out the sky. */
    void forEachRun(int row, RunAction action);
}
