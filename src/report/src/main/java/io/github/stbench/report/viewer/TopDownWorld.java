package io.github.stbench.report.viewer;

import static java.util.Comparator.comparing;
import static java.util.Objects.requireNonNullElse;

import com.fasterxml.jackson.annotation.JsonFormat;
import com.fasterxml.jackson.annotation.JsonInclude;
import io.github.stbench.Point;
import io.github.stbench.Vector3;
import io.github.stbench.core.LowerCaseEnum;
import io.github.stbench.core.dataset.Case;
import io.github.stbench.core.dataset.format.TimelineWorld;
import io.github.stbench.core.json.Xyz;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;

/** The place from above, while one case lasts. It comes from the {@code world} of the shift's timeline. */
record TopDownWorld(List<RegionOutline> regions, List<ThingOutline> things) {
    /** Ceilings, lamps and lintels start above this, and would hide what is under them. */
    private static final double OVERHEAD_M = 1.9;

    /** Floors, roads and paint. */
    private static final double FLAT_M = 0.2;

    private static final List<Double> SHARES = List.of(0.0, -0.25, 0.25, -0.5, 0.5);

    /** Points of a box from its middle outwards, in shares of its size. */
    private static final List<Vector3> OUTWARDS = SHARES.stream()
            .flatMap(east -> SHARES.stream().flatMap(north -> SHARES.stream().map(up -> new Vector3(east, north, up))))
            .sorted(comparing(Vector3::length))
            .toList();

    record RegionOutline(String name, List<MapPoint> corners) {}

    enum MapLayer implements LowerCaseEnum {
        GROUND,
        FURNITURE,
        STRUCTURE,
        LOOSE,
        PERSON
    }

    /**
     * A thing on the map.
     *
     * @param size along its own forward, left and up
     * @param open the spans of frames in which a door is open, though its place is that of the shut one
     */
    record ThingOutline(
            String id,
            String name,
            MapLayer layer,
            List<Double> size,
            List<Stay> stays,
            @JsonInclude(JsonInclude.Include.NON_EMPTY) List<List<Integer>> open) {
        Optional<Vector3> middleAt(int step) {
            return stayAt(step).map(stay -> new Vector3(stay.x(), stay.y(), stay.z() + size.get(2) / 2));
        }

        /** Its middle, then points ever farther out, for a thing that is only partly in the picture. */
        Stream<Vector3> pointsAt(int step) {
            double across = Math.max(size.get(0), size.get(1));
            return middleAt(step).stream()
                    .flatMap(middle -> OUTWARDS.stream()
                            .map(share -> middle.plus(
                                    new Vector3(share.x() * across, share.y() * across, share.z() * size.get(2)))));
        }

        private Optional<Stay> stayAt(int step) {
            return stays.stream()
                    .filter(stay -> stay.from() <= step && step < stay.to())
                    .findFirst();
        }

        private double distanceTo(Point place, Stay stay) {
            double yaw = Math.toRadians(stay.yawDeg());
            double east = place.x() - stay.x();
            double north = place.y() - stay.y();
            return Math.hypot(
                    Math.max(0, Math.abs(east * Math.cos(yaw) + north * Math.sin(yaw)) - size.get(0) / 2),
                    Math.max(0, Math.abs(north * Math.cos(yaw) - east * Math.sin(yaw)) - size.get(1) / 2));
        }
    }

    /** Where a thing is, for some frames; {@code to} is exclusive. */
    @JsonFormat(shape = JsonFormat.Shape.ARRAY)
    record Stay(int from, int to, double x, double y, double z, double yawDeg) {}

    static TopDownWorld of(Case source) {
        List<Double> times = source.timeline()
                .times()
                .subList(source.window().k0(), source.window().k1());
        TimelineWorld world = source.timeline().world().get();
        Map<String, List<Stay>> stays = new HashMap<>();
        for (TimelineWorld.Placement placement : world.placements()) {
            stay(placement, times)
                    .ifPresent(stay -> stays.computeIfAbsent(placement.entity(), id -> new ArrayList<>())
                            .add(stay));
        }
        return new TopDownWorld(
                world.regions().stream().map(TopDownWorld::region).toList(),
                world.entities().stream()
                        .flatMap(
                                entity -> thing(
                                        entity,
                                        stays.getOrDefault(entity.id(), List.of()),
                                        openSpans(entity, world, times))
                                        .stream())
                        .sorted(comparing(ThingOutline::layer).thenComparingDouble(TopDownWorld::top))
                        .toList());
    }

