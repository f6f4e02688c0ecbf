package io.github.stbench.questions.mapping;

import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.function.IntFunction;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * The metres that a turn in place would gain, for each heading.
 *
 * @param values one for each whole degree to the left; empty where too little has been seen to say
 */
public record FreeDistanceByHeading(List<Optional<Double>> values) {
    private static final int DEGREES = 360;

    public static FreeDistanceByHeading of(IntFunction<Optional<Double>> valueAt) {
        return new FreeDistanceByHeading(
                IntStream.range(0, DEGREES).mapToObj(valueAt).toList());
    }

    public Optional<Double> at(int degreesLeft) {
        return values.get(Math.floorMod(degreesLeft, DEGREES));
    }

    public Optional<Double> best() {
        return values.stream().flatMap(Optional::stream).max(Comparator.naturalOrder());
    }

    /** The least turn, left before right, that gives up no more than {@code slack} of the best. */
    public Optional<Integer> bestTurn(double slack) {
        return turnsWithin(slack).findFirst();
    }

    /** All such turns, the least first. */
    public Stream<Integer> turnsWithin(double slack) {
        double best = best().orElse(0.0);
        return turns().filter(
                        turn -> at(turn).filter(value -> value >= best - slack).isPresent());
    }

    /** Every whole turn: 0, 1, -1, 2, -2 and so on. */
    public static Stream<Integer> turns() {
        return IntStream.range(0, DEGREES).mapToObj(i -> i % 2 == 1 ? (i + 1) / 2 : -i / 2);
    }
}
