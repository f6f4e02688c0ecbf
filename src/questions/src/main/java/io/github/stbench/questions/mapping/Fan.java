package io.github.stbench.questions.mapping;

import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.function.IntFunction;
import java.util.stream.IntStream;

/**
 * What a turn in place would be worth, in metres.
 *
 * @param values one for each whole degree to the left; empty where too little has been seen to say
 */
public record Fan(List<Optional<Double>> values) {
    private static final int DEGREES = 360;

    public static Fan of(IntFunction<Optional<Double>> valueAt) {
        return new Fan(IntStream.range(0, DEGREES).mapToObj(valueAt).toList());
    }

    public Optional<Double> at(int degreesLeft) {
        return values.get(Math.floorMod(degreesLeft, DEGREES));
    }

    public Optional<Double> best() {
        return values.stream().flatMap(Optional::stream).max(Comparator.naturalOrder());
    }

    /** The least turn, left before right, that gives up no more than {@code slack} of the best. */
    public Optional<Integer> bestTurn(double slack) {
        return best().flatMap(best -> IntStream.rangeClosed(0, DEGREES / 2)
                .flatMap(turn -> IntStream.of(turn, -turn))
                .boxed()
                .filter(turn -> at(turn).filter(value -> value >= best - slack).isPresent())
                .findFirst());
    }
}
