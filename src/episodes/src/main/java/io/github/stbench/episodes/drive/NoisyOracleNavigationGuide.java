package io.github.stbench.episodes.drive;

import io.github.stbench.Answer;
import io.github.stbench.episodes.brain.TrueWorldView;
import io.github.stbench.episodes.world.HelperDimensions;
import io.github.stbench.questions.geometry.UprightPose;
import io.github.stbench.questions.geometry.Vec2;
import io.github.stbench.questions.mapping.DepthClassifier;
import io.github.stbench.questions.random.SeededRandom;
import io.github.stbench.questions.reader.DepthAndDetections;
import io.github.stbench.questions.reader.ReaderMemory;
import io.github.stbench.questions.reader.RobotLogEntry;
import io.github.stbench.simulator.robots.helper.HelperPlanner;
import java.util.ArrayList;
import java.util.List;

/** The simulator's perfect reader, which gets true depth in place of pictures, with noise added to its answers. */
final class NoisyOracleNavigationGuide implements NavigationGuide {
    private final TrueWorldView truth;
    private final AnswerNoise noise;
    private final SeededRandom random;
    private final List<DepthAndDetections> frames = new ArrayList<>();
    private ReaderMemory memory = ReaderMemory.of(List.of(), ReaderMemory.Tracking.BY_IDENTITY);

    NoisyOracleNavigationGuide(TrueWorldView truth, AnswerNoise noise) {
        this.truth = truth;
        this.noise = noise;
        random = SeededRandom.of("flaw", truth.task().id(), truth.task().seed());
    }

    @Override
    public void look() {
        UprightPose base = truth.state().base();
        UprightPose camera = HelperDimensions.ROBOT.camera().poseOn(base);
        // Corridors are read from the map and the pose alone.
        var entry = new RobotLogEntry(frames.size(), 0, 0, base, camera, Vec2.ZERO, HelperPlanner.NAVIGATING, "");
        frames.add(new DepthAndDetections(
                entry, List.of(), DepthClassifier.of(truth.depth(), truth.view(), HelperDimensions.ROBOT)));
        memory = ReaderMemory.of(List.copyOf(frames), ReaderMemory.Tracking.BY_IDENTITY);
    }

    @Override
    public Answer ask(NavigationQuestion question) {
        return noise.addTo(
                question.family().read(question.slots(), memory, HelperDimensions.SCHEDULE.tolerances()), random);
    }
}
