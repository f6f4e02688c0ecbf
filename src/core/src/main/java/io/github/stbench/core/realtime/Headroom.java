package io.github.stbench.core.realtime;

import io.github.stbench.core.Text;
import io.github.stbench.core.json.Xy;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.ToDoubleFunction;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * How an agent's score falls as the robot's computer gets slower.
 *
 * @param places by layout
 */
public record Headroom(Map<String, PlaceHeadroom> places) {
    /** The share of the lead whose loss ends the headroom. */
    private static final double TOLERATED = 0.1;

    /**
     * One place's curve.
     *
     * @param waiting its headline when the robot waits
     * @param floor that of always saying unknown
     * @param scores its headline at each slowdown, the least first
     */
    public record PlaceHeadroom(double waiting, double floor, List<Xy> scores) {
        public boolean hasLead() {
            return waiting > floor;
        }

        public double leadLost(double score) {
            return (waiting - score) / (waiting - floor);
        }

        /** The slowdown at which a tenth of the lead is first lost, between two measured ones on a logarithmic scale. */
        public String text() {
            int first = IntStream.range(0, scores.size())
                    .filter(i -> leadLost(scores.get(i).y()) > TOLERATED)
                    .findFirst()
                    .orElse(-1);
            if (!hasLead()) {
                return "no lead to lose";
            }
            if (first < 0) {
                return "over " + Text.fixed(scores.get(scores.size() - 1).x(), 0) + " times slower";
            }
            if (first == 0) {
                return "none: a tenth of the lead is lost on this computer";
            }
            Xy kept = scores.get(first - 1);
            Xy lost = scores.get(first);
            double between = (TOLERATED - leadLost(kept.y())) / (leadLost(lost.y()) - leadLost(kept.y()));
            double slowdown = kept.x() * Math.pow(lost.x() / kept.x(), between);
            return "about " + Text.fixed(slowdown, slowdown < 10 ? 1 : 0) + " times slower";
        }

        PlaceHeadroom plus(double slowdown, double score) {
            return new PlaceHeadroom(
                    waiting,
                    floor,
                    Stream.concat(scores.stream(), Stream.of(new Xy(slowdown, score)))
                            .toList());
        }
    }

    /** With one more run's headlines, by layout. */
    public Headroom plus(double slowdown, ToDoubleFunction<String> headline) {
        Map<String, PlaceHeadroom> longer = new TreeMap<>();
        places.forEach((layout, place) -> longer.put(layout, place.plus(slowdown, headline.applyAsDouble(layout))));
        return new Headroom(longer);
    }

    /** Whether the curve has gone well past the headroom in every place. */
    public boolean hasFallen() {
        return places.values().stream()
                .allMatch(place -> !place.scores.isEmpty()
                        && (!place.hasLead()
                                || place.leadLost(place.scores
                                                .get(place.scores.size() - 1)
                                                .y())
                                        > 3 * TOLERATED));
    }
}
