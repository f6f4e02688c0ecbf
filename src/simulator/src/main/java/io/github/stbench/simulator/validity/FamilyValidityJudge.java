package io.github.stbench.simulator.validity;

import static java.util.stream.Collectors.groupingBy;

import io.github.stbench.Answer;
import io.github.stbench.core.scoring.NowOrMemory;
import io.github.stbench.questions.reader.ForgettingStrategy;
import io.github.stbench.simulator.validity.GateFinding.ValidityGate;
import io.github.stbench.simulator.validity.ScriptedAnswers.ScriptedRow;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * Judges the scripted agents' answers to one family. The thresholds were fixed before any data, and are not to be moved for a result.
 *
 * @param comparisons how many leads the whole check looks at
 */
record FamilyValidityJudge(ScriptedAnswers scripted, List<QuestionUnderCheck> items, int comparisons) {
    private static final double CEILING = 0.95;
    private static final double KNOWABLE = 0.02;
    private static final double MEMORY_MARGIN = 0.05;
    private static final double SHORTCUT_MARGIN = 0.10;
    private static final double HISTORY_LOSS = 0.40;
    private static final double SEPARATION = 0.40;
    private static final double SEPARATION_BOUND = 0.30;

    private static final List<ValidityAgentKind> LEARNERS = List.of(
            ValidityAgentKind.BLIND,
            ValidityAgentKind.QUESTIONNAIRE_BLIND,
            ValidityAgentKind.FORM,
            ValidityAgentKind.PATH_LOG,
            ValidityAgentKind.OWN_TRACK,
            ValidityAgentKind.LAYOUT_POSES);

    private static final List<ValidityAgentKind> PRESENT_ONLY =
            List.of(ValidityAgentKind.CURRENT_VIEW, ValidityAgentKind.CURRENT_VIEW_PRIOR);

    private record Lead(ScriptedRow entry, MeanWithInterval figure) {}

    /** The leads that could raise an alarm. Agents that answer alike make one comparison, and one that always says unknown makes none. */
    static int comparisonsIn(ScriptedAnswers scripted) {
        FamilyValidityJudge gates = new FamilyValidityJudge(scripted, scripted.items(), 0);
        Stream<Map<String, Answer>> ofMemory =
                gates.inScope(NowOrMemory.MEMORY).stream().flatMap(rows -> gates.answersByCell(PRESENT_ONLY, rows));
        Stream<Map<String, Answer>> ofConstant =
                Stream.of(scripted.inPool(ValidityAgentKind.BEST_CONSTANT).answers());
        return (int) Stream.of(gates.answersByCell(gates.shortcuts(), gates.items), ofMemory, ofConstant)
                .flatMap(each -> each)
                .filter(answers -> !answers.values().stream().allMatch(Answer.unknown()::equals))
                .distinct()
                .count();
    }

    /** Nothing can lead on unknown golds, so a cell of those alone is left out. */
    private Stream<Map<String, Answer>> answersByCell(List<ValidityAgentKind> agents, List<QuestionUnderCheck> rows) {
        return cells(rows).values().stream()
                .filter(cell -> !cell.stream().allMatch(QuestionUnderCheck::isUnknown))
                .flatMap(cell -> withTwins(agents).stream()
                        .map(entry -> cell.stream().collect(Collectors.toMap(QuestionUnderCheck::key, entry::answer))));
    }

    private List<ScriptedRow> withTwins(List<ValidityAgentKind> agents) {
        return agents.stream()
                .flatMap(agent -> Stream.of(scripted.heldOut(agent), scripted.inPool(agent)))
                .toList();
    }

    /** A gate that does not apply, or has no questions to go on, is left out. */
    static List<GateFinding> judge(ScriptedAnswers scripted, int comparisons) {
        FamilyValidityJudge gates = new FamilyValidityJudge(scripted, scripted.items(), comparisons);
        Stream<GateFinding> usual = Stream.of(
                        Optional.of(gates.nearPerfect(ValidityGate.CEILING, ValidityAgentKind.ORACLE, gates.items)),
                        gates.knowable(),
                        gates.inScope(NowOrMemory.NOW)
                                .map(now -> gates.nearPerfect(
                                        ValidityGate.NOW_IN_VIEW, ValidityAgentKind.CURRENT_VIEW, now)),
                        gates.inScope(NowOrMemory.MEMORY).map(gates::memoryNeeded),
                        Optional.of(
                                gates.noLead(ValidityGate.SHORTCUTS, gates.shortcuts(), gates.items, SHORTCUT_MARGIN)),
                        Optional.of(gates.separation()),
                        gates.balance(),
                        WordingLeakDetector.measure(gates.items).map(FamilyValidityJudge::wording),
                        Optional.of(gates.instruments()))
                .flatMap(Optional::stream);
        List<ValidityAgentKind> forgetful = scripted.among(Stream.of(ForgettingStrategy.values())
                .map(ValidityAgentKind::with)
                .toList());
        return Stream.concat(
                        usual,
                        forgetful.stream()
                                .map(gates::historyNeeded)
                                .sorted(Comparator.comparingDouble(
                                        finding -> finding.figure().mean())))
                .toList();
    }

