package io.github.stbench.questions.family;

import io.github.stbench.Answer;
import io.github.stbench.questions.asking.AskingMoment;
import io.github.stbench.questions.asking.ComputedGold;
import io.github.stbench.questions.asking.QuestionWithGold;
import io.github.stbench.questions.asking.RobotTolerances;
import io.github.stbench.questions.reader.QuestionSlots;
import io.github.stbench.questions.reader.ReaderMemory;
import io.github.stbench.questions.visibility.FrameObservation;
import io.github.stbench.questions.visibility.Sighting;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** After the job: how near did anyone come during one task? */
public record ClosestPersonFamily() implements PersonDistanceFamily {
    @Override
    public String name() {
        return "closest_person";
    }

    @Override
    public Optional<QuestionWithGold> ask(AskingMoment moment) {
        int task = moment.log().now().task();
        String text = "How close did a person come to your camera in " + QuestionPhrases.task(task)
                + ", in the pictures that showed one?" + PersonDistances.MEASURE
                + " If you saw nobody within 10 m, answer 10.";
        return gold(moment).map(gold -> new QuestionWithGold(text, Map.of("task", task), Optional.empty(), gold));
    }

    @Override
    public Answer read(QuestionSlots slots, ReaderMemory memory, RobotTolerances tolerances) {
        return Answer.number(PersonDistances.capped(memory.framesOf(slots.task()).stream()
                .flatMapToDouble(frame -> frame.people().stream()
                        .mapToDouble(person -> person.distance(frame.at().floorPoint())))
                .min()
                .orElse(PersonDistances.CAP)));
    }

    private Optional<ComputedGold> gold(AskingMoment moment) {
        List<FrameObservation> frames = moment.soFar().thisTask().frames();
        RobotTolerances tolerances = moment.tolerances();
        Optional<Sighting> nearest = frames.stream()
                .flatMap(frame -> frame.people().stream())
                .filter(Sighting::recognisable)
                .min(Comparator.comparingDouble(ClosestPersonFamily::distance));
        if (nearest.isPresent()) {
            return nearest.filter(person -> PersonDistances.isPlaced(person, tolerances)
                            && !PersonDistances.someoneWasNearer(frames, distance(person), tolerances))
                    .map(person -> PersonDistances.gold(
                            PersonDistances.capped(distance(person)), List.of(person), tolerances));
        }
        boolean nobodyNear = frames.stream()
                .flatMap(frame -> PersonDistances.noticed(frame).stream())
                .allMatch(person -> PersonDistances.trueDistance(person) >= PersonDistances.CAP);
        return nobodyNear ? Optional.of(PersonDistances.nobody(moment.now(), tolerances)) : Optional.empty();
    }

    private static double distance(Sighting person) {
        return person.hull().orElseThrow().distance(person.from().floorPoint());
    }
}
