package io.github.stbench.questions.family;

import static java.util.Objects.requireNonNull;

import io.github.stbench.Answer;
import io.github.stbench.AnswerType;
import io.github.stbench.questions.asking.AskingMoment;
import io.github.stbench.questions.asking.ComputedGold;
import io.github.stbench.questions.asking.QuestionFamily;
import io.github.stbench.questions.asking.QuestionSubject;
import io.github.stbench.questions.asking.QuestionWithGold;
import io.github.stbench.questions.asking.RobotTolerances;
import io.github.stbench.questions.mapping.DrivenPath;
import io.github.stbench.questions.reader.DetectedThing;
import io.github.stbench.questions.reader.QuestionSlots;
import io.github.stbench.questions.reader.ReaderMemory;
import io.github.stbench.questions.things.IdentifiedThing;
import io.github.stbench.questions.things.PlacedThing;
import io.github.stbench.questions.visibility.ObservedFrames;
import io.github.stbench.questions.visibility.Sighting;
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
public record TaskThingsFamily(TaskThingsQuestionScope area, double emptyShare) implements QuestionFamily {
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
    public Optional<String> answerClass(ComputedGold gold) {
        return PositionListGold.answerClass(gold);
    }

    @Override
    public Optional<QuestionWithGold> ask(AskingMoment moment) {
        int task = moment.log().now().task();
        PositionListGold listing = listing(moment);
        if (listing.items().isEmpty() && !moment.survivesThinning(emptyShare)) {
            return Optional.empty();
        }
        return Optional.of(new QuestionWithGold(
                "Where were " + area.phrase().formatted(QuestionPhrases.task(task)) + QuestionPhrases.PLACES,
                Map.of("phrase", QuestionPhrases.task(task), "task", task),
                Optional.empty(),
                listing.gold(listing.grading(moment.tolerances()), List.of(moment.now()))));
    }

    @Override
    public Answer read(QuestionSlots slots, ReaderMemory memory, RobotTolerances tolerances) {
        DrivenPath trail = area.path().apply(memory.log().ofTask(slots.task()));
        return PositionListGold.answer(memory.thingsIn(memory.framesOf(slots.task())).stream()
                .filter(thing -> area.holds(thing, trail, tolerances))
                .map(DetectedThing::middle));
    }

    private PositionListGold listing(AskingMoment moment) {
        ObservedFrames seen = moment.soFar();
        ObservedFrames inTask = seen.thisTask();
        ObservedFrames end = moment.endWindow();

        DrivenPath trail =
                area.path().apply(moment.log().ofTask(moment.log().now().task()));
        List<Sighting> candidates = new ArrayList<>();
        List<PlacedThing> excused = new ArrayList<>();
        for (IdentifiedThing thing : seen.sighted()) {
            List<Sighting> sightings = seen.sightings(thing);
            Optional<Sighting> recognised = inTask.lastRecognition(thing);
            PlacedThing place =
                    recognised.orElse(sightings.get(sightings.size() - 1)).thing();
            TaskThingsQuestionScope.Relevance relevance =
                    area.relevanceOf(place, trail, moment.task(), moment.tolerances());
            if (relevance == TaskThingsQuestionScope.Relevance.ASKED
                    && recognised.isPresent()
                    && !isGuessable(thing, moment)
                    && !end.shows(thing)
                    && moment.isFree(QuestionSubject.thing(thing))) {
                candidates.add(recognised.get());
            } else if (relevance != TaskThingsQuestionScope.Relevance.UNRELATED) {
                excused.add(place);
            }
        }
        List<PlacedThing> guessable = excused.stream()
                .filter(place -> isGuessable(place.entity(), moment))
                .toList();
        Map<Boolean, List<Sighting>> byLuck = candidates.stream()
                .collect(Collectors.partitioningBy(item -> isBesideAny(guessable, item, moment.tolerances())));
        requireNonNull(byLuck.get(true)).forEach(item -> excused.add(item.thing()));
        return new PositionListGold(requireNonNull(byLuck.get(false)), excused);
    }

    /** Light furniture stays near its usual place, and the log reveals what the robot carries. */
    private static boolean isGuessable(IdentifiedThing thing, AskingMoment moment) {
        return !thing.role().isNamed() || moment.isGivenAwayByLog(thing);
    }

    /** Pointing at one of those would also hit this item. */
    private static boolean isBesideAny(List<PlacedThing> guessable, Sighting item, RobotTolerances tolerances) {
        return guessable.stream()
                .anyMatch(other -> other.middle().distance(item.thing().middle())
                        <= PositionListGold.excusedRadius(other, tolerances) + tolerances.matchRadius());
    }
}
