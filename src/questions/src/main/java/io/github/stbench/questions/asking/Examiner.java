package io.github.stbench.questions.asking;

import io.github.stbench.questions.chance.Dice;
import io.github.stbench.questions.channel.Log;
import io.github.stbench.questions.sight.Footage;
import io.github.stbench.questions.sight.Viewpoint;
import io.github.stbench.questions.things.ThingKind;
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
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * Sets the questions of one case. When to ask and which family are hashes of the case and the step, so neither tells an
 * agent anything about the world.
 */
public final class Examiner {
    /** No look comes earlier in a task. */
    private static final int SETTLING_STEPS = 4;

    private static final int END_TURNS_PER_TASK = 2;

    private final Syllabus syllabus;
    private final List<Set<ThingKind>> lookAlikes;
    private final String caseId;
    private final List<TaskFacts> tasks;
    private final Footage footage;
    private final Log log;
    private final Set<Subject> subjects = new HashSet<>();

    private Examiner(
            Syllabus syllabus, List<Set<ThingKind>> lookAlikes, String caseId, List<TaskFacts> tasks, Footage footage) {
        this.syllabus = syllabus;
        this.lookAlikes = lookAlikes;
        this.caseId = caseId;
        this.tasks = tasks;
        this.footage = footage;
        log = Logbook.of(footage);
    }

    /** The questions about the given tasks and their footage, in asking order. */
    public static List<Asked> examine(
            Syllabus syllabus, List<Set<ThingKind>> lookAlikes, String caseId, List<TaskFacts> tasks, Footage footage) {
        Examiner examiner = new Examiner(syllabus, lookAlikes, caseId, tasks, footage);
        // The end has the fewest subjects to choose from, and reviews must know what all the others have named.
        List<Asked> atEnd = examiner.endQuestions();
        List<Asked> looks = examiner.looks();
        atEnd.addAll(examiner.reviews());
        atEnd.sort(Comparator.comparing(Asked::qid));
        return Stream.concat(looks.stream(), atEnd.stream()).toList();
    }

    private List<Asked> endQuestions() {
        List<Asked> asked = new ArrayList<>();
        for (int turn = 0; turn < END_TURNS_PER_TASK * tasks.size(); turn++) {
            for (Family family : syllabus.endFamilies()) {
                ask(family, footage, "end " + turn + " " + family.name(), true).ifPresent(asked::add);
            }
        }
        return asked;
    }

    private List<Asked> looks() {
        List<Asked> asked = new ArrayList<>();
        for (int step : lookSteps()) {
            Footage soFar = upTo(step);
            for (int slot = 0; slot < syllabus.slots().size(); slot++) {
                String label = "step " + step + " slot " + slot;
                syllabus.slots()
                        .get(slot)
                        .draw(Dice.of(caseId, label, "family"))
                        .flatMap(family -> ask(family, soFar, label, false))
                        .ifPresent(asked::add);
            }
        }
        return asked;
    }

    private List<Asked> reviews() {
        List<Asked> asked = new ArrayList<>();
        for (int task = 0; task < tasks.size(); task++) {
            Footage soFar = upTo(log.ofTask(task).now().k());
            for (Family family : syllabus.reviews()) {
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
                    .forEach(step -> inHashOrder.put(Dice.id(caseId, step, "look"), step));
            start = end;
        }
        Syllabus.Pace pace = syllabus.pace();
        int limit = (start + pace.framesPerLook() - 1) / pace.framesPerLook();
        SortedSet<Integer> kept = new TreeSet<>();
        for (int step : inHashOrder.values()) {
            if (kept.size() < limit && kept.stream().allMatch(other -> Math.abs(other - step) >= pace.spacing())) {
                kept.add(step);
            }
        }
        return kept;
    }

    private Footage upTo(int step) {
        return footage.upTo(footage.frames().get(step).from().k());
    }

    private Optional<Asked> ask(Family family, Footage soFar, String label, boolean atEnd) {
        Log logged = log.upTo(soFar.frames().size() - 1);
        Optional<Question> question = family.ask(new Moment(
                soFar,
                footage,
                logged,
                tasks.subList(0, logged.now().task() + 1),
                syllabus.standards(),
                lookAlikes,
                Set.copyOf(subjects),
                Dice.of(caseId, label)));
        question.flatMap(Question::subject).ifPresent(subjects::add);
        Viewpoint after = (atEnd ? footage : soFar).latest().from();
        return question.map(posed -> new Asked(Dice.id(caseId, label, "qid"), family, posed, after, atEnd));
    }
}
