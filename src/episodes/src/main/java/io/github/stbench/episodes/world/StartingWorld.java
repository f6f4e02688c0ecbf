package io.github.stbench.episodes.world;

import io.github.stbench.Vector3;
import io.github.stbench.questions.geometry.FloorRect;
import io.github.stbench.questions.geometry.UprightPose;
import io.github.stbench.questions.geometry.Vec2;
import io.github.stbench.questions.things.ThingMobility;
import io.github.stbench.simulator.places.Lighting;
import io.github.stbench.simulator.places.NamedRegion;
import io.github.stbench.simulator.places.PosedThing;
import io.github.stbench.simulator.places.SceneSnapshot;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * The world at the start of an episode.
 *
 * @param fixtures all that never moves
 */
public record StartingWorld(
        List<NamedRegion> rooms,
        SceneSnapshot fixtures,
        Lighting lighting,
        UprightPose start,
        List<MovableProp> props) {
    public StartingWorld {
        rooms = List.copyOf(rooms);
        props = List.copyOf(props);
    }

    public StartingWorld startingAt(UprightPose pose) {
        return new StartingWorld(rooms, fixtures, lighting, pose, props);
    }

    public StartingWorld with(MovableProp prop) {
        return new StartingWorld(
                rooms,
                fixtures,
                lighting,
                start,
                Stream.concat(props.stream(), Stream.of(prop)).toList());
    }

    /** The fixtures that the robot cannot drive over or under. */
    public List<PosedThing> obstacles() {
        return fixtures.placements().stream()
                .filter(HelperDimensions::isStoppedBy)
                .toList();
    }

    /** The fixtures that are named by colour and kind, and that nothing carries. */
    public List<PosedThing> thingsOnTheFloor() {
        return fixtures.placements().stream()
                .filter(thing -> thing.entity().role() == ThingMobility.TRACKED
                        && thing.on().isEmpty())
                .toList();
    }

    public Optional<NamedRegion> roomAt(Vec2 point) {
        return rooms.stream().filter(room -> room.area().contains(point)).findFirst();
    }

    /** How far a point is from the nearest obstacle or prop. */
    public double clearance(Vec2 point) {
        return footprints(props).mapToDouble(area -> area.distance(point)).min().orElseThrow();
    }

    /** The ways among the obstacles and some props. */
    public RoutePlanner planner(List<MovableProp> standing) {
        return new RoutePlanner(
                rooms.stream().map(NamedRegion::area).toList(),
                footprints(standing).toList());
    }

    /** Whether no fixture lies on the line between two points. */
    boolean isOpenBetween(Vector3 from, Vector3 to) {
        Vector3 line = to.minus(from);
        int samples = (int) (line.length() / 0.04) + 1;
        List<Vector3> points = IntStream.rangeClosed(0, samples)
                .mapToObj(i -> from.plus(line.times((double) i / samples)))
                .toList();
        return obstacles().stream()
                .noneMatch(obstacle -> points.stream()
                        .anyMatch(point -> obstacle.reachesInto(point.z(), point.z())
                                && obstacle.footprint().contains(Vec2.under(point))));
    }

    private Stream<FloorRect> footprints(List<MovableProp> standing) {
        return Stream.concat(obstacles().stream(), standing.stream().map(MovableProp::placement))
                .map(PosedThing::footprint);
    }
}
