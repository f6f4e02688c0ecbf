package io.github.stbench.questions.measured;

import static java.util.Comparator.comparing;
import static java.util.stream.Collectors.groupingBy;

import io.github.stbench.questions.asking.AskingMoment;
import io.github.stbench.questions.asking.ComputedGold;
import io.github.stbench.questions.asking.QuestionFamily;
import io.github.stbench.questions.asking.RepeatFilter;
import io.github.stbench.questions.asking.RobotLogBuilder;
import io.github.stbench.questions.asking.RobotTolerances;
import io.github.stbench.questions.asking.ScheduledQuestion;
import io.github.stbench.questions.asking.TaskFacts;
import io.github.stbench.questions.random.SeededRandom;
import io.github.stbench.questions.reader.OdometryAndStatusLog;
import io.github.stbench.questions.things.IdentifiedThing;
import io.github.stbench.questions.visibility.FrameViewpoint;
import io.github.stbench.questions.visibility.ObservedFrames;
import java.util.ArrayList;
import java.util.Collections;
import java.util.EnumMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.function.IntFunction;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Generates the questions of one recording, case by case. A recording is short, so it asks wherever that is fair. */
public final class RecordingQuestionGenerator {
    private static final List<TaskFacts> ONE_TASK = List.of(new TaskFacts(List.of(), List.of()));

    private final RobotTolerances tolerances;
    private final int capM;
    private final List<IdentifiedThing> things;
    private final RepeatFilter repeatFilter;
    private final SortedMap<String, Map<DropReason, Integer>> dropped = new TreeMap<>();

    private record Proposal(QuestionCandidate candidate, FrameViewpoint after, boolean atEnd) {}

    /** Beyond a free run of {@code capM}, all answers count alike. */
    public RecordingQuestionGenerator(RobotTolerances tolerances, int capM, List<IdentifiedThing> things) {
        this.tolerances = tolerances;
        this.capM = capM;
        this.things = things;
        repeatFilter = new RepeatFilter(tolerances);
    }

    /** The questions about some consecutive frames, in asking order. */
    public List<ScheduledQuestion> examine(String caseId, List<MeasuredFrame> frames) {
        List<ScheduledQuestion> fair = new ArrayList<>();
        for (Proposal proposal : proposals(caseId, MeasuredCase.of(frames))) {
            if (proposal.candidate instanceof QuestionCandidate.Fair candidate) {
                String qid = SeededRandom.id(
                        caseId, proposal.after.k(), candidate.question().text());
                fair.add(new ScheduledQuestion(
                        qid, candidate.family(), candidate.question(), proposal.after, proposal.atEnd));
            } else if (proposal.candidate instanceof QuestionCandidate.Dropped candidate) {
                drop(candidate.family(), candidate.reason());
            }
        }
        Set<String> kept = new HashSet<>();
        fair.stream().collect(groupingBy(ScheduledQuestion::family)).values().forEach(family -> keep(family, kept));
        return fair.stream().filter(asked -> kept.contains(asked.qid())).toList();
    }

    /** How many questions of each family were not asked, and why. */
    public SortedMap<String, Map<DropReason, Integer>> dropped() {
        return Collections.unmodifiableSortedMap(dropped);
    }

    private List<Proposal> proposals(String caseId, MeasuredCase measured) {
        ObservedFrames whole = measured.observed();
        OdometryAndStatusLog log = RobotLogBuilder.of(whole);
        IntFunction<AskingMoment> momentAt = step -> new AskingMoment(
                whole.upTo(whole.frames().get(step).from().k()),
                whole,
                log.upTo(step),
                ONE_TASK,
                tolerances,
                List.of(),
                Set.of(),
                SeededRandom.of(caseId, step));
        FreeSpaceQuestionProposer freeSpace = new FreeSpaceQuestionProposer(measured, capM);
        LabelledThingQuestionProposer labelled = new LabelledThingQuestionProposer(measured, things);
        Stream<Proposal> during = IntStream.range(0, whole.frames().size())
                .parallel()
                .mapToObj(momentAt)
                .flatMap(moment -> Stream.concat(freeSpace.at(moment), labelled.at(moment))
                        .map(candidate -> new Proposal(candidate, moment.now(), false)));
        AskingMoment end = momentAt.apply(whole.frames().size() - 1);
        return Stream.concat(
                        during, labelled.afterTheJob(end).map(candidate -> new Proposal(candidate, end.now(), true)))
                .toList();
    }

    /** All of one family's new answerable questions, and in the order of their hashes, its share of unknown ones. */
    private void keep(List<ScheduledQuestion> family, Set<String> kept) {
        int answerable = 0;
        for (ScheduledQuestion asked : family) {
            if (!asked.question().gold().isUnknown() && isNew(asked)) {
                kept.add(asked.qid());
                answerable++;
            }
        }
        long room = Math.round(answerable * ComputedGold.UNKNOWN_SHARE / (1 - ComputedGold.UNKNOWN_SHARE));
        for (ScheduledQuestion asked : family.stream()
                .filter(each -> each.question().gold().isUnknown())
                .sorted(comparing(ScheduledQuestion::qid))
                .toList()) {
            if (room == 0) {
                drop(asked.family(), DropReason.SURPLUS_UNKNOWN);
            } else if (isNew(asked)) {
                kept.add(asked.qid());
                room--;
            }
        }
    }

    private boolean isNew(ScheduledQuestion asked) {
        boolean isNew = repeatFilter.admit(asked);
        if (!isNew) {
            drop(asked.family(), DropReason.REPEAT);
        }
        return isNew;
    }

    private void drop(QuestionFamily family, DropReason reason) {
        dropped.computeIfAbsent(family.name(), name -> new EnumMap<>(DropReason.class))
                .merge(reason, 1, Integer::sum);
    }
}
