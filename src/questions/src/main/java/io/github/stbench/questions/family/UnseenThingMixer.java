package io.github.stbench.questions.family;

import io.github.stbench.questions.asking.AskingMoment;
import io.github.stbench.questions.asking.ComputedGold;
import io.github.stbench.questions.asking.GoldToleranceSpec;
import io.github.stbench.questions.asking.QuestionWithGold;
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
record UnseenThingMixer(String wording, Map<String, Object> slots, GoldToleranceSpec placeholder) {
    static final double PLACEHOLDER_RESOLUTION = 0.01;

    /** The unseen name is drawn from the things that {@code pool} admits, as the answerable gold's was. */
    Optional<QuestionWithGold> mix(
            AskingMoment moment, Optional<ComputedGold> answerable, Predicate<PlacedThing> pool) {
        return answerable.flatMap(gold -> new NameFairnessScreens(moment)
                .unseen(pool, gold.things().get(0).kind())
                .map(unseen -> moment.random().fork("slice").chance(ComputedGold.UNKNOWN_SHARE)
                        ? unknown(unseen)
                        : answerable(gold)));
    }

    QuestionWithGold answerable(ComputedGold gold) {
        return NamedSubject.of(gold.things().get(0)).question(wording, slots, gold);
    }

    QuestionWithGold unknown(NamedSubject unseen) {
        return unseen.question(wording, slots, ComputedGold.unknown(placeholder));
    }
}
