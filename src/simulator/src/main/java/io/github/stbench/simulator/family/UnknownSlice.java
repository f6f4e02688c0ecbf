package io.github.stbench.simulator.family;

import io.github.stbench.simulator.question.Gold;
import io.github.stbench.simulator.question.Grading;
import io.github.stbench.simulator.question.Moment;
import io.github.stbench.simulator.question.Question;
import io.github.stbench.simulator.world.Kind;
import java.util.Optional;
import java.util.function.Predicate;

/**
 * Turns a share of a family's questions into ones about something never seen, in identical words. A moment is used only
 * if it could go either way, so being asked says nothing about which it is.
 */
final class UnknownSlice {
    /** An unknown gold's tolerances are never read, but a row must have some. */
    static final double PLACEHOLDER_RESOLUTION = 0.01;

    private static final double SHARE = 0.2;

    private UnknownSlice() {}

    static Optional<Question> mix(
            Moment moment, Optional<Question> answerable, Predicate<Kind> kinds, String wording, Grading grading) {
        return answerable.flatMap(known -> new Naming(moment)
                .unseen(kinds)
                .map(unseen -> moment.dice().fork("slice").chance(SHARE)
                        ? unseen.question(wording, Gold.unknown(grading))
                        : known));
    }
}
