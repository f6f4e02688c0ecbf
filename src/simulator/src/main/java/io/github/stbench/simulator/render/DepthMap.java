package io.github.stbench.simulator.render;

/** How far away each pixel of a frame is. Pixels are numbered row by row from the top left. */
public interface DepthMap {
    /** Metres along the camera's axis; infinite where there is only sky. */
    double depth(int pixel);
}
