package io.github.stbench.questions.family;

import io.github.stbench.Answer;
import io.github.stbench.questions.asking.Gold;
import io.github.stbench.questions.asking.Moment;
import io.github.stbench.questions.asking.Question;
import io.github.stbench.questions.asking.Standards;
import io.github.stbench.questions.channel.Recollection;
import io.github.stbench.questions.channel.Slots;
import io.github.stbench.questions.sight.Observation;
import io.github.stbench.questions.sight.Sighting;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** After the job: how near did anyone come during one task? */
public record ClosestPerson() implements PeopleFamily {
    @Override
    public String name() {
        return "closest_person";
    }

    @Override
    public Optional<Question> ask(Moment moment) {
        int task = moment.log().now().task();
        String text = "How close did a person come to your camera in " + Wording.task(task)
                + ", in the pictures that showed one?" + People.MEASURE + " If you saw nobody within 10 m, answer 10.";
        return gold(moment).map(gold -> new Question(text, Map.of("task", task), Optional.empty(), gold));
    }

    @Override
    public Answer read(Slots slots, Recollection memory, Standards standards) {
        return Answer.number(People.capped(memory.framesOf(slots.task()).stream()
                .flatMapToDouble(frame -> frame.people().stream()
                        .mapToDouble(person -> person.distance(frame.at().foot())))
                .min()
                .orElse(People.CAP)));
    }

    private Optional<Gold> gold(Moment moment) {
        List<Observation> frames = moment.soFar().thisTask().frames();
        Standards standards = moment.standards();
        Optional<Sighting> nearest = frames.stream()
                .flatMap(frame -> frame.people().stream())
                .filter(Sighting::recognisable)
                .min(Comparator.comparingDouble(ClosestPerson::distance));
        if (nearest.isPresent()) {
            return nearest.filter(person -> People.isPlaced(person, standards)
                            && !People.someoneWasNearer(frames, distance(person), standards))
                    .map(person -> People.gold(People.capped(distance(person)), List.of(person), standards));
        }
        boolean nobodyNear = frames.stream()
                .flatMap(frame -> People.noticed(frame).stream())
                .allMatch(person -> People.trueDistance(person) >= People.CAP);
        return nobodyNear ? Optional.of(People.nobody(moment.now(), standards)) : Optional.empty();
    }

    private static double distance(Sighting person) {
        return person.hull().orElseThrow().distance(person.from().foot());
    }
}
