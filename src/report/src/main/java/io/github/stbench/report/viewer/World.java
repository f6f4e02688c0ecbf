package io.github.stbench.report.viewer;

import static java.util.Comparator.comparing;

import com.fasterxml.jackson.annotation.JsonFormat;
import io.github.stbench.Vector3;
import io.github.stbench.core.Word;
import io.github.stbench.core.dataset.Case;
import io.github.stbench.core.json.Fields;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;

/** The place from above, while one case lasts. It comes from the {@code world} of the shift's timeline. */
record World(List<Region> regions, List<Thing> things) {
    /** Ceilings, lamps and lintels start above this, and would hide what is under them. */
    private static final double OVERHEAD_M = 1.9;

    /** Floors, roads and paint. */
    private static final double FLAT_M = 0.2;

    record Region(String name, List<Xy> corners) {}

    enum Layer implements Word {
        GROUND,
        FURNITURE,
        STRUCTURE,
        LOOSE,
        PERSON
    }

    /** @param size along its own forward, left and up */
    record Thing(String id, String name, Layer layer, List<Double> size, List<Stay> stays) {
        Optional<Vector3> middleAt(int step) {
            return stays.stream()
                    .filter(stay -> stay.from() <= step && step < stay.to())
                    .findFirst()
                    .map(stay -> new Vector3(stay.x(), stay.y(), stay.z() + size.get(2) / 2));
        }
    }

    /** Where a thing is, from one step up to but without another. */
    @JsonFormat(shape = JsonFormat.Shape.ARRAY)
    record Stay(int from, int to, double x, double y, double z, double yawDeg) {}

    static World of(Case source) {
        List<Double> times = source.timeline()
                .times()
                .subList(source.window().k0(), source.window().k1());
        Optional<Fields> world = source.timeline().world();
        Map<String, List<Stay>> stays = new HashMap<>();
        list(world, "placements")
                .forEach(placement -> stay(placement, times)
                        .ifPresent(stay -> stays.computeIfAbsent(
                                        placement.get("entity").text(), id -> new ArrayList<>())
                                .add(stay)));
        return new World(
                list(world, "regions").map(World::region).toList(),
                list(world, "entities")
                        .flatMap(entity ->
                                thing(
                                        entity,
                                        stays.getOrDefault(entity.get("id").text(), List.of()))
                                        .stream())
                        .sorted(comparing(Thing::layer).thenComparingDouble(World::top))
                        .toList());
    }

    Optional<Thing> thing(String id) {
        return things.stream().filter(thing -> thing.id().equals(id)).findFirst();
    }

    private static Stream<Fields> list(Optional<Fields> world, String key) {
        return world.flatMap(known -> known.find(key)).stream().flatMap(rows -> rows.list().stream());
    }

    private static Region region(Fields region) {
        return new Region(
                region.find("kind").orElse(region.get("id")).text().replace('_', ' '),
                region.get("polygon").list().stream().map(Xy::read).toList());
    }

    private static Optional<Stay> stay(Fields placement, List<Double> times) {
        int from = firstStepFrom(placement.get("t0").number(), times);
        int to = placement
                .find("t1")
                .map(end -> firstStepFrom(end.number(), times))
                .orElse(times.size());
        if (from >= to) {
            return Optional.empty();
        }
        double[] at = placement.get("pos").numbers(3);
        double[] q = placement.get("rot").numbers(4);
        double yaw = Math.atan2(2 * (q[0] * q[3] + q[1] * q[2]), 1 - 2 * (q[2] * q[2] + q[3] * q[3]));
        return Optional.of(
                new Stay(from, to, Xy.round(at[0]), Xy.round(at[1]), Xy.round(at[2]), Xy.round(Math.toDegrees(yaw))));
    }

    private static int firstStepFrom(double time, List<Double> times) {
        int found = Collections.binarySearch(times, time);
        return found >= 0 ? found : -found - 1;
    }

    private static Optional<Thing> thing(Fields entity, List<Stay> stays) {
        if (stays.isEmpty()) {
            return Optional.empty();
        }
        List<Double> size =
                Arrays.stream(entity.get("size").numbers(3)).mapToObj(Xy::round).toList();
        String kind = entity.get("kind").text();
        String mobility = entity.get("mobility").text();
        boolean built = mobility.equals("structure") || mobility.equals("fixed");
        double base = stays.get(0).z();
        if (built && base > OVERHEAD_M) {
            return Optional.empty();
        }
        Layer layer;
        if (!built) {
            layer = kind.equals("person") ? Layer.PERSON : Layer.LOOSE;
        } else if (base + size.get(2) <= FLAT_M) {
            layer = Layer.GROUND;
        } else {
            layer = mobility.equals("structure") ? Layer.STRUCTURE : Layer.FURNITURE;
        }
        String colour = entity.find("attributes")
                .flatMap(known -> known.find("color"))
                .map(word -> word.text() + " ")
                .orElse("");
        return Optional.of(new Thing(entity.get("id").text(), (colour + kind).replace('_', ' '), layer, size, stays));
    }

    private static double top(Thing thing) {
        return thing.stays().get(0).z() + thing.size().get(2);
    }
}
