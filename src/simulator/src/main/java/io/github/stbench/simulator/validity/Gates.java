package io.github.stbench.simulator.validity;

import static java.util.stream.Collectors.groupingBy;

import io.github.stbench.core.scoring.Scope;
import io.github.stbench.simulator.validity.Contest.Entry;
import io.github.stbench.simulator.validity.Finding.Gate;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.stream.Stream;

/** Judges a contest. The thresholds were fixed before any data, and are not to be moved for a result. */
final class Gates {
    private static final double CEILING = 0.95;
    private static final double KNOWABLE = 0.02;
    private static final double MEMORY_MARGIN = 0.05;
    private static final double SHORTCUT_MARGIN = 0.10;
    private static final double SEPARATION = 0.40;
    private static final double SEPARATION_BOUND = 0.30;

    private static final List<Scripted> LEARNERS = List.of(
            Scripted.BLIND,
            Scripted.QUESTIONNAIRE_BLIND,
            Scripted.FORM,
            Scripted.PATH_LOG,
            Scripted.OWN_TRACK,
            Scripted.LAYOUT_POSES);

    private record Lead(Entry entry, Figure figure) {}

    private final Contest contest;
    private final List<Item> items;

    private Gates(Contest contest) {
        this.contest = contest;
        items = contest.items();
    }

    /** A gate that does not apply, or has no questions to go on, is left out. */
    static List<Finding> judge(Contest contest) {
        Gates gates = new Gates(contest);
        return Stream.of(
                        Optional.of(gates.nearPerfect(Gate.CEILING, Scripted.ORACLE, gates.items)),
                        gates.knowable(),
                        gates.inScope(Scope.NOW)
                                .map(now -> gates.nearPerfect(Gate.NOW_IN_VIEW, Scripted.CURRENT_VIEW, now)),
                        gates.inScope(Scope.MEMORY).map(gates::memoryNeeded),
                        Optional.of(gates.noLead(Gate.SHORTCUTS, gates.shortcuts(), gates.items, SHORTCUT_MARGIN)),
                        Optional.of(gates.separation()),
                        gates.balance(),
                        WordingTell.measure(gates.items).map(Gates::wording),
                        Optional.of(gates.instruments()))
                .flatMap(Optional::stream)
                .toList();
    }

    private Finding nearPerfect(Gate gate, Scripted system, List<Item> rows) {
        Figure score = Figure.of(rows, contest.heldOut(system)::score);
        return Finding.passing(gate, system.word(), score)
                .failingIf(score.isBelow(CEILING), system.word() + " scores " + score.text() + ", under " + CEILING);
    }

    /** For walls and furniture, no identity comes into it. */
    private Optional<Finding> knowable() {
        Figure gap = difference(contest.heldOut(Scripted.ORACLE), contest.heldOut(Scripted.MEMORY_TABLE));
        String why = "the oracle is ahead of memory_table by " + gap.text() + ", over " + KNOWABLE;
        return Optional.of(Finding.passing(Gate.KNOWABLE, Scripted.MEMORY_TABLE.word(), gap)
                        .failingIf(gap.isAbove(KNOWABLE), why)
                        .failingIf(!gap.isSurelyAtMost(KNOWABLE), why, Reading.INTERVAL))
                .filter(finding -> !items.get(0).isAboutStructure());
    }

    private Finding memoryNeeded(List<Item> rows) {
        return noLead(
                Gate.MEMORY_NEEDED, List.of(Scripted.CURRENT_VIEW, Scripted.CURRENT_VIEW_PRIOR), rows, MEMORY_MARGIN);
    }

    private Finding noLead(Gate gate, List<Scripted> systems, List<Item> rows, double margin) {
        List<Entry> entries = systems.stream()
                .flatMap(system -> Stream.of(contest.heldOut(system), contest.inPool(system)))
                .toList();
        Lead top = highest(entries, rows);
        Finding finding = Finding.passing(gate, top.entry.name(), top.figure)
                .failingIf(top.figure.isAbove(margin), leads(top, "", margin), Reading.INTERVAL, Reading.POINT);
        for (Map.Entry<String, List<Item>> cell : cells(rows).entrySet()) {
            for (Entry entry : entries) {
                Lead lead = lead(entry, cell.getValue());
                finding = finding.failingIf(
                        lead.figure.isAbove(margin) && lead.figure.isSurelyAbove(0),
                        leads(lead, cell.getKey(), margin),
                        Reading.EVIDENCE);
            }
        }
        return finding;
    }

