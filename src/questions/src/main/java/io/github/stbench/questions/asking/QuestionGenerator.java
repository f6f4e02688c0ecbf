package io.github.stbench.questions.asking;

import io.github.stbench.Answer;
import io.github.stbench.questions.random.SeededRandom;
import io.github.stbench.questions.reader.DetectedThing;
import io.github.stbench.questions.reader.OdometryAndStatusLog;
import io.github.stbench.questions.things.PlacedThing;
import io.github.stbench.questions.things.ThingKind;
import io.github.stbench.questions.visibility.FrameViewpoint;
import io.github.stbench.questions.visibility.ObservedFrames;
import io.github.stbench.questions.visibility.Sighting;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.SortedSet;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * Generates the questions of one case. When to ask and which family are hashes of the case and the step, so neither
 * tells an
 * agent anything about the world.
 */
public final class QuestionGenerator {
    /** No question comes earlier in a task. */
    private static final int SETTLING_STEPS = 4;

    private static final int END_TURNS_PER_TASK = 2;

    /** Longer than any shift of one day. Over a week the things to ask about would run out, were each used only once. */
    private static final double SUBJECT_TAKEN_S = 8 * 3600;

    private final QuestionSchedule schedule;
    private final List<Set<ThingKind>> lookAlikes;
    private final String caseId;
    private final List<TaskFacts> tasks;
    private final ObservedFrames observed;
    private final OdometryAndStatusLog log;
    private final List<ClaimedSubject> subjects = new ArrayList<>();
    private final RepeatFilter fromOneSpot;
    private final Set<Map.Entry<String, Answer>> textsAndGolds = new HashSet<>();

    /** @param place where the thing, if it is one, had last been seen. Seen elsewhere, it is a new subject. */
    private record ClaimedSubject(QuestionSubject subject, double t, Optional<PlacedThing> place) {
        static ClaimedSubject of(QuestionSubject subject, ComputedGold gold, ObservedFrames soFar) {
            return new ClaimedSubject(
                    subject,
                    soFar.latest().from().frame().t(),
                    gold.things().stream()
                            .findFirst()
                            .flatMap(soFar::lastRecognition)
                            .map(Sighting::thing));
        }

        boolean holdsAt(ObservedFrames soFar) {
            boolean hasMoved = place.flatMap(then -> soFar.lastRecognition(then.entity())
                            .filter(last -> last.thing().middle().distance(then.middle()) >= DetectedThing.MOVED))
                    .isPresent();
            return subject instanceof QuestionSubject.Lasting
                    || (!hasMoved && Math.abs(t - soFar.latest().from().frame().t()) < SUBJECT_TAKEN_S);
        }
    }

    private QuestionGenerator(
            QuestionSchedule schedule,
            List<Set<ThingKind>> lookAlikes,
            String caseId,
            List<TaskFacts> tasks,
            ObservedFrames observed) {
        this.schedule = schedule;
        this.lookAlikes = lookAlikes;
        this.caseId = caseId;
        this.tasks = tasks;
        this.observed = observed;
        log = RobotLogBuilder.of(observed);
        fromOneSpot = new RepeatFilter(schedule.tolerances());
    }

    /** The questions about the given tasks and their frames, in asking order. */
    public static List<ScheduledQuestion> examine(
            QuestionSchedule schedule,
            List<Set<ThingKind>> lookAlikes,
            String caseId,
            List<TaskFacts> tasks,
            ObservedFrames observed) {
        QuestionGenerator generator = new QuestionGenerator(schedule, lookAlikes, caseId, tasks, observed);
        // The end has the fewest subjects to choose from, and reviews must know what all the others have named.
        List<ScheduledQuestion> atEnd = generator.endQuestions();
        List<ScheduledQuestion> looks = generator.looks();
        atEnd.addAll(generator.reviews());
        atEnd.sort(Comparator.comparing(ScheduledQuestion::qid));
        return Stream.concat(looks.stream(), atEnd.stream()).toList();
    }

