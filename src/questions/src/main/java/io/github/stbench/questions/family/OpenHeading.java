package io.github.stbench.questions.family;

import io.github.stbench.Answer;
import io.github.stbench.AnswerType;
import io.github.stbench.questions.asking.Gold;
import io.github.stbench.questions.asking.Grading;
import io.github.stbench.questions.asking.Moment;
import io.github.stbench.questions.asking.Question;
import io.github.stbench.questions.asking.Standards;
import io.github.stbench.questions.channel.Log;
import io.github.stbench.questions.channel.Recollection;
import io.github.stbench.questions.channel.Slots;
import io.github.stbench.questions.mapping.Corridor;
import io.github.stbench.questions.mapping.Fan;
import io.github.stbench.questions.mapping.SeenMap;
import io.github.stbench.questions.mapping.Swath;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.Set;

/**
 * Which turn in place leaves the longest straight run?
 *
 * @param phases those in which it is asked
 */
public record OpenHeading(Set<String> phases, int capM) implements StructureFamily {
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
    public Optional<Question> ask(Moment moment) {
        if (!phases.contains(moment.now().frame().phase())) {
            return Optional.empty();
        }
        return gold(moment).map(this::question);
    }

    public Question question(Gold gold) {
        return new Question(wording(), Map.of("cap", (double) capM), Optional.empty(), gold);
    }

    public String wording() {
        return "After which turn on the spot could you drive farthest in a straight line, over floor you have"
                + " seen, before your body touched something? Runs of " + capM + " m or more count alike."
                + Wording.HEADING;
    }

    @Override
    public Answer read(Slots slots, Recollection memory, Standards standards) {
        return bestTurn(Corridor.of(memory.now().base(), standards.robot().body(), capM), memory.map())
                .<Answer>map(Answer::heading)
                .orElse(Answer.unknown());
    }

    @Override
    public Answer readOwnTrack(Slots slots, Log log, Standards standards) {
        return Answer.heading(Swath.of(log.trail(), standards.robot().body())
                .longestTurn(log.now().base(), capM));
    }

    private Optional<Gold> gold(Moment moment) {
        Corridor ahead = Corridor.of(
                moment.now().frame().base(), moment.standards().robot().body(), capM);
        SeenMap map = moment.soFar().map();
        Fan runs = runs(ahead, map);
        return runs.bestTurn(Corridor.FINEST)
                .filter(turn -> !isTold(ahead, runs, moment))
                .flatMap(turn -> {
                    CorridorScreens screens = new CorridorScreens(ahead.turned(turn), moment);
                    Corridor.Run best = ahead.turned(turn).run(map).orElseThrow();
                    return (best.stop().isEmpty() ? Optional.of(Corridor.FINEST) : screens.resolution(best))
                            .filter(resolution -> moment.canTurn() && !screens.passesThroughAWall(best.metres()))
                            .map(resolution -> answerable(ahead, runs, turn, best, resolution, moment));
                });
    }

    /** The gold of the best turn, whose run has passed its screens. */
    public static Gold answerable(
            Corridor ahead, Fan runs, int turn, Corridor.Run best, double resolution, Moment moment) {
        return Gold.of(
                Answer.heading(turn),
                Grading.regret(runs, resolution, moment.standards()),
                isInView(ahead, runs, resolution, moment)
                        ? List.of(moment.now())
                        : moment.soFar().viewpoints(best.evidence()),
                OptionalDouble.of(best.metres()));
    }

    /** Whether the longest stretch of the robot's own track, as down a hall, already points a good way. */
    public static boolean isTold(Corridor ahead, Fan runs, Moment moment) {
        return runs.at(Swath.of(moment.log().trail(), ahead.body()).longestTurn(ahead.start(), ahead.cap()))
                .filter(run -> run >= NEARLY_THE_BEST * runs.best().orElseThrow())
                .isPresent();
    }

    /** Whether the turn that the present frame alone suggests is as good as the best. */
    private static boolean isInView(Corridor ahead, Fan runs, double resolution, Moment moment) {
        return bestTurn(ahead, moment.soFar().last(1).map())
                .flatMap(runs::at)
                .filter(run -> runs.best().orElseThrow() - run <= resolution)
                .isPresent();
    }

    private static Optional<Integer> bestTurn(Corridor ahead, SeenMap map) {
        return runs(ahead, map).bestTurn(0);
    }

    public static Fan runs(Corridor ahead, SeenMap map) {
        return Fan.of(turn -> ahead.turned(turn).run(map).map(Corridor.Run::metres));
    }
}
