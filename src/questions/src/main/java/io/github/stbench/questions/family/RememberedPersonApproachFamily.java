package io.github.stbench.questions.family;

import io.github.stbench.Answer;
import io.github.stbench.questions.asking.AskingMoment;
import io.github.stbench.questions.asking.QuestionSubject;
import io.github.stbench.questions.asking.QuestionWithGold;
import io.github.stbench.questions.asking.RobotTolerances;
import io.github.stbench.questions.geometry.ConvexPolygon;
import io.github.stbench.questions.geometry.Vec2;
import io.github.stbench.questions.reader.QuestionSlots;
import io.github.stbench.questions.reader.ReaderMemory;
import io.github.stbench.questions.reader.RobotLogEntry;
import io.github.stbench.questions.visibility.Sighting;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** How near will the robot come, in the next five seconds, to someone who stands where it last saw them? */
public record RememberedPersonApproachFamily() implements PersonDistanceFamily {
    private static final String TEXT =
            "Suppose that the person you saw last has not moved. If you keep your present velocity, without turning, how close will your camera come to them in the next 5 seconds?"
                    + PersonDistances.MEASURE + " For 10 m or more, answer 10.";

    @Override
    public String name() {
        return "approach_mem";
    }

    @Override
    public Optional<QuestionWithGold> ask(AskingMoment moment) {
        RobotTolerances tolerances = moment.tolerances();
        return moment.soFar().thisTask().frames().stream()
                .filter(frame -> !PersonDistances.noticed(frame).isEmpty())
                .reduce((earlier, later) -> later)
                .filter(frame -> frame.from().k() < moment.now().k()
                        && moment.isFree(QuestionSubject.sighting(frame.from().k())))
                .flatMap(frame -> PersonDistances.alone(frame, tolerances))
                .filter(person -> hasStayed(person, moment))
                .map(person -> new QuestionWithGold(
                        TEXT,
                        Map.of(),
                        Optional.of(QuestionSubject.sighting(person.from().k())),
                        PersonDistances.gold(
                                approach(moment.log().now(), person.hull().orElseThrow()),
                                List.of(person),
                                tolerances)));
    }

    @Override
    public Answer read(QuestionSlots slots, ReaderMemory memory, RobotTolerances tolerances) {
        return memory.framesOf(memory.now().task()).stream()
                .flatMap(frame -> frame.people().stream())
                .reduce((earlier, later) -> later)
                .<Answer>map(person -> Answer.number(approach(memory.now(), person)))
                .orElse(Answer.unknown());
    }

    private static double approach(RobotLogEntry now, ConvexPolygon person) {
        return PersonDistances.closestApproach(now, person, Vec2.ZERO);
    }

    /** The supposition must be true, or a reader would be right to doubt it. */
    private static boolean hasStayed(Sighting person, AskingMoment moment) {
        return moment.now().frame().things().contains(person.thing());
    }
}
