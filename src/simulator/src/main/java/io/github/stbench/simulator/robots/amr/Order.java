package io.github.stbench.simulator.robots.amr;

import io.github.stbench.questions.chance.Dice;
import io.github.stbench.questions.geometry.Vec2;
import io.github.stbench.simulator.places.Kind;
import io.github.stbench.simulator.places.Region;
import io.github.stbench.simulator.places.Site;
import io.github.stbench.simulator.places.Station;
import io.github.stbench.simulator.places.warehouse.Docking;
import io.github.stbench.simulator.places.warehouse.Equipment;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.stream.Stream;

/** The stations that one task visits, in order. It depends on the site alone, never on where things stand. */
record Order(Purpose purpose, List<Station> stops) {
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
    static Optional<Order> draw(Site site, Pace pace, Dice dice) {
        double roll = dice.between(0, 1);
        Purpose purpose = roll < 0.35 ? Purpose.REPLENISH : roll < 0.6 ? Purpose.COLLECT : Purpose.PICK;
        return Stream.generate(() -> draw(purpose, site, dice.count(1, pace.mostStops() - 1), dice))
                .limit(pace.offers())
                .flatMap(Optional::stream)
                .min(Comparator.comparingDouble(
                        order -> Math.abs(order.length(Docking.gate(site.home())) - pace.lengthM())));
    }

    String kind() {
        return purpose.name().toLowerCase(Locale.ROOT);
    }

    /** What happens at a stop. */
    String work(Station stop) {
        boolean unloads = is(stop, purpose == Purpose.COLLECT ? Equipment.TOTE_SHELVES : Equipment.PACKING_TABLE);
        return unloads ? purpose.unloading : purpose.loading;
    }

    List<Region> regions(Site site) {
        return stops.stream()
                .map(stop -> site.regionAt(stop.pose().at()))
                .distinct()
                .toList();
    }

    Map<String, Object> params(Site site) {
        Map<String, Object> params = new TreeMap<>();
        params.put("stations", stops.stream().map(Order::label).toList());
        params.put("regions", regions(site).stream().map(Region::name).toList());
        if (purpose == Purpose.PICK) {
            params.put("aisle", regions(site).get(0).id());
            params.put(
                    "faces",
                    stops.stream()
                            .filter(stop -> is(stop, Equipment.RACK))
                            .map(stop -> List.of(label(stop), label(stop) + ".front"))
                            .toList());
        }
        return params;
    }

    private static Optional<Order> draw(Purpose purpose, Site site, int several, Dice dice) {
        List<Station> tables = some(site, Equipment.PACKING_TABLE, purpose == Purpose.PICK ? 1 : several, dice);
        List<Station> others = purpose == Purpose.PICK
                ? facesOfOneAisle(site, several, dice)
                : some(site, Equipment.TOTE_SHELVES, 1, dice);
        if (tables.isEmpty() || others.isEmpty()) {
            return Optional.empty();
        }
        Stream<List<Station>> parts =
                purpose == Purpose.COLLECT ? Stream.of(tables, others) : Stream.of(others, tables);
        return Optional.of(new Order(purpose, parts.flatMap(List::stream).toList()));
    }

    /** From the aisle's mouth inward. */
    private static List<Station> facesOfOneAisle(Site site, int count, Dice dice) {
        List<Station> faces = some(site, Equipment.RACK, site.stations().size(), dice);
        return faces.stream()
                .filter(face -> site.regionAt(face.pose().at())
                        .equals(site.regionAt(faces.get(0).pose().at())))
                .limit(count)
                .sorted(Comparator.comparingDouble(
                        face -> face.pose().at().dot(face.pose().forward())))
                .toList();
    }

    private static List<Station> some(Site site, Kind kind, int count, Dice dice) {
        return dice.shuffled(site.stations()).stream()
                .filter(station -> is(station, kind))
                .limit(count)
                .toList();
    }

    /** Of the round trip from gate to gate, as the crow flies. */
    private double length(Vec2 home) {
        double length = 0;
        Vec2 here = home;
        for (Station stop : stops) {
            length += here.distance(Docking.gate(stop));
            here = Docking.gate(stop);
        }
        return length + here.distance(home);
    }

    private static boolean is(Station station, Kind kind) {
        return station.piece().entity().kind().equals(kind);
    }

    private static String label(Station station) {
        return station.piece().entity().label();
    }
}
