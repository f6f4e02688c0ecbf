package io.github.stbench.questions.visibility;

import io.github.stbench.core.robot.RobotBody;
import io.github.stbench.questions.mapping.DepthClassifier;
import io.github.stbench.questions.mapping.DepthRowPoints;
import io.github.stbench.questions.robot.RobotWithCamera;
import io.github.stbench.questions.things.PlacedThing;
import java.util.Comparator;
import java.util.IdentityHashMap;
import java.util.Map;
import java.util.Optional;

/** Reads a frame's instance buffer once, and hands each run of pixels to its thing's builder and to the survey. */
final class InstanceBufferScanner {
    private final SegmentedImage picture;
    private final FrameViewpoint from;
    private final RobotWithCamera robot;
    private final Optional<DepthClassifier> survey;
    private final DepthRowPoints points;
    private final IdentityHashMap<PlacedThing, SightingBuilder> builders = new IdentityHashMap<>();

    InstanceBufferScanner(SegmentedImage picture, FrameViewpoint from, RobotWithCamera robot, boolean surveyed) {
        this.picture = picture;
        this.from = from;
        this.robot = robot;
        survey = surveyed ? Optional.of(DepthClassifier.by(robot, from.floorPoint())) : Optional.empty();
        points = new DepthRowPoints(picture.view(), picture, robot.camera().depth());
    }

    FrameObservation observe() {
        for (int row = 0; row < picture.view().lens().height(); row++) {
            if (survey.isPresent()) {
                points.load(row, 0, picture.view().lens().width());
            }
            picture.forEachRun(row, this::observeRun);
        }
        return new FrameObservation(
                from,
                builders.values().stream()
                        .map(builder -> builder.sighting(points))
                        .sorted(Comparator.comparingInt(
                                sighting -> sighting.entity().id()))
                        .toList(),
                survey.map(DepthClassifier::patches).orElse(Map.of()));
    }

    private void observeRun(PlacedThing thing, int row, int start, int end) {
        SightingBuilder builder = builders.get(thing);
        if (builder == null) {
            builder = new SightingBuilder(thing, from, picture);
            builders.put(thing, builder);
        }
        builder.addRun(row, start, end);
        if (survey.isPresent()) {
            survey.get().add(points, start, end, thing.entity().id());
            if (isFixedStopper(thing)) {
                builder.addContacts(points, start, end);
            }
        }
    }

    /** A wall or a piece of furniture can end a corridor without being recognisable. */
    private boolean isFixedStopper(PlacedThing thing) {
        RobotBody body = robot.body();
        return !robot.flies()
                && !thing.entity().role().isLoose()
                && thing.reachesInto(body.bandBottom(), body.bandTop());
    }
}