    private List<ScheduledQuestion> endQuestions() {
        List<ScheduledQuestion> asked = new ArrayList<>();
        for (int turn = 0; turn < END_TURNS_PER_TASK * tasks.size(); turn++) {
            for (QuestionFamily family : schedule.endFamilies()) {
                ask(family, observed, "end " + turn + " " + family.name(), true).ifPresent(asked::add);
            }
        }
        return asked;
    }

    private List<ScheduledQuestion> looks() {
        List<ScheduledQuestion> asked = new ArrayList<>();
        for (int step : lookSteps()) {
            ObservedFrames soFar = upTo(step);
            for (int slot = 0; slot < schedule.slots().size(); slot++) {
                String label = "step " + step + " slot " + slot;
                schedule.slots()
                        .get(slot)
                        .draw(SeededRandom.of(caseId, label, "family"))
                        .flatMap(family -> ask(family, soFar, label, false))
                        .ifPresent(asked::add);
            }
        }
        return asked;
    }

    private List<ScheduledQuestion> reviews() {
        List<ScheduledQuestion> asked = new ArrayList<>();
        for (int task = 0; task < tasks.size(); task++) {
            ObservedFrames soFar = upTo(log.ofTask(task).now().k());
            for (QuestionFamily family : schedule.reviews()) {
                ask(family, soFar, "task " + task + " " + family.name(), true).ifPresent(asked::add);
            }
        }
        return asked;
    }

    private SortedSet<Integer> lookSteps() {
        Map<String, Integer> inHashOrder = new TreeMap<>();
        int start = 0;
        for (int task = 0; task < tasks.size(); task++) {
            int end = log.ofTask(task).now().k() + 1;
            IntStream.range(start + SETTLING_STEPS, end - 1)
                    .forEach(step -> inHashOrder.put(SeededRandom.id(caseId, step, "look"), step));
            start = end;
        }
        QuestionSchedule.AskingPace pace = schedule.pace();
        int limit = (start + pace.framesPerLook() - 1) / pace.framesPerLook();
        SortedSet<Integer> kept = new TreeSet<>();
        for (int step : inHashOrder.values()) {
            if (kept.size() < limit && kept.stream().allMatch(other -> Math.abs(other - step) >= pace.spacing())) {
                kept.add(step);
            }
        }
        return kept;
    }

    private ObservedFrames upTo(int step) {
        return observed.upTo(observed.frames().get(step).from().k());
    }

    private Optional<ScheduledQuestion> ask(QuestionFamily family, ObservedFrames soFar, String label, boolean atEnd) {
        OdometryAndStatusLog logged = log.upTo(soFar.frames().size() - 1);
        Optional<QuestionWithGold> question = family.ask(new AskingMoment(
                soFar,
                observed,
                logged,
                tasks.subList(0, logged.now().task() + 1),
                schedule.tolerances(),
                lookAlikes,
                subjects.stream()
                        .filter(taken -> taken.holdsAt(soFar))
                        .map(ClaimedSubject::subject)
                        .collect(Collectors.toSet()),
                SeededRandom.of(caseId, label)));

        FrameViewpoint after = (atEnd ? observed : soFar).latest().from();
        Optional<ScheduledQuestion> asked = question.map(posed ->
                        new ScheduledQuestion(SeededRandom.id(caseId, label, "qid"), family, posed, after, atEnd))
                .filter(this::isNew);
        asked.map(ScheduledQuestion::question)
                .flatMap(posed -> posed.subject().map(subject -> ClaimedSubject.of(subject, posed.gold(), soFar)))
                .ifPresent(subjects::add);
        return asked;
    }

    private boolean isNew(ScheduledQuestion asked) {
        QuestionWithGold question = asked.question();
        return textsAndGolds.add(Map.entry(question.text(), question.gold().answer())) && fromOneSpot.admit(asked);
    }
}
