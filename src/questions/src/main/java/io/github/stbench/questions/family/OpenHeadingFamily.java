package io.github.stbench.questions.family;

import io.github.stbench.Answer;
import io.github.stbench.AnswerType;
import io.github.stbench.questions.asking.AskingMoment;
import io.github.stbench.questions.asking.ComputedGold;
import io.github.stbench.questions.asking.GoldToleranceSpec;
import io.github.stbench.questions.asking.QuestionWithGold;
import io.github.stbench.questions.asking.RobotTolerances;
import io.github.stbench.questions.mapping.DrivenFloor;
import io.github.stbench.questions.mapping.FreeDistanceByHeading;
import io.github.stbench.questions.mapping.SeenMap;
import io.github.stbench.questions.mapping.SweptCorridor;
import io.github.stbench.questions.mapping.SweptCorridor.FreeRun;
import io.github.stbench.questions.reader.OdometryAndStatusLog;
import io.github.stbench.questions.reader.QuestionSlots;
import io.github.stbench.questions.reader.ReaderMemory;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.Set;
import java.util.stream.IntStream;

/**
 * Which turn in place leaves the longest straight run?
 *
 * @param phases those in which it is asked
 */
public record OpenHeadingFamily(Set<String> phases, int capM) implements FreeSpaceFamily {
    /** A run with this share of the longest earns more than saying unknown. */
    private static final double NEARLY_THE_BEST = 0.8;

    @Override
    public String name() {
        return "open_heading";
    }

    @Override
    public AnswerType answerType() {
        return AnswerType.HEADING;
    }

    @Override
    public Optional<QuestionWithGold> ask(AskingMoment moment) {
        return phases.contains(moment.now().frame().phase()) ? gold(moment).map(this::question) : Optional.empty();
    }

    public QuestionWithGold question(ComputedGold gold) {
        return new QuestionWithGold(wording(), Map.of("cap", (double) capM), Optional.empty(), gold);
    }

    public String wording() {
        return "After which turn on the spot could you drive farthest in a straight line before your body touched something? A run counts only if you have seen "
                + Math.round(100 * SweptCorridor.SEEN_SHARE) + "% of its floor. Runs of " + capM
                + " m or more count alike." + QuestionPhrases.HEADING;
    }

    @Override
    public Answer read(QuestionSlots slots, ReaderMemory memory, RobotTolerances tolerances) {
        return bestTurn(SweptCorridor.of(memory.now().base(), tolerances.robot().body(), capM), memory.map())
                .<Answer>map(Answer::heading)
                .orElse(Answer.unknown());
    }

    @Override
    public Answer readOwnTrack(QuestionSlots slots, OdometryAndStatusLog log, RobotTolerances tolerances) {
        return Answer.heading(DrivenFloor.of(log.trail(), tolerances.robot().body())
                .longestTurn(log.now().base(), capM));
    }

    private Optional<ComputedGold> gold(AskingMoment moment) {
        SweptCorridor ahead = SweptCorridor.of(
                moment.now().frame().base(), moment.tolerances().robot().body(), capM);
        SeenMap map = moment.soFar().map();
        FreeDistanceByHeading runs = runs(ahead, map);
        return runs.bestTurn(SweptCorridor.FINEST)
                .filter(turn -> hasAWideWay(runs) && !isGivenAwayByTrack(ahead, runs, moment))
                .flatMap(turn -> {
                    CorridorFairnessScreens screens = new CorridorFairnessScreens(ahead.turned(turn), moment);
                    FreeRun best = ahead.turned(turn).run(map).orElseThrow();
                    return (best.stop().isEmpty() ? Optional.of(SweptCorridor.FINEST) : screens.resolution(best))
                            .filter(resolution -> moment.canTurn() && !screens.passesThroughAWall(best.metres()))
                            .map(resolution -> answerable(ahead, runs, turn, best, resolution, moment));
                });
    }

    /** The gold of the best turn, whose run has passed its screens. */
    public static ComputedGold answerable(
            SweptCorridor ahead,
            FreeDistanceByHeading runs,
            int turn,
            FreeRun best,
            double resolution,
            AskingMoment moment) {
        return ComputedGold.of(
                Answer.heading(turn),
                GoldToleranceSpec.regret(runs, resolution, moment.tolerances()),
                isInView(ahead, runs, resolution, moment)
                        ? List.of(moment.now())
                        : moment.soFar().viewpoints(best.evidence()),
                OptionalDouble.of(best.metres()));
    }

    /** Whether the longest stretch of the robot's own track, as down a hall, already points a good way. */
    public static boolean isGivenAwayByTrack(SweptCorridor ahead, FreeDistanceByHeading runs, AskingMoment moment) {
        return runs.at(DrivenFloor.of(moment.log().trail(), ahead.body()).longestTurn(ahead.start(), ahead.cap()))
                .filter(run -> run >= NEARLY_THE_BEST * runs.best().orElseThrow())
                .isPresent();
    }

    /** Whether some nearly best way does not hang on a degree, which no robot knows its heading to. */
    private static boolean hasAWideWay(FreeDistanceByHeading runs) {
        double enough = NEARLY_THE_BEST * runs.best().orElseThrow();
        return FreeDistanceByHeading.turns()
                .anyMatch(turn -> IntStream.rangeClosed(turn - 1, turn + 1)
                        .allMatch(near ->
                                runs.at(near).filter(run -> run >= enough).isPresent()));
    }

    /** Whether the turn that the present frame alone suggests is as good as the best. */
    private static boolean isInView(
            SweptCorridor ahead, FreeDistanceByHeading runs, double resolution, AskingMoment moment) {
        return bestTurn(ahead, moment.soFar().last(1).map())
                .flatMap(runs::at)
                .filter(run -> runs.best().orElseThrow() - run <= resolution)
                .isPresent();
    }

    private static Optional<Integer> bestTurn(SweptCorridor ahead, SeenMap map) {
        return runs(ahead, map).bestTurn(0);
    }

    public static FreeDistanceByHeading runs(SweptCorridor ahead, SeenMap map) {
        return FreeDistanceByHeading.of(turn -> ahead.turned(turn).run(map).map(FreeRun::metres));
    }
}
