package io.github.stbench.episodes.play;

import io.github.stbench.Camera;
import io.github.stbench.Pose;
import io.github.stbench.core.stream.FrameImage;

/** A picture that a brain took, with what the robot knew of itself then. */
record Snapshot(Pose pose, Camera camera, boolean holding, int stepsUsed, FrameImage picture) {}
