package io.github.stbench.core.scoring;

import static io.github.stbench.core.scoring.Kernel.EPS;

import io.github.stbench.Answer;
import io.github.stbench.Point;
import java.util.List;
import java.util.function.ToDoubleFunction;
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
            return said.distanceTo(place) <= Rules.PAIRING_RADII * kernel.need() + EPS
                    ? quarters(said).credit()
                    : 0;
        }

        Quarters quarters(Point said) {
            return kernel.judgePlace(said.distanceTo(place)).quarters();
        }
    }

    record Circle(Point centre, double radius) {
        boolean contains(Point place) {
            return place.distanceTo(centre) <= radius + EPS;
        }
    }

    /** The quarters of each round's pairs, and how many places are left that count against the answer. */
    private record Match(List<Quarters> plain, List<Quarters> excused, int invented) {}

    /** Not the mean of the explained quarters, which may differ in the last bit. */
    @Override
    public double of(Answer.Positions answer) {
        return share(match(answer), Quarters::credit);
    }

    @Override
    public Breakdown explain(Answer.Positions answer) {
        Match match = match(answer);
        Quarters quarters = new Quarters(
                share(match, Quarters::direction),
                share(match, Quarters::thing),
                share(match, Quarters::amount),
                share(match, Quarters::precision));
        return new Breakdown.Listing(
                quarters, items.size(), match.plain().size() + match.excused().size(), match.invented());
    }

    private Match match(Answer.Positions answer) {
        List<Point> plain =
                answer.places().stream().filter(place -> !isExcused(place)).toList();
        List<Point> excused = answer.places().stream().filter(this::isExcused).toList();

        // Excused places get what is left over, so that one can never push a plain place out of its pair.
        List<Pairing.Pair> first = pair(plain, items);
        List<Item> leftOver = IntStream.range(0, items.size())
                .filter(i -> first.stream().noneMatch(pair -> pair.item() == i))
                .mapToObj(items::get)
                .toList();
        return new Match(
                quarters(first, plain, items),
                quarters(pair(excused, leftOver), excused, leftOver),
                plain.size() - first.size());
    }

    private double share(Match match, ToDoubleFunction<Quarters> part) {
        double earned = match.plain().stream().mapToDouble(part).sum()
                + match.excused().stream().mapToDouble(part).sum();
        double dilution = falseWeight * match.invented();
        return items.isEmpty() ? 1 / (1 + dilution) : earned / (items.size() + dilution);
    }

    private boolean isExcused(Point place) {
        return dontCare.stream().anyMatch(circle -> circle.contains(place));
    }

    private static List<Pairing.Pair> pair(List<Point> places, List<Item> items) {
        return Pairing.best(
                places.size(), items.size(), (place, item) -> items.get(item).credit(places.get(place)));
    }

    private static List<Quarters> quarters(List<Pairing.Pair> pairs, List<Point> places, List<Item> items) {
        return pairs.stream()
                .map(pair -> items.get(pair.item()).quarters(places.get(pair.place())))
                .toList();
    }
}
