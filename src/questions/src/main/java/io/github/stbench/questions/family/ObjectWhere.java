package io.github.stbench.questions.family;

import io.github.stbench.Answer;
import io.github.stbench.AnswerType;
import io.github.stbench.core.json.Decimals;
import io.github.stbench.questions.asking.Family;
import io.github.stbench.questions.asking.Gold;
import io.github.stbench.questions.asking.Grading;
import io.github.stbench.questions.asking.Moment;
import io.github.stbench.questions.asking.Question;
import io.github.stbench.questions.asking.Standards;
import io.github.stbench.questions.channel.Detection;
import io.github.stbench.questions.channel.Recollection;
import io.github.stbench.questions.channel.Slots;
import io.github.stbench.questions.geometry.Vec2;
import io.github.stbench.questions.sight.Footage;
import io.github.stbench.questions.sight.Sighting;
import io.github.stbench.questions.things.Description;
import io.github.stbench.questions.things.KnownThing;
import io.github.stbench.questions.things.PlacedThing;
import io.github.stbench.questions.things.Role;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Predicate;

/** After the job: where on the map was a tracked thing, in the rooms the robot worked in, last seen? */
public record ObjectWhere(Height height) implements Family {
    private static final String WORDING =
            "Where did you last see the %s? Give the map x and y of its middle, in metres. If you have not seen one, say unknown.";

    @Override
    public String name() {
        return "object_where";
    }

    @Override
    public AnswerType answerType() {
        return AnswerType.POSITION;
    }

    @Override
    public Optional<Question> ask(Moment moment) {
        Footage seen = moment.soFar();
        Footage end = moment.endWindow();
        Standards standards = moment.standards();
        Predicate<PlacedThing> pool =
                thing -> thing.entity().role() == Role.TRACKED && height.admits(thing.bottom(), standards);
        List<Description> names = moment.world().stream()
                .map(thing -> Description.of(thing.entity()))
                .toList();
        Optional<Gold> answerable = new Naming(moment)
                .nameableIn(seen)
                .filter(thing -> !end.shows(thing) && Collections.frequency(names, Description.of(thing)) == 1)
                .flatMap(thing -> seen.lastRecognition(thing).stream())
                .filter(last -> pool.test(last.thing()) && isWhereTheWorkLay(last, moment) && hasOnePlace(last, moment))
                .findFirst()
                .map(last -> gold(last, moment));
        return slice(standards).mix(moment, answerable, pool);
    }

    /** Of a thing's last recognition. */
    public static Question about(Sighting last, Moment moment) {
        return slice(moment.standards()).answerable(gold(last, moment));
    }

    public static Question aboutUnseen(KnownThing thing, Standards standards) {
        return slice(standards).unknown(Name.of(thing));
    }

    @Override
    public Answer read(Slots slots, Recollection memory, Standards standards) {
        return memory.lastRecognition(slots)
                .map(last -> position(last.middle()))
                .orElse(Answer.unknown());
    }

    private static UnknownSlice slice(Standards standards) {
        return new UnknownSlice(WORDING, Map.of(), Grading.position(UnknownSlice.PLACEHOLDER_RESOLUTION, standards));
    }

    private static boolean isWhereTheWorkLay(Sighting last, Moment moment) {
        return moment.tasks().stream()
                .anyMatch(task -> task.liesAround(last.thing().middle()));
    }

    private static boolean hasOnePlace(Sighting last, Moment moment) {
        double elsewhere = moment.standards().refindRadius() + Standards.widening(last.entity());
        return moment.soFar().strayedSince(last) < Detection.MOVED
                && moment.soFar().recognitions(last.entity()).stream()
                        .allMatch(earlier ->
                                earlier.thing().middle().distance(last.thing().middle()) < elsewhere);
    }

    private static Gold gold(Sighting last, Moment moment) {
        Vec2 middle = last.thing().middle();
        boolean topNeverSeen = moment.soFar().recognitions(last.entity()).stream()
                .allMatch(sighting ->
                        sighting.thing().top() > sighting.from().camera().z());
        double resolution = Math.max(last.pixelError(middle), topNeverSeen ? Standards.widening(last.entity()) : 0);
        return Gold.seen(
                position(middle),
                Grading.position(resolution, moment.standards()),
                List.of(last),
                middle.distance(last.from().foot()));
    }

    private static Answer position(Vec2 middle) {
        return Answer.position(Decimals.round(middle.x(), 4), Decimals.round(middle.y(), 4));
    }
}
