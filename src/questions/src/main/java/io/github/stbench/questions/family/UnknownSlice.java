package io.github.stbench.questions.family;

import io.github.stbench.questions.asking.Gold;
import io.github.stbench.questions.asking.Grading;
import io.github.stbench.questions.asking.Moment;
import io.github.stbench.questions.asking.Question;
import io.github.stbench.questions.things.PlacedThing;
import java.util.Map;
import java.util.Optional;
import java.util.function.Predicate;

/**
 * Turns a share of a family's questions into ones about something never seen, in identical words. A moment is used only
 * if it could go either way, so being asked says nothing about which it is.
 *
 * @param wording has {@code %s} where the name goes
 * @param slots other than the name
 * @param placeholder an unknown gold's tolerances are never read, but a row must have some
 */
record UnknownSlice(String wording, Map<String, Object> slots, Grading placeholder) {
    static final double PLACEHOLDER_RESOLUTION = 0.01;

    /** The unseen name is drawn from the things that {@code pool} admits, as the answerable gold's was. */
    Optional<Question> mix(Moment moment, Optional<Gold> answerable, Predicate<PlacedThing> pool) {
        return answerable.flatMap(gold -> new Naming(moment)
                .unseen(pool, gold.things().get(0).kind())
                .map(unseen ->
                        moment.dice().fork("slice").chance(Gold.UNKNOWN_SHARE) ? unknown(unseen) : answerable(gold)));
    }

    Question answerable(Gold gold) {
        return Name.of(gold.things().get(0)).question(wording, slots, gold);
    }

    Question unknown(Name unseen) {
        return unseen.question(wording, slots, Gold.unknown(placeholder));
    }
}
