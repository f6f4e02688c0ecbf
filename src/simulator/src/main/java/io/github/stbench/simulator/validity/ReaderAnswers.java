package io.github.stbench.simulator.validity;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.groupingBy;

import io.github.stbench.Answer;
import io.github.stbench.core.BadInputException;
import io.github.stbench.core.OptionValueParser;
import io.github.stbench.core.dataset.CaseInfo;
import io.github.stbench.questions.asking.QuestionFamily;
import io.github.stbench.questions.asking.QuestionSchedule;
import io.github.stbench.questions.reader.ForgettingStrategy;
import io.github.stbench.questions.reader.ReaderMemory;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.stream.Stream;

/** The answers of the agents that read the channel, for the cases of one job. It holds one shift at a time. */
final class ReaderAnswers {
    private record AnswerKey(ValidityAgentKind agent, String item) {}

    private final QuestionSchedule schedule;
    private final List<CaseUnderCheck> checkedCases;
    private final List<String> shifts;
    /** For each case, the others that are answered from its table; {@code mapUsers} likewise from its map. */
    private final Map<CaseInfo, List<CaseUnderCheck>> tableUsers;

    private final Map<CaseInfo, List<CaseUnderCheck>> mapUsers;
    private final Map<AnswerKey, Answer> answers = new ConcurrentHashMap<>();

    ReaderAnswers(QuestionSchedule schedule, List<CaseUnderCheck> checkedCases) {
        this.schedule = schedule;
        this.checkedCases = checkedCases;
        shifts = checkedCases.stream()
                .map(checkedCase -> checkedCase.info().shiftId())
                .distinct()
                .sorted()
                .toList();
        tableUsers = checkedCases.stream().collect(groupingBy(this::partnerOf));
        mapUsers = checkedCases.stream().collect(groupingBy(this::mapFor));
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
        return one.length().equals(other.length()) && !one.shiftId().equals(other.shiftId());
    }

    void read(DepthSource depths, Runnable afterEachShift) {
        for (String shift : shifts) {
            List<CaseUnderCheck> own = casesOf(shift);
            ShiftDetectionsLoader receiver = new ShiftDetectionsLoader(own, schedule, depths);
            own.parallelStream().forEach(checkedCase -> read(checkedCase, receiver.receive(checkedCase)));
            afterEachShift.run();
        }
    }

    Answer of(ValidityAgentKind agent, QuestionUnderCheck item) {
        return requireNonNull(answers.get(new AnswerKey(agent, item.key())));
    }

    private void read(CaseUnderCheck checkedCase, ReaderMemory whole) {
        checkedCase.items().parallelStream().forEach(item -> {
            int k = item.row().step();
            answer(ValidityAgentKind.ORACLE, item, whole.between(0, k).tracking(ReaderMemory.Tracking.BY_IDENTITY));
            answer(ValidityAgentKind.MEMORY_TABLE, item, whole.between(0, k));
            answer(ValidityAgentKind.CURRENT_VIEW, item, whole.between(k, k));
            for (ForgettingStrategy forgetting : familyOf(item).defeats()) {
                answer(ValidityAgentKind.with(forgetting), item, forgetting.applyTo(whole.between(0, k)));
            }
            answers.put(
                    new AnswerKey(ValidityAgentKind.OWN_TRACK, item.key()),
                    familyOf(item).readOwnTrack(item.slots(), item.log(), schedule.tolerances()));
        });
        itemsOf(tableUsers, checkedCase)
                .forEach(item -> answer(ValidityAgentKind.OTHER_CASE, item, atTheSameMoment(item, whole)));
        itemsOf(mapUsers, checkedCase).forEach(item -> answerFromMap(item, whole));
    }

    private static Stream<QuestionUnderCheck> itemsOf(Map<CaseInfo, List<CaseUnderCheck>> users, CaseUnderCheck used) {
        return users.getOrDefault(used.info(), List.of()).stream()
                .flatMap(user -> user.items().stream())
                .toList()
                .parallelStream();
    }

    private void answerFromMap(QuestionUnderCheck item, ReaderMemory elsewhere) {
        if (familyOf(item).isOfTheLayout()) {
            answer(ValidityAgentKind.LAYOUT_MAP, item, elsewhere.carriedBy(item.log()));
        } else {
            answers.put(new AnswerKey(ValidityAgentKind.LAYOUT_MAP, item.key()), Answer.unknown());
        }
    }

    private void answer(ValidityAgentKind agent, QuestionUnderCheck item, ReaderMemory memory) {
        answers.put(new AnswerKey(agent, item.key()), familyOf(item).read(item.slots(), memory, schedule.tolerances()));
    }

    QuestionFamily familyOf(QuestionUnderCheck item) {
        return OptionValueParser.pick(
                "family for " + item.source().job(), item.family(), schedule.families(), QuestionFamily::name);
    }

    /** As far into the other case as the question is into its own. */
    private static ReaderMemory atTheSameMoment(QuestionUnderCheck item, ReaderMemory other) {
        return other.between(0, (item.row().step() + 1) * (other.frames().size() - 1) / item.caseSteps());
    }

    /** A case of the same length, as near as can be in its number of tasks, from one of the following shifts. */
    private CaseInfo partnerOf(CaseUnderCheck checkedCase) {
        return checkedCases.stream()
                .filter(other -> arePartners(checkedCase.info(), other.info()))
                .min(Comparator.<CaseUnderCheck>comparingInt(other -> Math.abs(other.tasks() - checkedCase.tasks()))
                        .thenComparingInt(other -> shiftsFrom(checkedCase, other)))
                .orElseThrow()
                .info();
    }

    /** The longest case of the next shift. */
    private CaseInfo mapFor(CaseUnderCheck checkedCase) {
        String next = shifts.get((shifts.indexOf(checkedCase.info().shiftId()) + 1) % shifts.size());
        return Collections.max(
                        casesOf(next),
                        Comparator.comparingInt(other -> other.log().entries().size()))
                .info();
    }

    private int shiftsFrom(CaseUnderCheck checkedCase, CaseUnderCheck other) {
        return Math.floorMod(
                shifts.indexOf(other.info().shiftId())
                        - shifts.indexOf(checkedCase.info().shiftId()),
                shifts.size());
    }

    private List<CaseUnderCheck> casesOf(String shift) {
        return checkedCases.stream()
                .filter(checkedCase -> checkedCase.info().shiftId().equals(shift))
                .toList();
    }
}
