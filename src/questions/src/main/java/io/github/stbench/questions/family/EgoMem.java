package io.github.stbench.questions.family;

import io.github.stbench.Answer;
import io.github.stbench.AnswerType;
import io.github.stbench.questions.asking.Family;
import io.github.stbench.questions.asking.Gold;
import io.github.stbench.questions.asking.Grading;
import io.github.stbench.questions.asking.Moment;
import io.github.stbench.questions.asking.Question;
import io.github.stbench.questions.asking.Standards;
import io.github.stbench.questions.channel.Detection;
import io.github.stbench.questions.channel.Recollection;
import io.github.stbench.questions.channel.Slots;
import io.github.stbench.questions.sight.Footage;
import io.github.stbench.questions.sight.Sighting;
import io.github.stbench.questions.things.KnownThing;
import io.github.stbench.questions.things.PlacedThing;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Predicate;

/** Where, from here, is a thing that has left the picture? */
public record EgoMem(Height height) implements Family {
    private static final String WORDING =
            "Where is the nearest point of the %s you saw earlier, if it is still where you last saw it?"
                    + NearestPoint.FORMAT + " If you have not seen one, say unknown.";

    @Override
    public String name() {
        return "ego_mem";
    }

    @Override
    public AnswerType answerType() {
        return AnswerType.OFFSET;
    }

    @Override
    public Optional<Question> ask(Moment moment) {
        Standards standards = moment.standards();
        Predicate<PlacedThing> pool = thing -> height.admits(thing.bottom(), standards);
        Optional<Gold> answerable = new Naming(moment)
                .remembered()
                .filter(last -> pool.test(last.thing()))
                .flatMap(last -> gold(last, moment).stream())
                .findFirst();
        return slice(standards).mix(moment, answerable, pool);
    }

    /** Of a thing's last recognition; empty if a reader could not place it. */
    public static Optional<Question> about(Sighting last, Moment moment) {
        return gold(last, moment).map(slice(moment.standards())::answerable);
    }

    public static Question aboutUnseen(KnownThing thing, Standards standards) {
        return slice(standards).unknown(Name.of(thing));
    }

    @Override
    public Answer read(Slots slots, Recollection memory, Standards standards) {
        List<Detection> atLastPlace = memory.lastRecognition(slots).stream()
                .flatMap(last -> memory.recognitions(slots).stream()
                        .filter(seen -> seen.middle().distance(last.middle()) <= Naming.SAME_PLACE))
                .toList();
        return NearestPoint.read(atLastPlace, memory.now());
    }

    private static UnknownSlice slice(Standards standards) {
        return new UnknownSlice(WORDING, Map.of(), Grading.offset(UnknownSlice.PLACEHOLDER_RESOLUTION, standards));
    }

    private static Optional<Gold> gold(Sighting last, Moment moment) {
        return NearestPoint.gold(atThePlaceOf(last, moment.soFar()), moment.now(), moment.standards());
    }

    private static List<Sighting> atThePlaceOf(Sighting last, Footage seen) {
        return seen.recognitions(last.entity()).stream()
                .filter(sighting ->
                        sighting.thing().middle().distance(last.thing().middle()) <= Naming.SAME_PLACE)
                .toList();
    }
}
