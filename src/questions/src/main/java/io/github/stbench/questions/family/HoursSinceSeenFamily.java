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
import io.github.stbench.questions.random.SamplingRange;
import io.github.stbench.questions.reader.OdometryAndStatusLog;
import io.github.stbench.questions.reader.QuestionSlots;
import io.github.stbench.questions.reader.ReaderMemory;
import io.github.stbench.questions.reader.RobotLogEntry;
import io.github.stbench.questions.visibility.ObservedFrames;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** How long ago was a thing last seen? No pixel of it may have shown in any later task. */
public record HoursSinceSeenFamily() implements QuestionFamily {
    private static final String WORDING = "How many hours ago did you last see the %s?" + QuestionPhrases.IF_UNSEEN;
    private static final double HOUR = 3600;

    /** The age that is aimed at is drawn between these, evenly in its logarithm, so that no fixed lag answers. */
    private static final SamplingRange AIMED_HOURS = new SamplingRange(2, 120);

    @Override
    public String name() {
        return "last_seen";
    }

    @Override
    public AnswerType answerType() {
        return AnswerType.HOURS;
    }

    @Override
    public Optional<QuestionWithGold> ask(AskingMoment moment) {
        ObservedFrames seen = moment.soFar();
        double aim = moment.random().fork("age").logBetween(AIMED_HOURS.min(), AIMED_HOURS.max());
        Optional<ComputedGold> answerable = new NameFairnessScreens(moment)
                .nameableIn(seen)
                .flatMap(thing -> seen.lastRecognition(thing).stream())
                .filter(last -> last.from().task() < moment.now().task()
                        && seen.sightings(last.entity()).stream()
                                .allMatch(
                                        any -> any.from().task() <= last.from().task()))
                .filter(last -> Math.abs(StrictMath.log(hoursSince(
                                        moment.logged(last.from()), moment.log().now())
                                / aim))
                        <= StrictMath.log(2))
                .findFirst()
                .map(last -> ComputedGold.seen(
                        Answer.hours(hoursSince(
                                moment.logged(last.from()), moment.log().now())),
                        GoldToleranceSpec.hours(),
                        List.of(last),
                        last.thing().middle().distance(last.from().floorPoint())));
        return new UnseenThingMixer(WORDING, Map.of(), GoldToleranceSpec.hours())
                .mix(moment, answerable, thing -> true);
    }

    @Override
    public Answer read(QuestionSlots slots, ReaderMemory memory, RobotTolerances tolerances) {
        return memory.framesShowing(slots).stream()
                .reduce((earlier, later) -> later)
                .map(last -> Answer.hours(hoursSince(last.at(), memory.now())))
                .orElse(Answer.unknown());
    }

    /** The end of the task before. */
    @Override
    public Answer readOwnTrack(QuestionSlots slots, OdometryAndStatusLog log, RobotTolerances tolerances) {
        return Answer.hours(hoursSince(
                log.ofTask(Math.max(0, log.now().task() - 1)).now(), log.now()));
    }

    private static double hoursSince(RobotLogEntry then, RobotLogEntry now) {
        return Decimals.round((now.clockS() - then.clockS()) / HOUR, 3);
    }
}
