package io.github.stbench.simulator.robots;

import io.github.stbench.core.robot.RobotBody;
import io.github.stbench.questions.geometry.FloorRect;
import io.github.stbench.questions.geometry.GridCell;
import io.github.stbench.questions.geometry.GridDijkstra;
import io.github.stbench.questions.geometry.Vec2;
import io.github.stbench.simulator.places.NamedRegion;
import io.github.stbench.simulator.places.PosedThing;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.IntStream;

/** The ground on which a body can turn freely, and the shortest ways across it. */
public final class Roadmap {
    private final double side;

    private final Set<GridCell> free = new HashSet<>();

    /** For a ground robot indoors: obstacles are grown by the body's turning circle and its margin. */
    public Roadmap(List<NamedRegion> regions, List<PosedThing> things, RobotBody body) {
        this(
                regions.stream().map(region -> region.area().grown(0.1)).toList(),
                things.stream()
                        .filter(thing -> thing.reachesInto(body.bandBottom(), body.height() + body.underMargin()))
                        .map(PosedThing::footprint)
                        .toList(),
                body.turningRadius() + body.plannerMargin(),
                0.05);
    }

    /** The cells of the ground, {@code side} wide, in which every point is {@code berth} from every obstacle. */
    public Roadmap(List<FloorRect> ground, List<FloorRect> obstacles, double berth, double side) {
        this.side = side;
        double halfDiagonal = side * Math.sqrt(0.5);
        double margin = berth + halfDiagonal;
        ground.forEach(area -> GridCell.around(area, side)
                .filter(cell -> area.distance(cell.centre(side)) <= halfDiagonal + 1e-9)
                .forEach(free::add));
        for (FloorRect obstacle : obstacles) {
            GridCell.around(obstacle.grown(margin), side)
                    .filter(cell -> obstacle.distance(cell.centre(side)) < margin)
                    .forEach(free::remove);
        }
    }

    public boolean isFree(Vec2 point) {
        return free.contains(GridCell.at(point, side));
    }

    public Routes from(Vec2 start) {
        return search(start, cell -> false);
    }

    /** As {@link Routes#to}, without searching further than the goal. */
    public List<Vec2> between(Vec2 start, Vec2 goal) {
        return isClear(start, goal)
                ? List.of(goal)
                : search(start, GridCell.at(goal, side)::equals).to(goal);
    }

    private Routes search(Vec2 start, Predicate<GridCell> isLast) {
        List<GridCell> starts = isFree(start) ? List.of(GridCell.at(start, side)) : List.of();
        return new Routes(start, GridDijkstra.from(starts, (from, to) -> free.contains(to), isLast));
    }

    private boolean isClear(Vec2 from, Vec2 to) {
        int steps = (int) (4 * from.distance(to) / side) + 1;
        return IntStream.rangeClosed(0, steps).allMatch(step -> isFree(from.towards(to, (double) step / steps)));
    }

    /** The shortest ways from one point to everywhere it can reach. */
    public final class Routes {
        private final Vec2 start;
        private final Map<GridCell, GridDijkstra.GridMove> steps;

        private Routes(Vec2 start, Map<GridCell, GridDijkstra.GridMove> steps) {
            this.start = start;
            this.steps = steps;
        }

        public boolean reach(Vec2 goal) {
            return steps.containsKey(GridCell.at(goal, side));
        }

        /** The ends of a few straight legs, the last of them the goal, which must be within {@link #reach}. */
        public List<Vec2> to(Vec2 goal) {
            List<Vec2> trail = new ArrayList<>(List.of(goal));
            for (GridCell cell = GridCell.at(goal, side); !cell.equals(GridCell.at(start, side)); ) {
                cell = Objects.requireNonNull(steps.get(cell), "no way to the goal")
                        .previous();
                trail.add(cell.centre(side));
            }
            List<Vec2> corners = new ArrayList<>();
            Vec2 here = start;
            for (int remaining = trail.size(); remaining > 0; ) {
                int farthest = 0;
                while (farthest < remaining - 1 && !isClear(here, trail.get(farthest))) {
                    farthest++;
                }
                here = trail.get(farthest);
                corners.add(here);
                remaining = farthest;
            }
            return corners;
        }
    }
}