    private GateFinding historyNeeded(ValidityAgentKind forgetful) {
        MeanWithInterval loss =
                difference(scripted.heldOut(ValidityAgentKind.MEMORY_TABLE), scripted.heldOut(forgetful));
        return GateFinding.passing(ValidityGate.HISTORY_NEEDED, forgetful.word(), loss)
                .failingIf(
                        loss.isBelow(HISTORY_LOSS),
                        forgetful.word() + " loses only " + loss.text() + ", under " + HISTORY_LOSS);
    }

    private GateFinding nearPerfect(ValidityGate gate, ValidityAgentKind agent, List<QuestionUnderCheck> rows) {
        MeanWithInterval score = MeanWithInterval.of(rows, scripted.heldOut(agent)::score);
        return GateFinding.passing(gate, agent.word(), score)
                .failingIf(score.isBelow(CEILING), agent.word() + " scores " + score.text() + ", under " + CEILING);
    }

    /** Empty for walls and furniture, where telling things apart plays no part. */
    private Optional<GateFinding> knowable() {
        MeanWithInterval gap = difference(
                scripted.heldOut(ValidityAgentKind.ORACLE), scripted.heldOut(ValidityAgentKind.MEMORY_TABLE));
        String why = "the oracle is ahead of memory_table by " + gap.text() + ", over " + KNOWABLE;
        return Optional.of(GateFinding.passing(ValidityGate.KNOWABLE, ValidityAgentKind.MEMORY_TABLE.word(), gap)
                        .failingIf(gap.isAbove(KNOWABLE), why)
                        .failingIf(!gap.isSurelyAtMost(KNOWABLE), why, GateStrictness.INTERVAL))
                .filter(finding -> !items.get(0).isAboutStructure());
    }

    private GateFinding memoryNeeded(List<QuestionUnderCheck> rows) {
        return noLead(ValidityGate.MEMORY_NEEDED, PRESENT_ONLY, rows, MEMORY_MARGIN);
    }

    private GateFinding noLead(
            ValidityGate gate, List<ValidityAgentKind> agents, List<QuestionUnderCheck> rows, double margin) {
        List<ScriptedRow> entries = withTwins(agents);
        Lead top = highest(entries, rows);
        GateFinding finding = GateFinding.passing(gate, top.entry.name(), top.figure)
                .failingIf(
                        top.figure.isAbove(margin),
                        leads(top, "", margin),
                        GateStrictness.INTERVAL,
                        GateStrictness.POINT);
        for (Map.Entry<String, List<QuestionUnderCheck>> cell : cells(rows).entrySet()) {
            for (ScriptedRow entry : entries) {
                Lead lead = lead(entry, cell.getValue());
                finding = finding.failingIf(
                        lead.figure.isAbove(margin) && lead.figure.isAboveZeroAmong(comparisons),
                        leads(lead, cell.getKey(), margin),
                        GateStrictness.EVIDENCE);
            }
        }
        return finding;
    }

    private GateFinding separation() {
        List<ValidityAgentKind> rivals = new ArrayList<>(shortcuts());
        rivals.addAll(scripted.among(List.of(ValidityAgentKind.KIND_RANGE)));
        ScriptedRow rival = highest(rivals.stream().map(scripted::heldOut).toList(), items).entry;
        MeanWithInterval gap = difference(scripted.heldOut(ValidityAgentKind.MEMORY_TABLE), rival);
        String ahead = "memory_table is ahead of " + rival.name() + " by " + gap.text();
        return GateFinding.passing(ValidityGate.SEPARATION, rival.name(), gap)
                .failingIf(gap.isBelow(SEPARATION), ahead + ", under " + SEPARATION)
                .failingIf(
                        !gap.isSurelyAbove(SEPARATION_BOUND),
                        ahead + ", not surely over " + SEPARATION_BOUND,
                        GateStrictness.INTERVAL);
    }

