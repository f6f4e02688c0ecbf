package io.github.stbench.simulator.question;

import io.github.stbench.simulator.chance.Dice;
import io.github.stbench.simulator.robot.Task;
import io.github.stbench.simulator.sight.Footage;
import io.github.stbench.simulator.sight.Viewpoint;
import io.github.stbench.simulator.world.Kind;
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

    private final Syllabus syllabus;
    private final List<Set<Kind>> lookAlikes;
    private final String caseId;
    private final List<Task> tasks;
    private final Footage footage;
    private final Set<String> subjects = new HashSet<>();

    private Examiner(Syllabus syllabus, List<Set<Kind>> lookAlikes, String caseId, List<Task> tasks, Footage footage) {
        this.syllabus = syllabus;
        this.lookAlikes = lookAlikes;
        this.caseId = caseId;
        this.tasks = tasks;
        this.footage = footage;
    }

    /** The questions about the given tasks and their footage, in asking order. */
    public static List<Asked> examine(
            Syllabus syllabus, List<Set<Kind>> lookAlikes, String caseId, List<Task> tasks, Footage footage) {
        Examiner examiner = new Examiner(syllabus, lookAlikes, caseId, tasks, footage);
        // The end goes first, as it has fewer subjects to choose from.
        List<Asked> atEnd = examiner.endQuestions();
        return Stream.concat(examiner.looks().stream(), atEnd.stream()).toList();
    }

    private List<Asked> endQuestions() {
        List<Asked> asked = new ArrayList<>();
        List<Family> families = syllabus.endFamilies();
        int turns = families.isEmpty() ? 0 : syllabus.endQuestionsPerTask() * tasks.size();
        for (int turn = 0; turn < turns; turn++) {
            ask(families.get(turn % families.size()), footage, "end " + turn, true)
                    .ifPresent(asked::add);
        }
        asked.sort(Comparator.comparing(Asked::qid));
        return asked;
    }

    private List<Asked> looks() {
        List<Asked> asked = new ArrayList<>();
        for (int step : lookSteps()) {
            Footage soFar = footage.upTo(footage.frames().get(step).from().k());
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

    private SortedSet<Integer> lookSteps() {
        List<Integer> candidates = new ArrayList<>();
        int start = 0;
        for (Task task : tasks) {
            IntStream.range(start + SETTLING_STEPS, start + task.frames().size() - 1)
                    .forEach(candidates::add);
            start += task.frames().size();
        }
        Map<String, Integer> inHashOrder = new TreeMap<>();
        candidates.forEach(step -> inHashOrder.put(Dice.id(caseId, step, "look"), step));
        int limit = (start + syllabus.framesPerLook() - 1) / syllabus.framesPerLook();
        SortedSet<Integer> kept = new TreeSet<>();
        for (int step : inHashOrder.values()) {
            if (kept.size() < limit
                    && kept.stream().allMatch(other -> Math.abs(other - step) >= syllabus.lookSpacing())) {
                kept.add(step);
            }
        }
        return kept;
    }

    private Optional<Asked> ask(Family family, Footage soFar, String label, boolean atEnd) {
        Viewpoint now = soFar.latest().from();
        List<Task> begun =
                tasks.subList(0, now.task() - footage.frames().get(0).from().task() + 1);
        Optional<Question> question = family.ask(new Moment(
                soFar, footage, begun, syllabus.standards(), lookAlikes, Set.copyOf(subjects), Dice.of(caseId, label)));
        question.ifPresent(posed -> subjects.add(posed.subject()));
        return question.map(posed -> new Asked(Dice.id(caseId, label, "qid"), family, posed, now, atEnd));
    }
}
