package io.github.stbench.questions.family;

import io.github.stbench.Answer;
import io.github.stbench.AnswerType;
import io.github.stbench.questions.asking.AskingMoment;
import io.github.stbench.questions.asking.ComputedGold;
import io.github.stbench.questions.asking.GoldToleranceSpec;
import io.github.stbench.questions.asking.QuestionFamily;
import io.github.stbench.questions.asking.QuestionSubject;
import io.github.stbench.questions.asking.QuestionWithGold;
import io.github.stbench.questions.asking.RobotTolerances;
import io.github.stbench.questions.reader.DetectedThing;
import io.github.stbench.questions.reader.ForgettingStrategy;
import io.github.stbench.questions.reader.QuestionSlots;
import io.github.stbench.questions.reader.ReaderMemory;
import io.github.stbench.questions.things.IdentifiedThing;
import io.github.stbench.questions.visibility.Sighting;
import java.util.EnumSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;

/** Where has a thing usually been, though it was first and last seen elsewhere? */
public record LookFirstFamily(AllowedThingPlacement height) implements QuestionFamily {
    private static final String WORDING =
            "Suppose that the %s is no longer where you last saw it. Where would you look first? Give the map x and y, in metres, of the spot at which you have seen it in the most tasks."
                    + QuestionPhrases.IF_UNSEEN;

    /** In tasks, so that the answer does not hang on one doubtful sighting. */
    private static final int LEAST_LEAD = 2;

    private static final double DAY_S = 24 * 3600;

    @Override
    public String name() {
        return "look_first";
    }

    @Override
    public AnswerType answerType() {
        return AnswerType.POSITION;
    }

    @Override
    public Set<ForgettingStrategy> defeats() {
        return EnumSet.allOf(ForgettingStrategy.class);
    }

    @Override
    public Optional<QuestionWithGold> ask(AskingMoment moment) {
        RobotTolerances tolerances = moment.tolerances();
        Optional<ComputedGold> answerable = new NameFairnessScreens(moment)
                .nameableIn(moment.soFar())
                .filter(thing -> moment.isFree(habitOf(thing)))
                .flatMap(thing -> gold(thing, moment).stream())
                .findFirst();
        return new UnseenThingMixer(
                        WORDING,
                        Map.of(),
                        GoldToleranceSpec.position(UnseenThingMixer.PLACEHOLDER_RESOLUTION, tolerances))
                .mix(moment, answerable, thing -> height.admits(thing.bottom(), tolerances))
                .map(asked -> asked.gold().isUnknown()
                        ? asked
                        : asked.about(habitOf(asked.gold().things().get(0))));
    }

    @Override
    public Answer read(QuestionSlots slots, ReaderMemory memory, RobotTolerances tolerances) {
        return new ThingPositionHistory(memory.framesShowing(slots).stream()
                        .map(frame -> new ThingPositionHistory.SeenAt(
                                frame.at().task(),
                                frame.recognition(slots).orElseThrow().middle()))
                        .distinct()
                        .toList())
                .usual()
                .map(ObjectWhereFamily::position)
                .orElse(Answer.unknown());
    }

    private static QuestionSubject habitOf(IdentifiedThing thing) {
        return new QuestionSubject.Lasting("u:" + thing.label());
    }

    /** The spot must be the usual one whether or not glimpses are counted, and not that of the last day alone. */
    private Optional<ComputedGold> gold(IdentifiedThing thing, AskingMoment moment) {
        List<Sighting> recognitions = moment.soFar().recognitions(thing);
        ThingPositionHistory clear = ThingPositionHistory.of(recognitions);
        ThingPositionHistory glimpsed = ThingPositionHistory.of(moment.soFar().sightings(thing).stream()
                .filter(sighting -> sighting.pixels() >= DetectedThing.LEAST_PIXELS)
                .toList());
        ThingPositionHistory lastDay = ThingPositionHistory.of(recognitions.stream()
                .filter(sighting ->
                        moment.now().frame().t() - sighting.from().frame().t() <= DAY_S)
                .toList());
        return clear.usual()
                .filter(spot -> !lastDay.usual().equals(Optional.of(spot)))
                .filter(spot -> clear.isNeitherFirstNorLast(spot, moment.tolerances())
                        && clear.leadOf(spot) >= LEAST_LEAD
                        && glimpsed.leadOf(spot) > 0)
                .map(spot -> recognitions.stream()
                        .filter(sighting -> sighting.thing().middle().equals(spot))
                        .toList())
                .filter(there -> height.admits(there.get(0).thing().bottom(), moment.tolerances())
                        && !moment.isInLog(there.get(0).thing()))
                .map(there -> {
                    ComputedGold place = ObjectWhereFamily.gold(there.get(there.size() - 1), moment);
                    return ComputedGold.seen(
                            place.answer(),
                            place.grading(),
                            there,
                            place.rangeM().orElseThrow());
                });
    }
}
