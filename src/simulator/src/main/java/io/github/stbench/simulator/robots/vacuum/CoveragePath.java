package io.github.stbench.simulator.robots.vacuum;

import io.github.stbench.questions.geometry.FloorRect;
import io.github.stbench.questions.geometry.UprightPose;
import io.github.stbench.questions.geometry.Vec2;
import io.github.stbench.questions.random.SamplingRange;
import io.github.stbench.questions.random.SeededRandom;
import io.github.stbench.simulator.robots.Roadmap;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.stream.DoubleStream;
import java.util.stream.Stream;
import org.locationtech.jts.geom.Coordinate;
import org.locationtech.jts.geom.Geometry;
import org.locationtech.jts.geom.GeometryFactory;
import org.locationtech.jts.simplify.DouglasPeuckerSimplifier;

/**
 * The points that cleaning a patch of floor passes through: a counter-clockwise lap, then strips to and fro. Margins and
 * the strips' angle are drawn afresh, or the robot's own track would tell how far the walls are.
 */
record CoveragePath(FloorRect patch, Roadmap roadmap, Roadmap.Routes floor, SeededRandom random) {
    private static final double PROBE = 0.05;
    private static final double LAP_PROBES_APART = 0.2;
    private static final double LAP_TOLERANCE = 0.35;
    private static final double CORNER = 0.3;
    private static final double SHORTEST_LEG = 0.7;
    private static final int MOST_LEGS = 3;
    private static final SamplingRange LAP_MARGIN = new SamplingRange(0, 0.6);
    private static final SamplingRange STRIP_MARGIN = new SamplingRange(0, 0.7);
    private static final SamplingRange STRIPS_APART = new SamplingRange(0.3, 0.6);
    private static final GeometryFactory JTS = new GeometryFactory();

    /** Every point is within reach of the entry. */
    static List<Vec2> of(FloorRect patch, Roadmap roadmap, Vec2 entry, SeededRandom random) {
        CoveragePath sweep = new CoveragePath(patch, roadmap, roadmap.from(entry), random);
        List<Vec2> points = new ArrayList<>(sweep.lap(entry));
        if (!points.isEmpty()) {
            sweep.addStrips(points);
        }
        return points;
    }

    private List<Vec2> lap(Vec2 entry) {
        List<Vec2> outline = outline();
        if (outline.size() < 2) {
            return List.of();
        }
        Collections.rotate(
                outline, -outline.indexOf(Collections.min(outline, Comparator.comparingDouble(entry::distance))));
        Geometry line = JTS.createLineString(outline.stream()
                .map(point -> new Coordinate(point.x(), point.y()))
                .toArray(Coordinate[]::new));
        List<Vec2> lap = new ArrayList<>();
        for (Coordinate corner :
                DouglasPeuckerSimplifier.simplify(line, LAP_TOLERANCE).getCoordinates()) {
            Vec2 next = new Vec2(corner.x, corner.y);
            Vec2 here = lap.isEmpty() ? entry : lap.get(lap.size() - 1);
            if (here.distance(next) >= SHORTEST_LEG && isHandy(here, next)) {
                lap.add(next);
            }
        }
        return lap;
    }

    /** Nooks are left out: every turn on the way into one costs frames. */
    private boolean isHandy(Vec2 from, Vec2 to) {
        return roadmap.between(from, to).size() <= MOST_LEGS;
    }

    /** A little inside the first reachable floor, looking in from each side. */
    private List<Vec2> outline() {
        List<Vec2> outline = new ArrayList<>();
        for (FloorRect.Side side : patch.sides()) {
            int margin = (int) (LAP_MARGIN.draw(random) / PROBE);
            double depth = patch.reach(side.middle().forward());
            for (double along = side.length() / 2 - CORNER;
                    along > CORNER - side.length() / 2;
                    along -= LAP_PROBES_APART) {
                probes(side.middle().moved(0, along), 0, depth)
                        .filter(floor::reach)
                        .skip(margin)
                        .findFirst()
                        .ifPresent(outline::add);
            }
        }
        return outline;
    }

    private void addStrips(List<Vec2> points) {
        UprightPose along = patch.centre()
                .turned(random.chance(0.4) ? (patch.depth() > patch.width() ? 0 : 90) : random.around(90));
        double reach = patch.reach(along.forward().left());
        double apart = STRIPS_APART.draw(random);
        double nearSide =
                Math.copySign(1, along.toLocal(points.get(points.size() - 1)).y());
        for (double aside = reach - apart; aside > -reach; aside -= apart) {
            List<Vec2> run = longestRun(along.moved(0, nearSide * aside));
            int first = (int) (STRIP_MARGIN.draw(random) / PROBE);
            int last = run.size() - 1 - (int) (STRIP_MARGIN.draw(random) / PROBE);
            if ((last - first) * PROBE >= SHORTEST_LEG) {
                Vec2 here = points.get(points.size() - 1);
                List<Vec2> strip = Stream.of(run.get(first), run.get(last))
                        .sorted(Comparator.comparingDouble(here::distance))
                        .toList();
                if (isHandy(here, strip.get(0))) {
                    points.addAll(strip);
                }
            }
        }
    }

    private List<Vec2> longestRun(UprightPose line) {
        double reach = patch.reach(line.forward());
        List<Vec2> points = probes(line, -reach, reach).toList();
        List<Vec2> longest = List.of();
        for (int start = 0, end = 0; end < points.size(); end++) {
            if (!patch.contains(points.get(end)) || !floor.reach(points.get(end))) {
                start = end + 1;
            } else if (end - start >= longest.size()) {
                longest = points.subList(start, end + 1);
            }
        }
        return longest;
    }

    private static Stream<Vec2> probes(UprightPose line, double from, double to) {
        return DoubleStream.iterate(from, ahead -> ahead < to, ahead -> ahead + PROBE)
                .mapToObj(ahead -> line.moved(ahead, 0).at());
    }
}
