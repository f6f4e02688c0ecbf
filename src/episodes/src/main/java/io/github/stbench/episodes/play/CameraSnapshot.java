package io.github.stbench.episodes.play;

import io.github.stbench.core.stream.FrameImage;
import io.github.stbench.episodes.Observation;

/** A picture that a brain took, with what the robot knew of itself then. */
record CameraSnapshot(Observation seen, FrameImage picture) {}
