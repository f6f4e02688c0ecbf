package io.github.stbench.questions.family;

import io.github.stbench.Answer;
import io.github.stbench.core.json.Decimals;
import io.github.stbench.questions.asking.ComputedGold;
import io.github.stbench.questions.asking.GoldToleranceSpec;
import io.github.stbench.questions.asking.RobotTolerances;
import io.github.stbench.questions.geometry.Vec2;
import io.github.stbench.questions.things.PlacedThing;
import io.github.stbench.questions.visibility.FrameViewpoint;
import io.github.stbench.questions.visibility.Sighting;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.stream.Stream;

/**
 * The answer to a question that asks for a list of places.
 *
 * @param items the sightings that place the things to be listed
 * @param excused things that it is neither right nor wrong to list
 */
record PositionListGold(List<Sighting> items, List<PlacedThing> excused) {
    private static final Comparator<Vec2> BY_X_THEN_Y =
            Comparator.comparingDouble(Vec2::x).thenComparingDouble(Vec2::y);

    PositionListGold {
        items = items.stream()
                .sorted(Comparator.comparing(PositionListGold::middle, BY_X_THEN_Y))
                .toList();
    }

    static Optional<String> answerClass(ComputedGold gold) {
        return Optional.of(gold.answer().equals(answer(Stream.empty())) ? "empty" : "items");
    }

    static Answer answer(Stream<Vec2> places) {
        return Answer.positions(places.map(Vec2::toPoint).toList());
    }

    /** As the gold holds it. */
    static Vec2 middle(Sighting item) {
        return rounded(item.thing().middle());
    }

    static double excusedRadius(PlacedThing thing, RobotTolerances tolerances) {
        return Decimals.round(tolerances.matchRadius() + RobotTolerances.widening(thing.entity()), 4);
    }

    GoldToleranceSpec grading(RobotTolerances tolerances) {
        double widening = items.stream()
                .mapToDouble(item -> RobotTolerances.widening(item.entity()))
                .max()
                .orElse(0);
        return GoldToleranceSpec.list(
                tolerances.matchRadius() + widening,
                items.stream().map(item -> item.pixelError(middle(item))).toList(),
                excused.stream()
                        .map(thing ->
                                new GoldToleranceSpec.Circle(rounded(thing.middle()), excusedRadius(thing, tolerances)))
                        .distinct()
                        .sorted(Comparator.comparing(GoldToleranceSpec.Circle::centre, BY_X_THEN_Y))
                        .toList());
    }

    /** An empty list rests on {@code ifEmpty}, the frames that showed there to be nothing. */
    ComputedGold gold(GoldToleranceSpec grading, List<FrameViewpoint> ifEmpty) {
        List<Sighting> oldestFirst = items.stream()
                .sorted(Comparator.comparingInt(item -> item.from().k()))
                .toList();
        return new ComputedGold(
                answer(items.stream().map(PositionListGold::middle)),
                grading,
                items.isEmpty()
                        ? ifEmpty
                        : oldestFirst.stream().map(Sighting::from).toList(),
                oldestFirst.stream().map(Sighting::entity).toList(),
                OptionalDouble.empty());
    }

    private static Vec2 rounded(Vec2 point) {
        return new Vec2(Decimals.round(point.x(), 4), Decimals.round(point.y(), 4));
    }
}
