package io.github.stbench.simulator.sight;

import io.github.stbench.simulator.geometry.Vec3;
import io.github.stbench.simulator.render.Picture;
import io.github.stbench.simulator.render.View;
import io.github.stbench.simulator.robot.Camera;
import io.github.stbench.simulator.robot.Robot;
import io.github.stbench.simulator.world.Placement;
import java.util.Map;
import java.util.TreeMap;

/** Unprojects every pixel of a frame once, and hands each point to the floor survey and to its thing's tally. */
final class Observer {
    private final Picture picture;
    private final Viewpoint from;
    private final Camera.Depth sensor;
    private final FloorSurvey survey;
    private final Map<Integer, Tally> tallies = new TreeMap<>();

    /** The readings of one row. Taking them in a loop of their own lets the processor overlap the divisions. */
    private final double[] depths;

    Observer(Picture picture, Viewpoint from, Robot robot) {
        this.picture = picture;
        this.from = from;
        sensor = robot.camera().depth();
        depths = new double[picture.view().lens().width()];
        survey = new FloorSurvey(from.foot(), sensor.far(), robot.body());
        for (Placement thing : from.frame().scene().placements()) {
            tallies.put(thing.entity().id(), new Tally(thing, from, picture, robot.body()));
        }
    }

    Observation observe() {
        int width = picture.view().lens().width();
        for (int row = 0; row < picture.view().lens().height(); row++) {
            for (int column = 0; column < width; column++) {
                depths[column] = sensor.reading(picture.depth(row * width + column));
            }
            for (int start = 0, end; start < width; start = end) {
                int entity = picture.instance(row * width + start);
                end = start + 1;
                while (end < width && picture.instance(row * width + end) == entity) {
                    end++;
                }
                Tally tally = tallies.get(entity);
                if (tally != null) {
                    observeRun(tally, entity, row, start, end);
                }
            }
        }
        return new Observation(
                from,
                tallies.values().stream()
                        .flatMap(tally -> tally.sighting().stream())
                        .toList(),
                survey.patches());
    }

    private void observeRun(Tally tally, int entity, int row, int start, int end) {
        View view = picture.view();
        Vec3 eye = view.eye();
        Vec3 ray = view.ray(0, row);
        Vec3 step = view.rayStep();

        tally.addRun(row, start, end);
        for (int column = start; column < end; column++) {
            double depth = depths[column];
            if (depth > 0) {
                double x = eye.x() + (ray.x() + step.x() * column) * depth;
                double y = eye.y() + (ray.y() + step.y() * column) * depth;
                double z = eye.z() + ray.z() * depth;
                survey.add(x, y, z, entity);
                tally.addPoint(x, y, z);
            }
        }
    }
}
