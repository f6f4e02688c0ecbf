package io.github.stbench.core.scoring;

import static io.github.stbench.core.scoring.Kernel.EPS;

import io.github.stbench.Answer;
import io.github.stbench.Point;
import java.util.List;
import java.util.stream.IntStream;

/**
 * A list of places: the credit of the best one-to-one pairing, diluted by the places that pair with nothing.
 *
 * @param dontCare circles in which a listed place is excused: it may earn credit but never costs any
 */
record ListCredit(List<Item> items, List<Circle> dontCare, double falseWeight) implements Credit<Answer.Positions> {

    /** A thing to list. Its kernel's need is the match radius. */
    record Item(Point place, Kernel kernel) {
        double credit(Point said) {
            double distance = said.distanceTo(place);
            return distance <= 4 * kernel.need() + EPS ? kernel.placeCredit(distance) : 0;
        }
    }

    record Circle(Point centre, double radius) {
        boolean contains(Point place) {
            return place.distanceTo(centre) <= radius + EPS;
        }
    }

    @Override
    public double of(Answer.Positions answer) {
        List<Point> plain =
                answer.places().stream().filter(place -> !isExcused(place)).toList();
        List<Point> excused = answer.places().stream().filter(this::isExcused).toList();

        // Excused places get what is left over, so that one can never push a plain place out of its pair.
        List<Pairing.Pair> first = pair(plain, items);
        List<Item> leftOver = IntStream.range(0, items.size())
                .filter(i -> first.stream().noneMatch(pair -> pair.item() == i))
                .mapToObj(items::get)
                .toList();
        double earned = total(first) + total(pair(excused, leftOver));
        double dilution = falseWeight * (plain.size() - first.size());
        return items.isEmpty() ? 1 / (1 + dilution) : earned / (items.size() + dilution);
    }

    private boolean isExcused(Point place) {
        return dontCare.stream().anyMatch(circle -> circle.contains(place));
    }

    private static List<Pairing.Pair> pair(List<Point> places, List<Item> items) {
        return Pairing.best(
                places.size(), items.size(), (place, item) -> items.get(item).credit(places.get(place)));
    }

    private static double total(List<Pairing.Pair> pairs) {
        return pairs.stream().mapToDouble(Pairing.Pair::credit).sum();
    }
}
