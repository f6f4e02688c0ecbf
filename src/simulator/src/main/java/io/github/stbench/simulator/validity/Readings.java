package io.github.stbench.simulator.validity;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.groupingBy;

import io.github.stbench.Answer;
import io.github.stbench.core.BadInputException;
import io.github.stbench.core.Choices;
import io.github.stbench.core.dataset.CaseInfo;
import io.github.stbench.questions.asking.Family;
import io.github.stbench.questions.asking.Syllabus;
import io.github.stbench.questions.channel.Recollection;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.stream.Stream;

/** The answers of the systems that read the channel, for the cases of one job. It holds one shift at a time. */
final class Readings {
    private record Key(Scripted system, String item) {}

    private final Syllabus syllabus;
    private final List<Paper> papers;
    private final List<String> shifts;
    /** By a case, the others that are answered from its table, and those that are answered from its map. */
    private final Map<CaseInfo, List<Paper>> tableUsers;

    private final Map<CaseInfo, List<Paper>> mapUsers;
    private final Map<Key, Answer> answers = new ConcurrentHashMap<>();

    Readings(Syllabus syllabus, List<Paper> papers) {
        this.syllabus = syllabus;
        this.papers = papers;
        shifts = papers.stream()
                .map(paper -> paper.info().script())
                .distinct()
                .sorted()
                .toList();
        tableUsers = papers.stream().collect(groupingBy(this::partnerOf));
        mapUsers = papers.stream().collect(groupingBy(this::mapFor));
    }

    /** Refuses the cases of a job if one of them has none of its length in another shift. */
    static void requirePartners(List<CaseInfo> cases) {
        for (CaseInfo info : cases) {
            if (cases.stream().noneMatch(other -> arePartners(info, other))) {
                throw new BadInputException("case " + info.id() + " needs a partner: a " + info.length() + " case of "
                        + info.job() + " from another shift; widen the selection");
            }
        }
    }

    private static boolean arePartners(CaseInfo one, CaseInfo other) {
        return one.length().equals(other.length()) && !one.script().equals(other.script());
    }

    void read(DepthSource depths, Runnable afterEachShift) {
        for (String shift : shifts) {
            List<Paper> own = papersOf(shift);
            Receiver receiver = new Receiver(own, syllabus, depths);
            own.parallelStream().forEach(paper -> read(paper, receiver.receive(paper)));
            afterEachShift.run();
        }
    }

    Answer of(Scripted system, Item item) {
        return requireNonNull(answers.get(new Key(system, item.key())));
    }

    private void read(Paper paper, Recollection whole) {
        paper.items().parallelStream().forEach(item -> {
            int k = item.row().step();
            answer(Scripted.ORACLE, item, whole.between(0, k).tracking(Recollection.Tracking.BY_IDENTITY));
            answer(Scripted.MEMORY_TABLE, item, whole.between(0, k));
            answer(Scripted.CURRENT_VIEW, item, whole.between(k, k));
            answers.put(
                    new Key(Scripted.OWN_TRACK, item.key()),
                    familyOf(item).readOwnTrack(item.slots(), item.log(), syllabus.standards()));
        });
        itemsOf(tableUsers, paper).forEach(item -> answer(Scripted.OTHER_CASE, item, atTheSameMoment(item, whole)));
        itemsOf(mapUsers, paper).forEach(item -> answerFromMap(item, whole));
    }

    private static Stream<Item> itemsOf(Map<CaseInfo, List<Paper>> users, Paper used) {
        return users.getOrDefault(used.info(), List.of()).stream()
                .flatMap(user -> user.items().stream())
                .toList()
                .parallelStream();
    }

    private void answerFromMap(Item item, Recollection elsewhere) {
        if (familyOf(item).isOfTheLayout()) {
            answer(Scripted.LAYOUT_MAP, item, elsewhere.carriedBy(item.log()));
        } else {
            answers.put(new Key(Scripted.LAYOUT_MAP, item.key()), Answer.unknown());
        }
    }

    private void answer(Scripted system, Item item, Recollection memory) {
        answers.put(new Key(system, item.key()), familyOf(item).read(item.slots(), memory, syllabus.standards()));
    }

    private Family familyOf(Item item) {
        return Choices.pick("family for " + item.source().job(), item.family(), syllabus.families(), Family::name);
    }

    /** As far into the other case as the question is into its own. */
    private static Recollection atTheSameMoment(Item item, Recollection other) {
        return other.between(0, (item.row().step() + 1) * (other.frames().size() - 1) / item.caseSteps());
    }

    /** A case of the same length, as near as can be in its number of tasks, from one of the following shifts. */
    private CaseInfo partnerOf(Paper paper) {
        return papers.stream()
                .filter(other -> arePartners(paper.info(), other.info()))
                .min(Comparator.<Paper>comparingInt(other -> Math.abs(other.tasks() - paper.tasks()))
                        .thenComparingInt(other -> shiftsFrom(paper, other)))
                .orElseThrow()
                .info();
    }

    /** The longest case of the next shift. */
    private CaseInfo mapFor(Paper paper) {
        String next = shifts.get((shifts.indexOf(paper.info().script()) + 1) % shifts.size());
        return Collections.max(
                        papersOf(next),
                        Comparator.comparingInt(other -> other.log().entries().size()))
                .info();
    }

    private int shiftsFrom(Paper paper, Paper other) {
        return Math.floorMod(
                shifts.indexOf(other.info().script())
                        - shifts.indexOf(paper.info().script()),
                shifts.size());
    }

    private List<Paper> papersOf(String shift) {
        return papers.stream()
                .filter(paper -> paper.info().script().equals(shift))
                .toList();
    }
}
