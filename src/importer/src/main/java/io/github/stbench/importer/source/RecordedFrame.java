package io.github.stbench.importer.source;

import java.awt.image.BufferedImage;
import java.util.Optional;

/**
 * A picture and the depth image nearest to it in time. Camera poses take optical axes (x right, y down, z forward) to
 * the recording's own world. Images are read at each call, from any thread; a damaged one is a {@code
 * BadInputException}.
 *
 * @param name the picture's file name, or its stamp in a bag
 * @param time the picture's, in seconds on the recording's own clock
 * @param colourPose the colour camera's, at that time
 * @param depthPose the depth camera's, at the depth image's own time
 * @param base the pose of the robot's base (x forward, y left, z up) at the picture's time; none for a hand-held camera
 */
public record RecordedFrame(
        String name,
        double time,
        RigidTransform colourPose,
        RigidTransform depthPose,
        Optional<RigidTransform> base,
        Images images) {

    /** Reads a frame's images, without lens distortion. */
    public interface Images {
        BufferedImage picture();

        byte[] jpeg();

        DepthImage depth();
    }

    /** As the recording's colour lens sees it. */
    public BufferedImage picture() {
        return images.picture();
    }

    /** The same picture: the recording's own bytes where they will do, or else encoded at high quality. */
    public byte[] jpeg() {
        return images.jpeg();
    }

    /** As the recording's depth lens sees it, so not registered to the picture. */
    public DepthImage depth() {
        return images.depth();
    }
}