    private Finding separation() {
        List<Scripted> rivals = new ArrayList<>(shortcuts());
        rivals.addAll(contest.among(List.of(Scripted.KIND_RANGE)));
        Entry rival = highest(rivals.stream().map(contest::heldOut).toList(), items).entry;
        Figure gap = difference(contest.heldOut(Scripted.MEMORY_TABLE), rival);
        String ahead = "memory_table is ahead of " + rival.name() + " by " + gap.text();
        return Finding.passing(Gate.SEPARATION, rival.name(), gap)
                .failingIf(gap.isBelow(SEPARATION), ahead + ", under " + SEPARATION)
                .failingIf(
                        !gap.isSurelyAbove(SEPARATION_BOUND),
                        ahead + ", not surely over " + SEPARATION_BOUND,
                        Reading.INTERVAL);
    }

    /** Empty if some shift leaves too few others to choose a constant on. */
    private Optional<Finding> balance() {
        Lead lead = lead(contest.inPool(Scripted.BEST_CONSTANT), items);
        boolean thin = items.stream()
                .map(Item::shift)
                .distinct()
                .anyMatch(shift -> !Learner.isEnough(Learner.without(shift, items)));
        return Optional.of(Finding.passing(Gate.BALANCE, Scripted.BEST_CONSTANT.word(), lead.figure)
                        .failingIf(lead.figure.isAbove(0) && lead.figure.isSurelyAbove(0), leads(lead, "", 0)))
                .filter(finding -> !thin);
    }

    private static Finding wording(Figure tell) {
        String why = "the wording picks out unknown golds by " + tell.text() + ", over " + SHORTCUT_MARGIN;
        return Finding.passing(Gate.WORDING, "wording", tell)
                .failingIf(tell.isAbove(SHORTCUT_MARGIN), why, Reading.INTERVAL, Reading.POINT)
                .failingIf(tell.isAbove(SHORTCUT_MARGIN) && tell.isSurelyAbove(0), why, Reading.EVIDENCE);
    }

    private Finding instruments() {
        Lead worst = contest.among(LEARNERS).stream()
                .map(system -> lead(contest.heldOut(system), items))
                .min(Comparator.comparingDouble(lead -> lead.figure.mean()))
                .orElseThrow();
        return Finding.passing(Gate.INSTRUMENTS, worst.entry.name(), worst.figure)
                .failingIf(
                        worst.figure.isBelow(-SHORTCUT_MARGIN) && worst.figure.isSurelyBelow(0),
                        worst.entry.name() + " trails always-unknown by " + worst.figure.text()
                                + ", so its failure proves nothing");
    }

    /** Another case's corridors are a fair draw of the same walls, so there it is no more than a reference. */
    private List<Scripted> shortcuts() {
        List<Scripted> shortcuts = new ArrayList<>(contest.among(LEARNERS));
        shortcuts.add(Scripted.LAYOUT_MAP);
        if (!items.get(0).isAboutStructure()) {
            shortcuts.add(Scripted.OTHER_CASE);
        }
        return shortcuts;
    }

    private Optional<List<Item>> inScope(Scope scope) {
        return Optional.of(items.stream()
                        .filter(item -> item.gold().labels().scope() == scope)
                        .toList())
                .filter(rows -> !rows.isEmpty());
    }

    /** All rows, each length of case and each slice, by the words that name them in a message. */
    private static SortedMap<String, List<Item>> cells(List<Item> rows) {
        SortedMap<String, List<Item>> cells = new TreeMap<>(Map.of("", rows));
        cells.putAll(
                rows.stream().collect(groupingBy(item -> " on " + item.source().length() + " cases")));
        cells.putAll(rows.stream()
                .collect(
                        groupingBy(item -> " on " + item.gold().labels().slice().word() + " golds")));
        return cells;
    }

    private Figure difference(Entry one, Entry other) {
        return Figure.of(items, item -> one.score(item) - other.score(item));
    }

    private static Lead highest(List<Entry> entries, List<Item> rows) {
        return entries.stream()
                .map(entry -> lead(entry, rows))
                .max(Comparator.comparingDouble(lead -> lead.figure.mean()))
                .orElseThrow();
    }

    private static Lead lead(Entry entry, List<Item> rows) {
        return new Lead(entry, Figure.of(rows, entry::gain));
    }

    private static String leads(Lead lead, String where, double margin) {
        return lead.entry.name() + " leads always-unknown" + where + " by " + lead.figure.text() + ", over " + margin;
    }
}
