package io.github.stbench.simulator.family;

import io.github.stbench.Answer;
import io.github.stbench.AnswerType;
import io.github.stbench.simulator.channel.Log;
import io.github.stbench.simulator.channel.Recollection;
import io.github.stbench.simulator.channel.Slots;
import io.github.stbench.simulator.geometry.Decimals;
import io.github.stbench.simulator.geometry.Pose;
import io.github.stbench.simulator.geometry.Vec2;
import io.github.stbench.simulator.mapping.Corridor;
import io.github.stbench.simulator.mapping.Fan;
import io.github.stbench.simulator.mapping.Patch;
import io.github.stbench.simulator.mapping.RouteField;
import io.github.stbench.simulator.mapping.SeenMap;
import io.github.stbench.simulator.mapping.Vicinity;
import io.github.stbench.simulator.question.Family;
import io.github.stbench.simulator.question.Gold;
import io.github.stbench.simulator.question.Grading;
import io.github.stbench.simulator.question.Moment;
import io.github.stbench.simulator.question.Question;
import io.github.stbench.simulator.question.Standards;
import io.github.stbench.simulator.robot.Body;
import io.github.stbench.simulator.sight.Sighting;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;

/**
 * Which way should the robot set off to reach a thing it remembers?
 *
 * @param phases those in which it is asked
 */
public record WayTo(Set<String> phases) implements Family {
    /** The field of distances has cells of this size. */
    private static final double RESOLUTION = Patch.SIDE;

    /** Progress of more than this a metre means that the step has jumped a gap in the field. */
    private static final double MOST_PROGRESS = 1.44;

    @Override
    public String name() {
        return "way_to";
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
    public Optional<Question> ask(Moment moment) {
        if (!phases.contains(moment.now().frame().phase())) {
            return Optional.empty();
        }
        Standards standards = moment.standards();
        String wording = "Which way should you set off now to the %s you saw earlier, to get within "
                + Wording.metres(standards.refindRadius())
                + " of where you last saw it by the shortest route over floor you have seen? That way must leave you"
                + " at least " + Wording.metres(standards.threshold()) + " to drive." + Wording.HEADING
                + " If you have not seen one, say unknown.";
        Optional<Gold> answerable = new Naming(moment)
                .remembered()
                .flatMap(last -> gold(last, moment).stream())
                .findFirst();
        return new UnknownSlice(
                        wording,
                        Map.of("reach_m", standards.refindRadius(), "room_m", standards.threshold()),
                        Grading.route(Optional.empty(), RESOLUTION, standards))
                .mix(moment, answerable, thing -> true);
    }

    @Override
    public Answer read(Slots slots, Recollection memory, Standards standards) {
        return memory.lastRecognition(slots)
                .flatMap(last -> progress(last.middle(), memory.map(), memory.log(), standards))
                .flatMap(fan -> fan.bestTurn(0))
                .<Answer>map(Answer::heading)
                .orElse(Answer.unknown());
    }

    private static Optional<Gold> gold(Sighting last, Moment moment) {
        Vec2 target = last.thing().middle();
        Standards standards = moment.standards();
        return progress(target, moment.soFar().map(), moment.log(), standards)
                .filter(fan -> fan.best()
                        .filter(best -> best > 0 && best <= MOST_PROGRESS * standards.refindRadius())
                        .isPresent())
                .map(fan -> Gold.seen(
                        Answer.heading(fan.bestTurn(0).orElseThrow()),
                        Grading.route(Optional.of(fan), RESOLUTION, standards),
                        List.of(last),
                        target.distance(moment.now().foot())));
    }

    /** How much nearer a step along each heading would bring it; empty without a route, or within a step of the goal. */
    private static Optional<Fan> progress(Vec2 target, SeenMap map, Log log, Standards standards) {
        Body body = standards.robot().body();
        double step = standards.refindRadius();
        Pose base = log.now().base();
        RouteField field = new RouteField(map, log.trail(), body, target, step);
        Corridor ahead = Corridor.of(base, body, step);
        Vicinity around = ahead.vicinity(map);
        return field.distanceFrom(base.at())
                .filter(here -> here >= step)
                .map(here -> Fan.of(turn -> ahead.turned(turn)
                        .run(around)
                        .map(Corridor.Run::metres)
                        .filter(run -> run >= standards.threshold())
                        .flatMap(run -> field.distanceFrom(
                                        base.turned(turn).moved(run, 0).at())
                                .map(there -> Decimals.round(step * (here - there) / run, 3)))));
    }
}
