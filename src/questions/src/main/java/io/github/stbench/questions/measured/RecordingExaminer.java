package io.github.stbench.questions.measured;

import static java.util.Comparator.comparing;
import static java.util.stream.Collectors.groupingBy;

import io.github.stbench.questions.asking.Asked;
import io.github.stbench.questions.asking.Family;
import io.github.stbench.questions.asking.Gold;
import io.github.stbench.questions.asking.Logbook;
import io.github.stbench.questions.asking.Moment;
import io.github.stbench.questions.asking.Standards;
import io.github.stbench.questions.asking.TaskFacts;
import io.github.stbench.questions.chance.Dice;
import io.github.stbench.questions.channel.Log;
import io.github.stbench.questions.sight.Footage;
import io.github.stbench.questions.sight.Viewpoint;
import io.github.stbench.questions.things.KnownThing;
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

/** Sets the questions of one recording, case by case. A recording is short, so it asks wherever that is fair. */
public final class RecordingExaminer {
    private static final List<TaskFacts> ONE_TASK = List.of(new TaskFacts(List.of(), List.of()));

    private final Standards standards;
    private final int capM;
    private final List<KnownThing> things;
    private final AskedBefore askedBefore;
    private final SortedMap<String, Map<Unfair, Integer>> dropped = new TreeMap<>();

    /** A candidate, and the moment that invited it. */
    private record Invited(Candidate candidate, Viewpoint after, boolean atEnd) {}

    /** Beyond a free run of {@code capM}, all answers count alike. */
    public RecordingExaminer(Standards standards, int capM, List<KnownThing> things) {
        this.standards = standards;
        this.capM = capM;
        this.things = things;
        askedBefore = new AskedBefore(standards);
    }

    /** The questions about some consecutive frames, in asking order. */
    public List<Asked> examine(String caseId, List<MeasuredFrame> frames) {
        List<Asked> fair = new ArrayList<>();
        for (Invited invited : invited(caseId, MeasuredCase.of(frames))) {
            if (invited.candidate instanceof Candidate.Fair candidate) {
                String qid =
                        Dice.id(caseId, invited.after.k(), candidate.question().text());
                fair.add(new Asked(qid, candidate.family(), candidate.question(), invited.after, invited.atEnd));
            } else if (invited.candidate instanceof Candidate.Dropped candidate) {
                drop(candidate.family(), candidate.reason());
            }
        }
        Set<String> kept = new HashSet<>();
        fair.stream().collect(groupingBy(Asked::family)).values().forEach(family -> keep(family, kept));
        return fair.stream().filter(asked -> kept.contains(asked.qid())).toList();
    }

    /** How many questions of each family were not asked, and why. */
    public SortedMap<String, Map<Unfair, Integer>> dropped() {
        return Collections.unmodifiableSortedMap(dropped);
    }

    private List<Invited> invited(String caseId, MeasuredCase measured) {
        Footage whole = measured.footage();
        Log log = Logbook.of(whole);
        IntFunction<Moment> momentAt = step -> new Moment(
                whole.upTo(whole.frames().get(step).from().k()),
                whole,
                log.upTo(step),
                ONE_TASK,
                standards,
                List.of(),
                Set.of(),
                Dice.of(caseId, step));
        FreeSpaceQuestions freeSpace = new FreeSpaceQuestions(measured, capM);
        ThingQuestions labelled = new ThingQuestions(measured, things);
        Stream<Invited> during = IntStream.range(0, whole.frames().size())
                .parallel()
                .mapToObj(momentAt)
                .flatMap(moment -> Stream.concat(freeSpace.at(moment), labelled.at(moment))
                        .map(candidate -> new Invited(candidate, moment.now(), false)));
        Moment end = momentAt.apply(whole.frames().size() - 1);
        return Stream.concat(
                        during, labelled.afterTheJob(end).map(candidate -> new Invited(candidate, end.now(), true)))
                .toList();
    }

    /** All of one family's new answerable questions, and in the order of their hashes, its share of unknown ones. */
    private void keep(List<Asked> family, Set<String> kept) {
        int answerable = 0;
        for (Asked asked : family) {
            if (!asked.question().gold().isUnknown() && isNew(asked)) {
                kept.add(asked.qid());
                answerable++;
            }
        }
        long room = Math.round(answerable * Gold.UNKNOWN_SHARE / (1 - Gold.UNKNOWN_SHARE));
        for (Asked asked : family.stream()
                .filter(each -> each.question().gold().isUnknown())
                .sorted(comparing(Asked::qid))
                .toList()) {
            if (room == 0) {
                drop(asked.family(), Unfair.SURPLUS_UNKNOWN);
            } else if (isNew(asked)) {
                kept.add(asked.qid());
                room--;
            }
        }
    }

    private boolean isNew(Asked asked) {
        boolean isNew = askedBefore.admit(asked);
        if (!isNew) {
            drop(asked.family(), Unfair.REPEAT);
        }
        return isNew;
    }

    private void drop(Family family, Unfair reason) {
        dropped.computeIfAbsent(family.name(), name -> new EnumMap<>(Unfair.class))
                .merge(reason, 1, Integer::sum);
    }
}
