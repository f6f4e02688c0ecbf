package io.github.stbench.simulator.robots.amr;

import io.github.stbench.core.LowerCaseEnum;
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
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.stream.Stream;

/** The stations that one task visits, in order. It depends on the place alone, never on where things stand. */
record StationOrder(Purpose purpose, List<WorkStation> stops) {
    /** Why the robot sets out, with a subgoal's words for what it does at its stops. */
    enum Purpose implements LowerCaseEnum {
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

    /** Empty if the place lacks a kind of station that the order needs. */
    static Optional<StationOrder> draw(GeneratedPlace place, AmrTaskSizeSettings pace, SeededRandom random) {
        double roll = random.between(0, 1);
        Purpose purpose = roll < 0.35 ? Purpose.REPLENISH : roll < 0.6 ? Purpose.COLLECT : Purpose.PICK;
        return Stream.generate(() -> draw(purpose, place, random.count(1, pace.mostStops() - 1), random))
                .limit(pace.offers())
                .flatMap(Optional::stream)
                .min(Comparator.comparingDouble(
                        order -> Math.abs(order.length(StationStopPoses.gate(place.home())) - pace.lengthM())));
    }

    /** A subgoal's words for what happens at a stop. */
    String work(WorkStation stop) {
        boolean unloads = is(
                stop,
                purpose == Purpose.COLLECT ? FixedEquipmentKinds.TOTE_SHELVES : FixedEquipmentKinds.PACKING_TABLE);
        return unloads ? purpose.unloading : purpose.loading;
    }

    List<NamedRegion> regions(GeneratedPlace place) {
        return stops.stream()
                .map(stop -> place.regionAt(stop.pose().at()))
                .distinct()
                .toList();
    }

    Map<String, Object> params(GeneratedPlace place) {
        Map<String, Object> params = new TreeMap<>();
        params.put("stations", stops.stream().map(StationOrder::label).toList());
        params.put("regions", regions(place).stream().map(NamedRegion::name).toList());
        if (purpose == Purpose.PICK) {
            params.put("aisle", regions(place).get(0).id());
            params.put(
                    "faces",
                    stops.stream()
                            .filter(stop -> is(stop, FixedEquipmentKinds.RACK))
                            .map(stop -> List.of(label(stop), label(stop) + ".front"))
                            .toList());
        }
        return params;
    }

    private static Optional<StationOrder> draw(
            Purpose purpose, GeneratedPlace place, int several, SeededRandom random) {
        List<WorkStation> tables =
                some(place, FixedEquipmentKinds.PACKING_TABLE, purpose == Purpose.PICK ? 1 : several, random);
        List<WorkStation> others = purpose == Purpose.PICK
                ? facesOfOneAisle(place, several, random)
                : some(place, FixedEquipmentKinds.TOTE_SHELVES, 1, random);
        if (tables.isEmpty() || others.isEmpty()) {
            return Optional.empty();
        }
        Stream<List<WorkStation>> parts =
                purpose == Purpose.COLLECT ? Stream.of(tables, others) : Stream.of(others, tables);
        return Optional.of(new StationOrder(purpose, parts.flatMap(List::stream).toList()));
    }

    /** From the aisle's mouth inward. */
    private static List<WorkStation> facesOfOneAisle(GeneratedPlace place, int count, SeededRandom random) {
        List<WorkStation> faces =
                some(place, FixedEquipmentKinds.RACK, place.stations().size(), random);
        return faces.stream()
                .filter(face -> place.regionAt(face.pose().at())
                        .equals(place.regionAt(faces.get(0).pose().at())))
                .limit(count)
                .sorted(Comparator.comparingDouble(
                        face -> face.pose().at().dot(face.pose().forward())))
                .toList();
    }

    private static List<WorkStation> some(GeneratedPlace place, SimulatedKind kind, int count, SeededRandom random) {
        return random.shuffled(place.stations()).stream()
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
