package io.github.stbench.questions.family;

import io.github.stbench.Answer;
import io.github.stbench.questions.asking.Moment;
import io.github.stbench.questions.asking.Question;
import io.github.stbench.questions.asking.Standards;
import io.github.stbench.questions.asking.Subject;
import io.github.stbench.questions.channel.LogEntry;
import io.github.stbench.questions.channel.Recollection;
import io.github.stbench.questions.channel.Slots;
import io.github.stbench.questions.geometry.Hull;
import io.github.stbench.questions.geometry.Vec2;
import io.github.stbench.questions.sight.Sighting;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** How near will the robot come, in the next five seconds, to someone who stands where it last saw them? */
public record ApproachMem() implements PeopleFamily {
    private static final String TEXT = "Suppose that the person you saw last has not moved. If you keep moving as you"
            + " are now, how close will your camera come to them in the next 5 seconds?" + People.MEASURE
            + " For 10 m or more, answer 10.";

    @Override
    public String name() {
        return "approach_mem";
    }

    @Override
    public Optional<Question> ask(Moment moment) {
        Standards standards = moment.standards();
        return moment.soFar().thisTask().frames().stream()
                .filter(frame -> !People.noticed(frame).isEmpty())
                .reduce((earlier, later) -> later)
                .filter(frame -> frame.from().k() < moment.now().k()
                        && moment.isFree(Subject.sighting(frame.from().k())))
                .flatMap(frame -> People.alone(frame, standards))
                .filter(person -> hasStayed(person, moment))
                .map(person -> new Question(
                        TEXT,
                        Map.of(),
                        Optional.of(Subject.sighting(person.from().k())),
                        People.gold(
                                approach(moment.log().now(), person.hull().orElseThrow()),
                                List.of(person),
                                standards)));
    }

    @Override
    public Answer read(Slots slots, Recollection memory, Standards standards) {
        return memory.framesOf(memory.now().task()).stream()
                .flatMap(frame -> frame.people().stream())
                .reduce((earlier, later) -> later)
                .<Answer>map(person -> Answer.number(approach(memory.now(), person)))
                .orElse(Answer.unknown());
    }

    private static double approach(LogEntry now, Hull person) {
        return People.closestApproach(now, person, Vec2.ZERO);
    }

    /** The supposition must be true, or a reader would be right to doubt it. */
    private static boolean hasStayed(Sighting person, Moment moment) {
        return moment.now().frame().things().contains(person.thing());
    }
}