    Optional<ThingOutline> thing(String id) {
        return things.stream().filter(thing -> thing.id().equals(id)).findFirst();
    }

    /** The id of the thing nearest to a place, within some metres, among those that reach between two heights. */
    Optional<String> nearest(Point place, double within, int step, double low, double high) {
        return things.stream()
                .flatMap(thing -> thing
                        .stayAt(step)
                        .filter(stay ->
                                stay.z() < high && stay.z() + thing.size().get(2) > low)
                        .map(stay -> Map.entry(thing.id(), thing.distanceTo(place, stay)))
                        .stream())
                .filter(near -> near.getValue() <= within)
                .min(Map.Entry.comparingByValue())
                .map(Map.Entry::getKey);
    }

    /** The official dataset's doors have a hinge, and swing by their state alone. A generated door is placed where it stands. */
    private static List<List<Integer>> openSpans(TimelineWorld.Entity entity, TimelineWorld world, List<Double> times) {
        return !entity.attributes().containsKey("hinge")
                ? List.of()
                : world.states().stream()
                        .filter(state -> state.path("entity").asText().equals(entity.id())
                                && state.path("key").asText().equals("open")
                                && state.path("value").asBoolean())
                        .map(state -> List.of(
                                firstFrameFrom(state.path("t0").asDouble(), times),
                                firstFrameFrom(state.path("t1").asDouble(Double.POSITIVE_INFINITY), times)))
                        .toList();
    }

    private static RegionOutline region(TimelineWorld.RegionEntry region) {
        return new RegionOutline(
                requireNonNullElse(region.kind(), region.id()).replace('_', ' '),
                region.polygon().stream()
                        .map(corner -> MapPoint.of(corner.x(), corner.y()))
                        .toList());
    }

    private static Optional<Stay> stay(TimelineWorld.Placement placement, List<Double> times) {
        int from = firstFrameFrom(placement.t0(), times);
        int to = firstFrameFrom(requireNonNullElse(placement.t1(), Double.POSITIVE_INFINITY), times);
        if (from >= to) {
            return Optional.empty();
        }
        Xyz at = placement.pos();
        double yawDeg = placement.rot().angles(0).yawDeg();
        return Optional.of(new Stay(
                from,
                to,
                MapPoint.round(at.x()),
                MapPoint.round(at.y()),
                MapPoint.round(at.z()),
                MapPoint.round(yawDeg)));
    }

    private static int firstFrameFrom(double time, List<Double> times) {
        int found = Collections.binarySearch(times, time);
        return found >= 0 ? found : -found - 1;
    }

    private static Optional<ThingOutline> thing(
            TimelineWorld.Entity entity, List<Stay> stays, List<List<Integer>> open) {
        if (stays.isEmpty()) {
            return Optional.empty();
        }
        List<Double> size = List.of(
                MapPoint.round(entity.size().x()),
                MapPoint.round(entity.size().y()),
                MapPoint.round(entity.size().z()));
        String kind = entity.kind();
        String mobility = entity.mobility();
        boolean built = mobility.equals("structure") || mobility.equals("fixed");
        double base = stays.get(0).z();
        if (built && base > OVERHEAD_M) {
            return Optional.empty();
        }
        MapLayer layer;
        if (!built) {
            layer = kind.equals("person") ? MapLayer.PERSON : MapLayer.LOOSE;
        } else if (base + size.get(2) <= FLAT_M) {
            layer = MapLayer.GROUND;
        } else {
            layer = mobility.equals("structure") ? MapLayer.STRUCTURE : MapLayer.FURNITURE;
        }
        String colour = entity.attributes().get("color") instanceof String word ? word + " " : "";
        return Optional.of(new ThingOutline(entity.id(), (colour + kind).replace('_', ' '), layer, size, stays, open));
    }

    private static double top(ThingOutline thing) {
        return thing.stays().get(0).z() + thing.size().get(2);
    }
}
