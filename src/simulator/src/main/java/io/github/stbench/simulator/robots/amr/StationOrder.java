package io.github.stbench.simulator.robots.amr;

import io.github.stbench.questions.geometry.Vec2;
import io.github.stbench.questions.random.SeededRandom;
import io.github.stbench.simulator.places.GeneratedPlace;
import io.github.stbench.simulator.places.NamedRegion;
import io.github.stbench.simulator.places.SimulatedKind;
import io.github.stbench.simulator.places.WorkStation;
import io.github.stbench.simulator.places.warehouse.FixedEquipmentKinds;
import io.github.stbench.simulator.places.warehouse.StationStopPoses;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.stream.Stream;

/** The stations that one task visits, in order. It depends on the site alone, never on where things stand. */
record StationOrder(Purpose purpose, List<WorkStation> stops) {
    /** Why the robot sets out, with a subgoal's words for what it does at its stops. */
    enum Purpose {
        REPLENISH("loading full totes", "unloading full totes"),
        COLLECT("loading empty totes", "unloading empty totes"),
        PICK("taking on picked goods", "handing over the picks");

        private final String loading;
        private final String unloading;

        Purpose(String loading, String unloading) {
            this.loading = loading;
            this.unloading = unloading;
        }
    }

    /** Empty if the site lacks a kind of station that the order needs. */
    static Optional<StationOrder> draw(GeneratedPlace site, AmrTaskLength pace, SeededRandom random) {
        double roll = random.between(0, 1);
        Purpose purpose = roll < 0.35 ? Purpose.REPLENISH : roll < 0.6 ? Purpose.COLLECT : Purpose.PICK;
        return Stream.generate(() -> draw(purpose, site, random.count(1, pace.mostStops() - 1), random))
                .limit(pace.offers())
                .flatMap(Optional::stream)
                .min(Comparator.comparingDouble(
                        order -> Math.abs(order.length(StationStopPoses.gate(site.home())) - pace.lengthM())));
    }

    String kind() {
        return purpose.name().toLowerCase(Locale.ROOT);
    }

    /** What happens at a stop. */
    String work(WorkStation stop) {
        boolean unloads = is(
                stop,
                purpose == Purpose.COLLECT ? FixedEquipmentKinds.TOTE_SHELVES : FixedEquipmentKinds.PACKING_TABLE);
        return unloads ? purpose.unloading : purpose.loading;
    }

    List<NamedRegion> regions(GeneratedPlace site) {
        return stops.stream()
                .map(stop -> site.regionAt(stop.pose().at()))
                .distinct()
                .toList();
    }

    Map<String, Object> params(GeneratedPlace site) {
        Map<String, Object> params = new TreeMap<>();
        params.put("stations", stops.stream().map(StationOrder::label).toList());
        params.put("regions", regions(site).stream().map(NamedRegion::name).toList());
        if (purpose == Purpose.PICK) {
            params.put("aisle", regions(site).get(0).id());
            params.put(
                    "faces",
                    stops.stream()
                            .filter(stop -> is(stop, FixedEquipmentKinds.RACK))
                            .map(stop -> List.of(label(stop), label(stop) + ".front"))
                            .toList());
        }
        return params;
    }

    private static Optional<StationOrder> draw(Purpose purpose, GeneratedPlace site, int several, SeededRandom random) {
        List<WorkStation> tables =
                some(site, FixedEquipmentKinds.PACKING_TABLE, purpose == Purpose.PICK ? 1 : several, random);
        List<WorkStation> others = purpose == Purpose.PICK
                ? facesOfOneAisle(site, several, random)
                : some(site, FixedEquipmentKinds.TOTE_SHELVES, 1, random);
        if (tables.isEmpty() || others.isEmpty()) {
            return Optional.empty();
        }
        Stream<List<WorkStation>> parts =
                purpose == Purpose.COLLECT ? Stream.of(tables, others) : Stream.of(others, tables);
        return Optional.of(new StationOrder(purpose, parts.flatMap(List::stream).toList()));
    }

    /** From the aisle's mouth inward. */
    private static List<WorkStation> facesOfOneAisle(GeneratedPlace site, int count, SeededRandom random) {
        List<WorkStation> faces =
                some(site, FixedEquipmentKinds.RACK, site.stations().size(), random);
        return faces.stream()
                .filter(face -> site.regionAt(face.pose().at())
                        .equals(site.regionAt(faces.get(0).pose().at())))
                .limit(count)
                .sorted(Comparator.comparingDouble(
                        face -> face.pose().at().dot(face.pose().forward())))
                .toList();
    }

    private static List<WorkStation> some(GeneratedPlace site, SimulatedKind kind, int count, SeededRandom random) {
        return random.shuffled(site.stations()).stream()
                .filter(station -> is(station, kind))
                .limit(count)
                .toList();
    }

    /** Of the round trip from gate to gate, as the crow flies. */
    private double length(Vec2 home) {
        double length = 0;
        Vec2 here = home;
        for (WorkStation stop : stops) {
            length += here.distance(StationStopPoses.gate(stop));
            here = StationStopPoses.gate(stop);
        }
        return length + here.distance(home);
    }

    private static boolean is(WorkStation station, SimulatedKind kind) {
        return station.piece().entity().kind().equals(kind);
    }

    private static String label(WorkStation station) {
        return station.piece().entity().label();
    }
}
