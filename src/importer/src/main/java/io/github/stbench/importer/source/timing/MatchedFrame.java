package io.github.stbench.importer.source.timing;

import io.github.stbench.importer.source.RecordedFrame;
import io.github.stbench.importer.source.RigidTransform;
import java.util.Optional;

/** A frame whose images have been found and posed, but not read. */
public record MatchedFrame(
        TimedImage picture,
        TimedImage depth,
        RigidTransform colourPose,
        RigidTransform depthPose,
        Optional<RigidTransform> base) {

    public RecordedFrame frame(String name, RecordedFrame.Images images) {
        return new RecordedFrame(name, picture.time(), colourPose, depthPose, base, images);
    }
}
