package io.github.stbench.questions.sight;

import io.github.stbench.core.robot.Body;
import io.github.stbench.questions.mapping.RowPoints;
import io.github.stbench.questions.mapping.Survey;
import io.github.stbench.questions.robot.Robot;
import io.github.stbench.questions.things.PlacedThing;
import java.util.Comparator;
import java.util.IdentityHashMap;
import java.util.Map;
import java.util.Optional;

/** Reads a frame's instance buffer once, and hands each run of pixels to its thing's tally and to the survey. */
final class Observer {
    private final SegmentedImage picture;
    private final Viewpoint from;
    private final Robot robot;
    private final Optional<Survey> survey;
    private final RowPoints points;
    private final IdentityHashMap<PlacedThing, Tally> tallies = new IdentityHashMap<>();

    Observer(SegmentedImage picture, Viewpoint from, Robot robot, boolean surveyed) {
        this.picture = picture;
        this.from = from;
        this.robot = robot;
        survey = surveyed ? Optional.of(Survey.by(robot, from.foot())) : Optional.empty();
        points = new RowPoints(picture.view(), picture, robot.camera().depth());
    }

    Observation observe() {
        for (int row = 0; row < picture.view().lens().height(); row++) {
            if (survey.isPresent()) {
                points.load(row, 0, picture.view().lens().width());
            }
            picture.forEachRun(row, this::observeRun);
        }
        return new Observation(
                from,
                tallies.values().stream()
                        .sorted(Comparator.comparingInt(
                                tally -> tally.thing().entity().id()))
                        .map(tally -> tally.sighting(points))
                        .toList(),
                survey.map(Survey::patches).orElse(Map.of()));
    }

    private void observeRun(PlacedThing thing, int row, int start, int end) {
        Tally tally = tallies.get(thing);
        if (tally == null) {
            tally = new Tally(thing, from, picture);
            tallies.put(thing, tally);
        }
        tally.addRun(row, start, end);
        if (survey.isPresent()) {
            survey.get().add(points, start, end, thing.entity().id());
            if (isFixedStopper(thing)) {
                tally.addContacts(points, start, end);
            }
        }
    }

    /** A wall or a piece of furniture can end a corridor without being recognisable. */
    private boolean isFixedStopper(PlacedThing thing) {
        Body body = robot.body();
        return !robot.flies()
                && !thing.entity().role().isLoose()
                && thing.reachesInto(body.bandBottom(), body.bandTop());
    }
}
