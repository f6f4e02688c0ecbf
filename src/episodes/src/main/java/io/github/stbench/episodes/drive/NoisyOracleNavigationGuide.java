package io.github.stbench.episodes.drive;

import io.github.stbench.Answer;
import io.github.stbench.episodes.brain.TrueWorldView;
import io.github.stbench.episodes.world.HelperDimensions;
import io.github.stbench.questions.geometry.ConvexPolygon;
import io.github.stbench.questions.geometry.UprightPose;
import io.github.stbench.questions.geometry.Vec2;
import io.github.stbench.questions.mapping.DepthClassifier;
import io.github.stbench.questions.random.SeededRandom;
import io.github.stbench.questions.reader.DepthAndDetections;
import io.github.stbench.questions.reader.DetectedThing;
import io.github.stbench.questions.reader.ReaderMemory;
import io.github.stbench.questions.reader.RobotLogEntry;
import io.github.stbench.questions.things.NamedColour;
import io.github.stbench.questions.things.ThingDescription;
import io.github.stbench.simulator.places.PosedThing;
import io.github.stbench.simulator.robots.helper.HelperPlanner;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** The simulator's perfect reader, which gets true depth in place of pictures, with some flaws. */
final class NoisyOracleNavigationGuide implements NavigationGuide {
    private final TrueWorldView truth;
    private final ReaderFlaws flaws;
    private final SeededRandom random;
    private final List<DepthAndDetections> frames = new ArrayList<>();
    private ReaderMemory memory = ReaderMemory.of(List.of(), ReaderMemory.Tracking.BY_IDENTITY);

    NoisyOracleNavigationGuide(TrueWorldView truth, ReaderFlaws flaws) {
        this.truth = truth;
        this.flaws = flaws;
        random = SeededRandom.of("flaw", truth.task().id(), truth.task().seed());
    }

    @Override
    public void look() {
        UprightPose base = truth.state().base();
        UprightPose camera = HelperDimensions.ROBOT.camera().poseOn(base);
        // Its questions need no clock or speed.
        var entry = new RobotLogEntry(frames.size(), 0, 0, base, camera, Vec2.ZERO, HelperPlanner.NAVIGATING, "");
        frames.add(flaws.perceive(
                new DepthAndDetections(
                        entry,
                        truth.thingsInSight().stream()
                                .map(NoisyOracleNavigationGuide::detected)
                                .toList(),
                        DepthClassifier.of(truth.depth(), truth.view(), HelperDimensions.ROBOT)),
                random));
        memory = ReaderMemory.of(List.copyOf(frames), ReaderMemory.Tracking.BY_IDENTITY);
    }

    @Override
    public Answer ask(NavigationQuestion question) {
        return flaws.errors()
                .addTo(
                        question.family()
                                .read(
                                        question.slots(),
                                        flaws.recall(memory, frames.size() - 1),
                                        HelperDimensions.SCHEDULE.tolerances()),
                        random);
    }

    private static DetectedThing detected(PosedThing thing) {
        ThingDescription name = ThingDescription.of(thing.entity());
        return new DetectedThing(
                name.kind().name(),
                name.colour().map(NamedColour::word),
                thing.middle(),
                thing.bottom(),
                Optional.of(ConvexPolygon.of(thing.footprint().corners())),
                String.valueOf(thing.entity().id()));
    }
}
