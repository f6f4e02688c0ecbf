package io.github.stbench.simulator.family;

import io.github.stbench.Answer;
import io.github.stbench.AnswerType;
import io.github.stbench.simulator.channel.Recollection;
import io.github.stbench.simulator.channel.Slots;
import io.github.stbench.simulator.mapping.Corridor;
import io.github.stbench.simulator.mapping.Fan;
import io.github.stbench.simulator.mapping.SeenMap;
import io.github.stbench.simulator.mapping.Vicinity;
import io.github.stbench.simulator.question.Family;
import io.github.stbench.simulator.question.Gold;
import io.github.stbench.simulator.question.Grading;
import io.github.stbench.simulator.question.Moment;
import io.github.stbench.simulator.question.Question;
import io.github.stbench.simulator.question.Standards;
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
public record OpenHeading(Set<String> phases, int capM) implements Family {
    @Override
    public String name() {
        return "open_heading";
    }

    @Override
    public AnswerType answerType() {
        return AnswerType.HEADING;
    }

    @Override
    public boolean usesMap() {
        return true;
    }

    @Override
    public Optional<String> reference() {
        return Optional.of("map_reader");
    }

    @Override
    public Optional<Question> ask(Moment moment) {
        if (!phases.contains(moment.now().frame().phase())) {
            return Optional.empty();
        }
        String text = "After which turn on the spot could you drive farthest in a straight line, over floor you have"
                + " seen, before your body touched something? Runs of " + capM + " m or more count alike."
                + Wording.HEADING;
        return gold(moment).map(gold -> new Question(text, Map.of("cap", (double) capM), Optional.empty(), gold));
    }

    @Override
    public Answer read(Slots slots, Recollection memory, Standards standards) {
        return bestTurn(Corridor.of(memory.now().base(), standards.robot().body(), capM), memory.map())
                .<Answer>map(Answer::heading)
                .orElse(Answer.unknown());
    }

    private Optional<Gold> gold(Moment moment) {
        Corridor ahead = Corridor.of(
                moment.now().frame().base(), moment.standards().robot().body(), capM);
        Vicinity around = ahead.vicinity(moment.soFar().map());
        Fan runs = runs(ahead, around);
        return runs.bestTurn(CorridorScreens.FINEST).flatMap(turn -> {
            CorridorScreens screens = new CorridorScreens(ahead.turned(turn), around, moment);
            Corridor.Run best = ahead.turned(turn).run(around).orElseThrow();
            return (best.stop().isEmpty() ? Optional.of(CorridorScreens.FINEST) : screens.resolution(best))
                    .filter(resolution -> screens.canTurn())
                    .map(resolution -> Gold.of(
                            Answer.heading(turn),
                            Grading.regret(runs, resolution, moment.standards()),
                            isInView(ahead, runs, resolution, moment)
                                    ? List.of(moment.now())
                                    : moment.soFar().viewpoints(best.evidence()),
                            OptionalDouble.of(best.metres())));
        });
    }

    /** Whether the turn that the present frame alone suggests is as good as the best. */
    private static boolean isInView(Corridor ahead, Fan runs, double resolution, Moment moment) {
        return bestTurn(ahead, moment.soFar().last(1).map())
                .flatMap(runs::at)
                .filter(run -> runs.best().orElseThrow() - run <= resolution)
                .isPresent();
    }

    private static Optional<Integer> bestTurn(Corridor ahead, SeenMap map) {
        return runs(ahead, ahead.vicinity(map)).bestTurn(0);
    }

    private static Fan runs(Corridor ahead, Vicinity around) {
        return Fan.of(turn -> ahead.turned(turn).run(around).map(Corridor.Run::metres));
    }
}