    /** Empty if some shift leaves too few others to choose a constant on. */
    private Optional<GateFinding> balance() {
        Lead lead = lead(scripted.inPool(ValidityAgentKind.BEST_CONSTANT), items);
        boolean thin = items.stream()
                .map(QuestionUnderCheck::shift)
                .distinct()
                .anyMatch(shift -> !ShortcutLearner.isEnough(ShortcutLearner.without(shift, items)));
        return Optional.of(GateFinding.passing(
                                ValidityGate.BALANCE, ValidityAgentKind.BEST_CONSTANT.word(), lead.figure)
                        .failingIf(
                                lead.figure.isAbove(0) && lead.figure.isSurelyAbove(0),
                                leads(lead, "", 0),
                                GateStrictness.INTERVAL,
                                GateStrictness.POINT)
                        .failingIf(
                                lead.figure.isAboveZeroAmong(comparisons), leads(lead, "", 0), GateStrictness.EVIDENCE))
                .filter(finding -> !thin);
    }

    private static GateFinding wording(MeanWithInterval tell) {
        String why = "the wording picks out unknown golds by " + tell.text() + ", over " + SHORTCUT_MARGIN;
        return GateFinding.passing(ValidityGate.WORDING, "wording", tell)
                .failingIf(tell.isAbove(SHORTCUT_MARGIN), why, GateStrictness.INTERVAL, GateStrictness.POINT)
                .failingIf(tell.isAbove(SHORTCUT_MARGIN) && tell.isSurelyAbove(0), why, GateStrictness.EVIDENCE);
    }

    private GateFinding instruments() {
        Lead worst = scripted.among(LEARNERS).stream()
                .map(agent -> lead(scripted.heldOut(agent), items))
                .min(Comparator.comparingDouble(lead -> lead.figure.mean()))
                .orElseThrow();
        return GateFinding.passing(ValidityGate.INSTRUMENTS, worst.entry.name(), worst.figure)
                .failingIf(
                        worst.figure.isBelow(-SHORTCUT_MARGIN) && worst.figure.isSurelyBelow(0),
                        worst.entry.name() + " trails always-unknown by " + worst.figure.text()
                                + ", so its failure proves nothing");
    }

    /** Another case's corridors are a fair draw of the same walls, so there it is no more than a reference. */
    private List<ValidityAgentKind> shortcuts() {
        List<ValidityAgentKind> shortcuts = new ArrayList<>(scripted.among(LEARNERS));
        shortcuts.add(ValidityAgentKind.LAYOUT_MAP);
        if (!items.get(0).isAboutStructure()) {
            shortcuts.add(ValidityAgentKind.OTHER_CASE);
        }
        return shortcuts;
    }

    private Optional<List<QuestionUnderCheck>> inScope(NowOrMemory scope) {
        return Optional.of(items.stream()
                        .filter(item -> item.gold().labels().scope() == scope)
                        .toList())
                .filter(rows -> !rows.isEmpty());
    }

    /** All rows, each length of case and each slice, by the words that name them in a message. */
    private static SortedMap<String, List<QuestionUnderCheck>> cells(List<QuestionUnderCheck> rows) {
        SortedMap<String, List<QuestionUnderCheck>> cells = new TreeMap<>(Map.of("", rows));
        cells.putAll(
                rows.stream().collect(groupingBy(item -> " on " + item.source().length() + " cases")));
        cells.putAll(rows.stream()
                .collect(
                        groupingBy(item -> " on " + item.gold().labels().slice().word() + " golds")));
        return cells;
    }

    private MeanWithInterval difference(ScriptedRow one, ScriptedRow other) {
        return MeanWithInterval.of(items, item -> one.score(item) - other.score(item));
    }

    private static Lead highest(List<ScriptedRow> entries, List<QuestionUnderCheck> rows) {
        return entries.stream()
                .map(entry -> lead(entry, rows))
                .max(Comparator.comparingDouble(lead -> lead.figure.mean()))
                .orElseThrow();
    }

    private static Lead lead(ScriptedRow entry, List<QuestionUnderCheck> rows) {
        return new Lead(entry, MeanWithInterval.of(rows, entry::gain));
    }

    private static String leads(Lead lead, String where, double margin) {
        return lead.entry.name() + " leads always-unknown" + where + " by " + lead.figure.text() + ", over " + margin;
    }
}
