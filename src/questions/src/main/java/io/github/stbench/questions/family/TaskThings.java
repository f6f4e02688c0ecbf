package io.github.stbench.questions.family;

import static java.util.Objects.requireNonNull;

import io.github.stbench.Answer;
import io.github.stbench.AnswerType;
import io.github.stbench.questions.asking.Family;
import io.github.stbench.questions.asking.Gold;
import io.github.stbench.questions.asking.Moment;
import io.github.stbench.questions.asking.Question;
import io.github.stbench.questions.asking.Standards;
import io.github.stbench.questions.asking.Subject;
import io.github.stbench.questions.channel.Detection;
import io.github.stbench.questions.channel.Recollection;
import io.github.stbench.questions.channel.Slots;
import io.github.stbench.questions.mapping.Trail;
import io.github.stbench.questions.sight.Footage;
import io.github.stbench.questions.sight.Sighting;
import io.github.stbench.questions.things.KnownThing;
import io.github.stbench.questions.things.PlacedThing;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;

/**
 * After the job: where were the loose things near the work of one task?
 *
 * @param emptyShare how many of the tasks without any are asked about all the same
 */
public record TaskThings(Beat beat, double emptyShare) implements Family {
    @Override
    public String name() {
        return "task_things";
    }

    @Override
    public AnswerType answerType() {
        return AnswerType.POSITIONS;
    }

    @Override
    public List<String> alsoNeeds() {
        return List.of("status");
    }

    @Override
    public Optional<String> answerClass(Gold gold) {
        return Listing.answerClass(gold);
    }

    @Override
    public Optional<Question> ask(Moment moment) {
        int task = moment.log().now().task();
        Listing listing = listing(moment);
        if (listing.items().isEmpty() && !moment.survivesThinning(emptyShare)) {
            return Optional.empty();
        }
        return Optional.of(new Question(
                "Where were " + beat.phrase().formatted(Wording.task(task)) + Wording.PLACES,
                Map.of("phrase", Wording.task(task), "task", task),
                Optional.empty(),
                listing.gold(listing.grading(moment.standards()), List.of(moment.now()))));
    }

    @Override
    public Answer read(Slots slots, Recollection memory, Standards standards) {
        Trail trail = beat.path().apply(memory.log().ofTask(slots.task()));
        return Listing.answer(memory.thingsIn(memory.framesOf(slots.task())).stream()
                .filter(thing -> beat.holds(thing, trail, standards))
                .map(Detection::middle));
    }

    private Listing listing(Moment moment) {
        Footage seen = moment.soFar();
        Footage inTask = seen.thisTask();
        Footage end = moment.endWindow();

        Trail trail = beat.path().apply(moment.log().ofTask(moment.log().now().task()));
        List<Sighting> candidates = new ArrayList<>();
        List<PlacedThing> excused = new ArrayList<>();
        for (KnownThing thing : seen.sighted()) {
            List<Sighting> sightings = seen.sightings(thing);
            Optional<Sighting> recognised = inTask.lastRecognition(thing);
            PlacedThing place =
                    recognised.orElse(sightings.get(sightings.size() - 1)).thing();
            Beat.Standing standing = beat.standingOf(place, trail, moment.task(), moment.standards());
            if (standing == Beat.Standing.ASKED
                    && recognised.isPresent()
                    && !isGuessable(thing, moment)
                    && !end.shows(thing)
                    && moment.isFree(Subject.thing(thing))) {
                candidates.add(recognised.get());
            } else if (standing != Beat.Standing.UNRELATED) {
                excused.add(place);
            }
        }
        List<PlacedThing> guessable = excused.stream()
                .filter(place -> isGuessable(place.entity(), moment))
                .toList();
        Map<Boolean, List<Sighting>> byLuck = candidates.stream()
                .collect(Collectors.partitioningBy(item -> isBesideAny(guessable, item, moment.standards())));
        requireNonNull(byLuck.get(true)).forEach(item -> excused.add(item.thing()));
        return new Listing(requireNonNull(byLuck.get(false)), excused);
    }

    /** Light furniture keeps near its usual place, and the log tells of the robot's load. */
    private static boolean isGuessable(KnownThing thing, Moment moment) {
        return !thing.role().isNamed() || moment.isTold(thing);
    }

    /** Pointing at one of those would also hit this item. */
    private static boolean isBesideAny(List<PlacedThing> guessable, Sighting item, Standards standards) {
        return guessable.stream()
                .anyMatch(other -> other.middle().distance(item.thing().middle())
                        <= Listing.excusedRadius(other, standards) + standards.matchRadius());
    }
}
