package io.github.stbench.core.scoring;

import static io.github.stbench.core.scoring.ErrorCreditCurve.EPS;

import io.github.stbench.Answer;
import io.github.stbench.Point;
import java.util.List;
import java.util.function.ToDoubleFunction;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * A list of places: the credit of the best one-to-one pairing, diluted by the places that pair with nothing.
 *
 * @param dontCare circles in which a listed place is excused: it may earn credit but never costs any
 */
record ListCredit(List<ListedPlace> items, List<ExcusedCircle> dontCare, double falseWeight)
        implements CreditRule<Answer.Positions> {

    /** A thing to list. Its curve's need is the match radius. */
    record ListedPlace(Point place, ErrorCreditCurve curve) {
        double credit(Point said) {
            return said.distanceTo(place) <= CreditConstants.PAIRING_RADII * curve.need() + EPS
                    ? quarters(said).credit()
                    : 0;
        }

        CreditComponents quarters(Point said) {
            return curve.judgePlace(said.distanceTo(place)).quarters();
        }
    }

    record ExcusedCircle(Point centre, double radius) {
        boolean contains(Point place) {
            return place.distanceTo(centre) <= radius + EPS;
        }
    }

    /** The quarters of each round's pairs, and how many places are left that count against the answer. */
    private record Match(
            List<CreditComponents> plain,
            List<CreditComponents> excused,
            int invented,
            List<CreditBreakdown.PlacePair> pairs) {}

    /** Not the mean of the explained quarters, which may differ in the last bit. */
    @Override
    public double of(Answer.Positions answer) {
        return share(match(answer), CreditComponents::credit);
    }

    @Override
    public CreditBreakdown explain(Answer.Positions answer) {
        Match match = match(answer);
        CreditComponents quarters = new CreditComponents(
                share(match, CreditComponents::direction),
                share(match, CreditComponents::thing),
                share(match, CreditComponents::amount),
                share(match, CreditComponents::precision));
        return new CreditBreakdown.Listing(
                quarters,
                items.size(),
                match.pairs(),
                match.invented(),
                items.isEmpty() ? 0 : items.get(0).curve().need());
    }

    private Match match(Answer.Positions answer) {
        List<Point> plain =
                answer.places().stream().filter(place -> !isExcused(place)).toList();
        List<Point> excused = answer.places().stream().filter(this::isExcused).toList();

        // Excused places get what is left over, so that one can never push a plain place out of its pair.
        List<HungarianMatcher.Pairing> first = pair(plain, items);
        List<ListedPlace> leftOver = IntStream.range(0, items.size())
                .filter(i -> first.stream().noneMatch(pair -> pair.item() == i))
                .mapToObj(items::get)
                .toList();
        List<HungarianMatcher.Pairing> second = pair(excused, leftOver);
        return new Match(
                quarters(first, plain, items),
                quarters(second, excused, leftOver),
                plain.size() - first.size(),
                Stream.concat(placesOf(first, plain, items), placesOf(second, excused, leftOver))
                        .toList());
    }

    private static Stream<CreditBreakdown.PlacePair> placesOf(
            List<HungarianMatcher.Pairing> pairs, List<Point> places, List<ListedPlace> items) {
        return pairs.stream()
                .map(pair -> new CreditBreakdown.PlacePair(
                        places.get(pair.place()), items.get(pair.item()).place()));
    }

    private double share(Match match, ToDoubleFunction<CreditComponents> part) {
        double earned = match.plain().stream().mapToDouble(part).sum()
                + match.excused().stream().mapToDouble(part).sum();
        double dilution = falseWeight * match.invented();
        return items.isEmpty() ? 1 / (1 + dilution) : earned / (items.size() + dilution);
    }

    private boolean isExcused(Point place) {
        return dontCare.stream().anyMatch(circle -> circle.contains(place));
    }

    private static List<HungarianMatcher.Pairing> pair(List<Point> places, List<ListedPlace> items) {
        return HungarianMatcher.best(
                places.size(), items.size(), (place, item) -> items.get(item).credit(places.get(place)));
    }

    private static List<CreditComponents> quarters(
            List<HungarianMatcher.Pairing> pairs, List<Point> places, List<ListedPlace> items) {
        return pairs.stream()
                .map(pair -> items.get(pair.item()).quarters(places.get(pair.place())))
                .toList();
    }
}
