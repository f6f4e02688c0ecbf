package io.github.stbench.questions.family;

import io.github.stbench.Answer;
import io.github.stbench.AnswerType;
import io.github.stbench.core.json.Decimals;
import io.github.stbench.questions.asking.AskingMoment;
import io.github.stbench.questions.asking.ComputedGold;
import io.github.stbench.questions.asking.GoldToleranceSpec;
import io.github.stbench.questions.asking.QuestionFamily;
import io.github.stbench.questions.asking.QuestionWithGold;
import io.github.stbench.questions.asking.RobotTolerances;
import io.github.stbench.questions.geometry.Vec2;
import io.github.stbench.questions.reader.DetectedThing;
import io.github.stbench.questions.reader.QuestionSlots;
import io.github.stbench.questions.reader.ReaderMemory;
import io.github.stbench.questions.things.IdentifiedThing;
import io.github.stbench.questions.things.PlacedThing;
import io.github.stbench.questions.things.ThingDescription;
import io.github.stbench.questions.things.ThingMobility;
import io.github.stbench.questions.visibility.ObservedFrames;
import io.github.stbench.questions.visibility.Sighting;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Predicate;

/** After the job: where on the map was a tracked thing, in the rooms the robot worked in, last seen? */
public record ObjectWhereFamily(AllowedThingPlacement height) implements QuestionFamily {
    private static final String WORDING =
            "Where did you last see the %s?" + QuestionPhrases.PLACE + QuestionPhrases.IF_UNSEEN;

    @Override
    public String name() {
        return "object_where";
    }

    @Override
    public AnswerType answerType() {
        return AnswerType.POSITION;
    }

    @Override
    public Optional<QuestionWithGold> ask(AskingMoment moment) {
        ObservedFrames seen = moment.soFar();
        ObservedFrames end = moment.endWindow();
        RobotTolerances tolerances = moment.tolerances();
        Predicate<PlacedThing> pool =
                thing -> thing.entity().role() == ThingMobility.TRACKED && height.admits(thing.bottom(), tolerances);
        List<ThingDescription> names = moment.world().stream()
                .map(thing -> ThingDescription.of(thing.entity()))
                .toList();
        Optional<ComputedGold> answerable = new NameFairnessScreens(moment)
                .nameableSoFar()
                .filter(thing -> !end.shows(thing) && Collections.frequency(names, ThingDescription.of(thing)) <= 1)
                .flatMap(thing -> seen.lastRecognition(thing).stream())
                .filter(last -> pool.test(last.thing())
                        && isWhereTheWorkLay(last, moment)
                        && seen.strayedSince(last) < DetectedThing.MOVED)
                .findFirst()
                .map(last -> gold(last, moment));
        return variants(tolerances).mix(moment, answerable, pool);
    }

    /** Of a thing's last recognition. */
    public static QuestionWithGold about(Sighting last, AskingMoment moment) {
        return variants(moment.tolerances()).answerable(gold(last, moment));
    }

    public static QuestionWithGold aboutUnseen(IdentifiedThing thing, RobotTolerances tolerances) {
        return variants(tolerances).unknown(NamedSubject.of(thing));
    }

    /** The question about a thing, whose name is the words that follow "the". */
    public String wording(String name) {
        return WORDING.formatted(name);
    }

    @Override
    public Answer read(QuestionSlots slots, ReaderMemory memory, RobotTolerances tolerances) {
        return memory.lastRecognition(slots)
                .map(last -> position(last.middle()))
                .orElse(Answer.unknown());
    }

    private static UnseenThingMixer variants(RobotTolerances tolerances) {
        return new UnseenThingMixer(
                WORDING, Map.of(), GoldToleranceSpec.position(UnseenThingMixer.PLACEHOLDER_RESOLUTION, tolerances));
    }

    private static boolean isWhereTheWorkLay(Sighting last, AskingMoment moment) {
        return moment.tasks().stream()
                .anyMatch(task -> task.liesAround(last.thing().middle()));
    }

    static ComputedGold gold(Sighting last, AskingMoment moment) {
        Vec2 middle = last.thing().middle();
        boolean topNeverSeen = moment.soFar().recognitions(last.entity()).stream()
                .allMatch(sighting ->
                        sighting.thing().top() > sighting.from().camera().z());
        double resolution =
                Math.max(last.pixelError(middle), topNeverSeen ? RobotTolerances.widening(last.entity()) : 0);
        return ComputedGold.seen(
                position(middle),
                GoldToleranceSpec.position(resolution, moment.tolerances()),
                List.of(last),
                middle.distance(last.from().floorPoint()));
    }

    static Answer position(Vec2 middle) {
        return Answer.position(Decimals.round(middle.x(), 4), Decimals.round(middle.y(), 4));
    }
}
