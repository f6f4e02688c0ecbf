package io.github.stbench.questions.family;
import java.util.Map;
import io.github.stbench.AnswerType;
import java.util.TreeMap;
import io.github.stbench.questions.visibility.Sighting;
import io.github.stbench.Answer;
import java.util.EnumSet;
import io.github.stbench.questions.asking.QuestionWithGold;
import io.github.stbench.questions.asking.JobTolerances;
import io.github.stbench.questions.asking.AskingMoment;
import io.github.stbench.questions.asking.QuestionFamily;
import io.github.stbench.questions.geometry.Vec2;
import io.github.stbench.questions.reader.Forgetting;
import io.github.stbench.questions.asking.GradingRule;
import java.util.stream.IntStream;
import java.util.Optional;
import io.github.stbench.questions.reader.QuestionSlots;
import java.util.stream.Collectors;
import io.github.stbench.questions.things.IdentifiedThing;
import java.util.Set;
import io.github.stbench.questions.asking.ComputedGold;
import io.github.stbench.questions.random.SeededRandom;
import java.util.List;
import io.github.stbench.questions.reader.ReaderMemory;

/** Where was a thing in an earlier task, though it has been seen elsewhere both before and since? */
public record ObjectWasFamily(AllowedThingHeight height) implements QuestionFamily {
    /** A thing is mostly in its usual place, so only this share of the moments may ask about that one. */
    private static final double USUAL_SHARE = 0.3;

    @Override public String name() { return "object_was"; }

    @Override public AnswerType answerType() { return AnswerType.POSITION; }

    @Override public Set<Forgetting> defeats() { return EnumSet.allOf(Forgetting.class); }

    @Override
    public Optional<QuestionWithGold> ask(AskingMoment moment) {
        return new NameFairnessScreens(moment).nameableIn(moment.soFar()).flatMap(thing -> about(thing, moment).stream()).findFirst();
    }

    @Override
    public Answer read(QuestionSlots slots, ReaderMemory memory, JobTolerances tolerances) {
        return memory.framesOf(slots.task()).stream().flatMap(frame -> frame.recognition(slots).stream()).reduce((earlier, later) -> later)
                .map(last -> ObjectWhereFamily.position(last.middle())).orElse(Answer.unknown());
    }

    /** The unknown slice names the same thing, in a task that showed no pixel of it. Both must be possible, so that being asked tells nothing. */
    private Optional<QuestionWithGold> about(IdentifiedThing thing, AskingMoment moment) {
        Set<Integer> showing = moment.soFar().sightings(thing).stream().map(sighting -> moment.taskOf(sighting.from())).collect(Collectors.toSet());
        List<Integer> without = IntStream.range(0, moment.log().now().task()).filter(task -> !showing.contains(task)).boxed().toList();
        List<Sighting> candidates = candidates(thing, moment);
        if (without.isEmpty() || candidates.isEmpty()) { return Optional.empty(); }
        SeededRandom random = moment.random().fork("task");
        if (random.chance(ComputedGold.UNKNOWN_SHARE)) {
            GradingRule unread = GradingRule.position(UnseenThingMixer.PLACEHOLDER_RESOLUTION, moment.tolerances());
            return Optional.of(question(thing, random.pick(without), ComputedGold.unknown(unread)));
        }
        Sighting then = random.pick(candidates);
        return Optional.of(question(thing, moment.taskOf(then.from()), ObjectWhereFamily.gold(then, moment)));
    }

    /** The last recognition of each task that may be asked about. */
    private List<Sighting> candidates(IdentifiedThing thing, AskingMoment moment) {
        List<Sighting> all = moment.soFar().recognitions(thing);
        PlaceHistory history = PlaceHistory.of(all);
        Optional<Vec2> spared = history.usual().filter(usual -> !moment.survivesThinning(USUAL_SHARE));
        return all.stream().collect(Collectors.toMap(sighting -> sighting.from().task(), sighting -> sighting, (earlier, later) -> later, TreeMap::new))
                .values().stream()
                .filter(then -> history.isNeitherFirstNorLast(then.thing().middle(), moment.tolerances()) && !spared.equals(Optional.of(then.thing().middle())))
                .filter(then -> height.admits(then.thing().bottom(), moment.tolerances()) && !moment.isInLog(then.thing()))
                .toList();
    }

    private static QuestionWithGold question(IdentifiedThing thing, int task, ComputedGold gold) {
        String wording = "Where was the %s when you last saw it in " + QuestionPhrases.task(task) + "?" + QuestionPhrases.PLACE + " If you did not see one in that task, say unknown.";
        return NamedSubject.of(thing).question(wording, Map.of("task", task), gold);
    }
}
