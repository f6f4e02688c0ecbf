package io.github.stbench.episodes.world;

import io.github.stbench.Vector3;
import io.github.stbench.questions.geometry.Pose;
import io.github.stbench.questions.geometry.Rect;
import io.github.stbench.questions.geometry.Vec2;
import io.github.stbench.simulator.places.Lighting;
import io.github.stbench.simulator.places.Placement;
import io.github.stbench.simulator.places.Region;
import io.github.stbench.simulator.places.Scene;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * The world as an episode finds it.
 *
 * @param fixtures all that never moves
 */
public record Setting(List<Region> rooms, Scene fixtures, Lighting lighting, Pose start, List<Prop> props) {
    public Setting {
        rooms = List.copyOf(rooms);
        props = List.copyOf(props);
    }

    public Setting startingAt(Pose pose) {
        return new Setting(rooms, fixtures, lighting, pose, props);
    }

    public Setting with(Prop prop) {
        return new Setting(
                rooms,
                fixtures,
                lighting,
                start,
                Stream.concat(props.stream(), Stream.of(prop)).toList());
    }

    /** The fixtures that the robot cannot drive over or under. */
    public List<Placement> obstacles() {
        return fixtures.placements().stream().filter(Helper::isStoppedBy).toList();
    }

    public Optional<Region> roomAt(Vec2 point) {
        return rooms.stream().filter(room -> room.area().contains(point)).findFirst();
    }

    /** How far a point is from the nearest obstacle or prop. */
    public double clearance(Vec2 point) {
        return footprints(props).mapToDouble(area -> area.distance(point)).min().orElseThrow();
    }

    /** The ways among the obstacles and some props. */
    public Ways ways(List<Prop> standing) {
        return new Ways(
                rooms.stream().map(Region::area).toList(), footprints(standing).toList());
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

    private Stream<Rect> footprints(List<Prop> standing) {
        return Stream.concat(obstacles().stream(), standing.stream().map(Prop::placement))
                .map(Placement::footprint);
    }
}
