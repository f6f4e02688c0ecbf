package io.github.stbench.importer.source.timing;

import io.github.stbench.importer.source.RigidTransform;
import java.util.Optional;

/**
 * Where a recording's cameras and base were.
 *
 * @param coverage what the poses are and when they are known, to explain a recording that has none for its pictures
 */
public record RecordingPoses(PoseLookup colour, PoseLookup depth, Optional<PoseLookup> base, String coverage) {

    /** For a source with one pose for both cameras, and no base. */
    public static RecordingPoses handHeld(PoseLookup camera, String coverage) {
        return new RecordingPoses(camera, camera, Optional.empty(), coverage);
    }

    Optional<MatchedFrame> match(TimedImage picture, TimedImage depthImage) {
        Optional<RigidTransform> basePose = base.flatMap(lookup -> lookup.at(picture.time()));
        if (base.isPresent() && basePose.isEmpty()) {
            return Optional.empty();
        }
        return colour.at(picture.time())
                .flatMap(colourPose -> depth.at(depthImage.time())
                        .map(depthPose -> new MatchedFrame(picture, depthImage, colourPose, depthPose, basePose)));
    }
}
