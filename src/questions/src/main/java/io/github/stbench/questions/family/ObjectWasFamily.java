package io.github.stbench.questions.family;

import io.github.stbench.Answer;
import io.github.stbench.AnswerType;
import io.github.stbench.core.Text;
import io.github.stbench.questions.asking.AskingMoment;
import io.github.stbench.questions.asking.ComputedGold;
import io.github.stbench.questions.asking.GoldToleranceSpec;
import io.github.stbench.questions.asking.QuestionFamily;
import io.github.stbench.questions.asking.QuestionSubject;
import io.github.stbench.questions.asking.QuestionWithGold;
import io.github.stbench.questions.asking.RobotTolerances;
import io.github.stbench.questions.geometry.Vec2;
import io.github.stbench.questions.reader.ForgettingStrategy;
import io.github.stbench.questions.reader.QuestionSlots;
import io.github.stbench.questions.reader.ReaderMemory;
import io.github.stbench.questions.things.IdentifiedThing;
import io.github.stbench.questions.visibility.ObservedFrames;
import io.github.stbench.questions.visibility.Sighting;
import java.util.EnumSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Where was a thing in a task at least a day ago, though it has been seen elsewhere both before and since? */
public record ObjectWasFamily(AllowedThingPlacement height) implements QuestionFamily {
    private static final double LEAST_AGE_S = 24 * 3600;

    @Override
    public String name() {
        return "object_was";
    }

    @Override
    public AnswerType answerType() {
        return AnswerType.POSITION;
    }

    @Override
    public Set<ForgettingStrategy> defeats() {
        return EnumSet.allOf(ForgettingStrategy.class);
    }

    /** The unknown slice names a thing of which that task showed no pixel. A task is used only if it could go either way, so its number tells nothing. */
    @Override
    public Optional<QuestionWithGold> ask(AskingMoment moment) {
        List<IdentifiedThing> things =
                new NameFairnessScreens(moment).nameableIn(moment.soFar()).toList();
        List<Sighting> candidates =
                things.stream().flatMap(thing -> candidates(thing, moment)).toList();
        boolean isUnknown = moment.random().fork("slice").chance(ComputedGold.UNKNOWN_SHARE);
        GoldToleranceSpec unread =
                GoldToleranceSpec.position(UnseenThingMixer.PLACEHOLDER_RESOLUTION, moment.tolerances());
        return moment.random().fork("task").shuffled(candidates).stream()
                .flatMap(then -> {
                    int task = moment.taskOf(then.from());
                    ObservedFrames ofTask = moment.framesOf(task);
                    return things.stream()
                            .filter(other -> !ofTask.shows(other)
                                    && !moment.tasks().get(task).told().contains(other))
                            .limit(1)
                            .map(unseen -> isUnknown
                                    ? question(unseen, task, ComputedGold.unknown(unread))
                                    : question(then.entity(), task, ObjectWhereFamily.gold(then, moment))
                                            .about(stayOf(then)));
                })
                .findFirst();
    }

    @Override
    public Answer read(QuestionSlots slots, ReaderMemory memory, RobotTolerances tolerances) {
        return memory.framesOf(slots.task()).stream()
                .flatMap(frame -> frame.recognition(slots).stream())
                .reduce((earlier, later) -> later)
                .map(last -> ObjectWhereFamily.position(last.middle()))
                .orElse(Answer.unknown());
    }

    /** The last recognition of each task that may be asked about. */
    private Stream<Sighting> candidates(IdentifiedThing thing, AskingMoment moment) {
        List<Sighting> all = moment.soFar().recognitions(thing);
        ThingPositionHistory history = ThingPositionHistory.of(all);
        return all.stream()
                .collect(Collectors.toMap(
                        sighting -> sighting.from().task(),
                        sighting -> sighting,
                        (earlier, later) -> later,
                        TreeMap::new))
                .values()
                .stream()
                .filter(then -> moment.now().frame().t() - then.from().frame().t() >= LEAST_AGE_S
                        && moment.isFree(stayOf(then)))
                .filter(then -> history.isNeitherFirstNorLast(then.thing().middle(), moment.tolerances()))
                .filter(then ->
                        height.admits(then.thing().bottom(), moment.tolerances()) && !moment.isInLog(then.thing()));
    }

    /** Each place is asked about once, or most answers would be the thing's usual one. */
    private static QuestionSubject stayOf(Sighting then) {
        Vec2 middle = then.thing().middle();
        return new QuestionSubject.Lasting(
                "p:" + then.entity().label() + "@" + Text.fixed(middle.x(), 2) + "," + Text.fixed(middle.y(), 2));
    }

    private static QuestionWithGold question(IdentifiedThing thing, int task, ComputedGold gold) {
        String wording = "Where was the %s when you last saw it in " + QuestionPhrases.task(task) + "?"
                + QuestionPhrases.PLACE + " If you did not see one in that task, say unknown.";
        return NamedSubject.of(thing).question(wording, Map.of("task", task), gold);
    }
}
