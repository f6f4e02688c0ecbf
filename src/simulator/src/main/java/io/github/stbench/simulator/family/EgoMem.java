package io.github.stbench.simulator.family;

import io.github.stbench.AnswerType;
import io.github.stbench.simulator.question.Family;
import io.github.stbench.simulator.question.Grading;
import io.github.stbench.simulator.question.Moment;
import io.github.stbench.simulator.question.Question;
import io.github.stbench.simulator.sight.Footage;
import io.github.stbench.simulator.sight.Sighting;
import java.util.List;
import java.util.Optional;

/** Where, from here, is a thing that has left the picture? */
public final class EgoMem implements Family {
    private static final String WORDING =
            "Where is the nearest point of the %s you saw earlier, if it is still where you last saw it?"
                    + NearestPoint.FORMAT + " If you have not seen one, say unknown.";

    /** The thing must have been out of sight for so many of the task's frames. */
    private static final int RECENT_FRAMES = 8;

    private static final double SAME_PLACE = 0.01;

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
        Footage seen = moment.soFar();
        Footage recent = seen.last(RECENT_FRAMES).thisTask();
        Optional<Question> answerable = new Naming(moment)
                .nameableIn(seen)
                .filter(thing -> !recent.shows(thing))
                .flatMap(thing -> seen.lastRecognition(thing).stream())
                .filter(last -> seen.strayedSince(last) <= SAME_PLACE)
                .flatMap(last -> NearestPoint.gold(atThePlaceOf(last, seen), moment.now(), moment.standards())
                        .map(gold -> Subject.of(last.entity()).question(WORDING, gold))
                        .stream())
                .findFirst();
        return UnknownSlice.mix(
                moment,
                answerable,
                kind -> kind.role().isNamed(),
                WORDING,
                Grading.offset(UnknownSlice.PLACEHOLDER_RESOLUTION, moment.standards()));
    }

    private static List<Sighting> atThePlaceOf(Sighting last, Footage seen) {
        return seen.recognitions(last.entity()).stream()
                .filter(sighting ->
                        sighting.thing().middle().distance(last.thing().middle()) <= SAME_PLACE)
                .toList();
    }
}
