package io.github.stbench.questions.family;

import io.github.stbench.Answer;
import io.github.stbench.AnswerType;
import io.github.stbench.questions.asking.AskingMoment;
import io.github.stbench.questions.asking.ComputedGold;
import io.github.stbench.questions.asking.GoldToleranceSpec;
import io.github.stbench.questions.asking.QuestionFamily;
import io.github.stbench.questions.asking.QuestionWithGold;
import io.github.stbench.questions.asking.RobotTolerances;
import io.github.stbench.questions.reader.DetectedThing;
import io.github.stbench.questions.reader.QuestionSlots;
import io.github.stbench.questions.reader.ReaderMemory;
import io.github.stbench.questions.things.IdentifiedThing;
import io.github.stbench.questions.things.PlacedThing;
import io.github.stbench.questions.visibility.ObservedFrames;
import io.github.stbench.questions.visibility.Sighting;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Predicate;

/** Where, from here, is a thing that has left the picture? */
public record RememberedThingOffsetFamily(AllowedThingPlacement height) implements QuestionFamily {
    private static final String WORDING =
            "Where is the nearest point of the %s you saw earlier, if it is still where you last saw it?"
                    + NearestPointGold.FORMAT + QuestionPhrases.IF_UNSEEN;

    @Override
    public String name() {
        return "ego_mem";
    }

    @Override
    public AnswerType answerType() {
        return AnswerType.OFFSET;
    }

    @Override
    public Optional<QuestionWithGold> ask(AskingMoment moment) {
        RobotTolerances tolerances = moment.tolerances();
        Predicate<PlacedThing> pool = thing -> height.admits(thing.bottom(), tolerances);
        Optional<ComputedGold> answerable = new NameFairnessScreens(moment)
                .remembered()
                .filter(last -> pool.test(last.thing()))
                .flatMap(last -> gold(last, moment).stream())
                .findFirst();
        return variants(tolerances).mix(moment, answerable, pool);
    }

    /** Of a thing's last recognition; empty if a reader could not place it. */
    public static Optional<QuestionWithGold> about(Sighting last, AskingMoment moment) {
        return gold(last, moment).map(variants(moment.tolerances())::answerable);
    }

    public static QuestionWithGold aboutUnseen(IdentifiedThing thing, RobotTolerances tolerances) {
        return variants(tolerances).unknown(NamedSubject.of(thing));
    }

    @Override
    public Answer read(QuestionSlots slots, ReaderMemory memory, RobotTolerances tolerances) {
        List<DetectedThing> atLastPlace = memory.lastRecognition(slots).stream()
                .flatMap(last -> memory.recognitions(slots).stream()
                        .filter(seen -> seen.middle().distance(last.middle()) <= NameFairnessScreens.SAME_PLACE))
                .toList();
        return NearestPointGold.read(atLastPlace, memory.now());
    }

    private static UnseenThingMixer variants(RobotTolerances tolerances) {
        return new UnseenThingMixer(
                WORDING, Map.of(), GoldToleranceSpec.offset(UnseenThingMixer.PLACEHOLDER_RESOLUTION, tolerances));
    }

    /** It rests on the last task that showed the thing, if that alone gives the same point. So its age is that of what must be remembered. */
    private static Optional<ComputedGold> gold(Sighting last, AskingMoment moment) {
        List<Sighting> all = atThePlaceOf(last, moment.soFar());
        List<Sighting> latest = all.stream()
                .filter(sighting -> sighting.from().task() == last.from().task())
                .toList();
        RobotTolerances tolerances = moment.tolerances();
        return NearestPointGold.gold(all, moment.now(), tolerances)
                .map(whole -> NearestPointGold.gold(latest, moment.now(), tolerances)
                        .filter(recent -> NearestPointGold.apart(recent, whole) <= tolerances.allowedError())
                        .map(recent -> new ComputedGold(
                                whole.answer(), whole.grading(), recent.evidence(), recent.things(), whole.rangeM()))
                        .orElse(whole));
    }

    private static List<Sighting> atThePlaceOf(Sighting last, ObservedFrames seen) {
        return seen.recognitions(last.entity()).stream()
                .filter(sighting ->
                        sighting.thing().middle().distance(last.thing().middle()) <= NameFairnessScreens.SAME_PLACE)
                .toList();
    }
}
