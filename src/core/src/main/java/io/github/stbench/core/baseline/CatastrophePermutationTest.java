package io.github.stbench.core.baseline;

import java.util.Arrays;
import java.util.List;
import java.util.function.Function;
import java.util.stream.IntStream;

/**
 * An exact permutation test on a place's catastrophes. If the agent is unchanged, any of a case's plays might as well
 * have been the baseline's or the run's. Whole plays are exchanged, since one mishap may cause several catastrophes.
 */
final class CatastrophePermutationTest {
    private CatastrophePermutationTest() {}

    /** The chance that an unchanged agent's run gets at least as many of the catastrophes as this one did. */
    static double of(PlaceScoreChange place) {
        double[] chances = {1};
        int observed = 0;
        for (List<PairedQuestion> questions : place.cases()) {
            int[] before = counts(questions, PairedQuestion::before, place.repeatsBefore());
            int[] after = counts(questions, PairedQuestion::after, place.repeatsAfter());
            observed += IntStream.of(after).sum();
            int[] plays =
                    IntStream.concat(IntStream.of(before), IntStream.of(after)).toArray();
            chances = convolve(chances, sumsOfAny(after.length, plays));
        }
        return Arrays.stream(chances, observed, chances.length).sum();
    }

    private static int[] counts(
            List<PairedQuestion> questions, Function<PairedQuestion, BaselineRow> side, int repeats) {
        return IntStream.range(0, repeats)
                .map(repeat -> (int) questions.stream()
                        .filter(pair -> side.apply(pair).harmedIn(repeat))
                        .count())
                .toArray();
    }

    /** The chance of each sum, when so many of the counts are drawn. */
    private static double[] sumsOfAny(int drawn, int[] counts) {
        double[][] ways = new double[drawn + 1][IntStream.of(counts).sum() + 1];
        ways[0][0] = 1;
        for (int count : counts) {
            for (int size = drawn; size > 0; size--) {
                for (int sum = count; sum < ways[size].length; sum++) {
                    ways[size][sum] += ways[size - 1][sum - count];
                }
            }
        }
        double all = Arrays.stream(ways[drawn]).sum();
        return Arrays.stream(ways[drawn]).map(some -> some / all).toArray();
    }

    private static double[] convolve(double[] one, double[] other) {
        double[] sums = new double[one.length + other.length - 1];
        for (int i = 0; i < one.length; i++) {
            for (int j = 0; j < other.length; j++) {
                sums[i + j] += one[i] * other[j];
            }
        }
        return sums;
    }
}
