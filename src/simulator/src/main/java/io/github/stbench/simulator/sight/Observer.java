package io.github.stbench.simulator.sight;

import io.github.stbench.simulator.mapping.RowPoints;
import io.github.stbench.simulator.mapping.Survey;
import io.github.stbench.simulator.render.Picture;
import io.github.stbench.simulator.robot.Body;
import io.github.stbench.simulator.robot.Robot;
import io.github.stbench.simulator.world.Placement;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;

/** Reads a frame's instance buffer once, and hands each run of pixels to its thing's tally and to the survey. */
final class Observer {
    private final Picture picture;
    private final Viewpoint from;
    private final Robot robot;
    private final Optional<Survey> survey;
    private final RowPoints points;
    private final Map<Integer, Tally> tallies = new TreeMap<>();

    Observer(Picture picture, Viewpoint from, Robot robot, boolean surveyed) {
        this.picture = picture;
        this.from = from;
        this.robot = robot;
        survey = surveyed ? Optional.of(Survey.by(robot, from.foot())) : Optional.empty();
        points = new RowPoints(picture.view(), picture, robot.camera().depth());
        for (Placement thing : from.frame().scene().placements()) {
            tallies.put(thing.entity().id(), new Tally(thing, from, picture));
        }
    }

    Observation observe() {
        for (int row = 0; row < picture.view().lens().height(); row++) {
            observeRow(row);
        }
        return new Observation(
                from,
                tallies.values().stream()
                        .flatMap(tally -> tally.sighting(points).stream())
                        .toList(),
                survey.map(Survey::patches).orElse(Map.of()));
    }

    private void observeRow(int row) {
        int width = picture.view().lens().width();
        if (survey.isPresent()) {
            points.load(row, 0, width);
        }
        for (int start = 0, end; start < width; start = end) {
            int entity = picture.instance(row * width + start);
            end = start + 1;
            while (end < width && picture.instance(row * width + end) == entity) {
                end++;
            }
            Tally tally = tallies.get(entity);
            if (tally != null) {
                tally.addRun(row, start, end);
                if (survey.isPresent()) {
                    survey.get().add(points, start, end, entity);
                    if (isFixedStopper(tally.thing())) {
                        tally.addContacts(points, start, end);
                    }
                }
            }
        }
    }

    /** A wall or a piece of furniture can end a corridor without being recognisable. */
    private boolean isFixedStopper(Placement thing) {
        Body body = robot.body();
        return !robot.flies()
                && !thing.entity().role().isLoose()
                && thing.reachesInto(body.bandBottom(), body.bandTop());
    }
}
