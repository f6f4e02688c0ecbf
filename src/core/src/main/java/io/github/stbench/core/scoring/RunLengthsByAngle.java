package io.github.stbench.core.scoring;

import io.github.stbench.Answer;
import java.util.List;
import java.util.OptionalDouble;

/**
 * What each heading would achieve, in metres.
 *
 * @param entries entry i is for {@code i * stepDeg} degrees to the left; empty where the way is unseen or blocked
 */
record RunLengthsByAngle(List<OptionalDouble> entries, int stepDeg) {

    OptionalDouble at(Answer.Heading heading) {
        // Math.round would round the largest double under a half differently.
        int nearest = (int) Math.floor(heading.degLeft() / stepDeg + 0.5);
        return entries.get(Math.floorMod(nearest, entries.size()));
    }

    double best() {
        return entries.stream().flatMapToDouble(OptionalDouble::stream).max().orElseThrow();
    }
}
