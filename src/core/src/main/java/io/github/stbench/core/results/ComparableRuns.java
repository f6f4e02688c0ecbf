package io.github.stbench.core.results;

import static java.util.stream.Collectors.groupingBy;
import static java.util.stream.Collectors.toCollection;
import static java.util.stream.Collectors.toSet;

import io.github.stbench.core.BadInputException;
import io.github.stbench.core.dataset.QuestionTiming;
import io.github.stbench.core.identity.NonDefaultStreamSettings;
import io.github.stbench.core.identity.RunIdentity;
import io.github.stbench.core.statistics.ComparisonSlice;
import io.github.stbench.core.statistics.PairedScoreDifference;
import io.github.stbench.core.statistics.ScoreRow;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.SortedSet;
import java.util.TreeSet;
import java.util.stream.Collectors;

/**
 * Runs that may be compared: the first is the base, and each other differs from it in at most one thing, the agent or a setting of the stream.
 *
 * @param endOnly whether the runs disagree on during questions, so that only end questions compare
 */
public record ComparableRuns(List<RunResults> runs, boolean endOnly) {
    public static final int MAX_RUNS = 26;
    private static final Set<String> SENSING = Set.of(
            NonDefaultStreamSettings.CHANNEL, NonDefaultStreamSettings.SENSORS, NonDefaultStreamSettings.DETECTOR);
    private static final Set<RunIdentity.IdentityPart> MUST_MATCH = Set.of(RunIdentity.IdentityPart.QUESTIONS);
    private static final Set<RunIdentity.IdentityPart> ONE_MAY_DIFFER =
            Set.of(RunIdentity.IdentityPart.AGENT, RunIdentity.IdentityPart.STREAM);

    /**
     * Checks the runs.
     *
     * @throws BadInputException if a difference between them would mean nothing
     */
    public static ComparableRuns of(List<RunResults> runs) {
        if (runs.size() < 2 || runs.size() > MAX_RUNS) {
            throw new BadInputException("a comparison takes 2 to " + MAX_RUNS + " runs, not " + runs.size());
        }
        requireSameQuestions(runs);
        for (int later = 1; later < runs.size(); later++) {
            requireComparable(runs.get(0), runs.get(later), letter(later));
        }
        Set<String> during = runs.stream()
                .map(run -> run.identity().stream().get(NonDefaultStreamSettings.DURING))
                .collect(toSet());
        return new ComparableRuns(runs, during.size() > 1);
    }

    public static String letter(int run) {
        return Character.toString('A' + run);
    }

    /** Whether just one of the base and a later run is privileged. Their difference is then what perception costs. */
    public boolean differsInPrivilege(int run) {
        return isPrivileged(0) != isPrivileged(run);
    }

    public boolean isPrivileged(int run) {
        return runs.get(run).identity().stream().isPrivileged();
    }

    public SortedSet<String> layouts() {
        return runs.stream().flatMap(run -> run.layouts().keySet().stream()).collect(toCollection(TreeSet::new));
    }

    public List<ScoreRow> rows(int run, String layout) {
        return runs.get(run).rowsOf(layout).stream()
                .filter(row -> !endOnly || row.when() == QuestionTiming.END)
                .toList();
    }

    /** A run's rows for the questions that another run has too. */
    public List<ScoreRow> sharedRows(int run, int other, String layout) {
        Set<String> theirs = rows(other, layout).stream().map(ScoreRow::key).collect(toSet());
        return rows(run, layout).stream()
                .filter(row -> theirs.contains(row.key()))
                .toList();
    }

    /** A later run less the base, weighted as the base is. */
    public Optional<PairedScoreDifference> difference(int run, String layout, ComparisonSlice line) {
        return line.difference(rows(0, layout), rows(run, layout), runs.get(0).weights());
    }

    private static void requireSameQuestions(List<RunResults> runs) {
        Map<String, Set<String>> firstSeen = new HashMap<>();
        for (int run = 0; run < runs.size(); run++) {
            String name = letter(run);
            RunIdentity identity = runs.get(run).identity();
            runs.get(0).identity().differenceFrom(identity, MUST_MATCH).ifPresent(difference -> {
                throw new BadInputException("A and " + name + " do not compare, since " + difference);
            });
            runs.get(run).rows().stream()
                    .collect(groupingBy(ScoreRow::caseId, Collectors.mapping(ScoreRow::qid, toSet())))
                    .forEach((id, qids) -> {
                        if (Collections.disjoint(firstSeen.computeIfAbsent(id, unused -> qids), qids)) {
                            throw new BadInputException(name + " shares no question of case " + id
                                    + " with an earlier run; they are of different datasets");
                        }
                    });
        }
    }

    private static void requireComparable(RunResults base, RunResults later, String name) {
        if (Collections.disjoint(ids(base), ids(later))) {
            throw new BadInputException(name + " has no case in common with A");
        }
        List<String> moved = base.identity().mismatches(later.identity(), ONE_MAY_DIFFER).stream()
                .map(mismatch -> mismatch.part() == RunIdentity.IdentityPart.AGENT
                        ? "agent"
                        : SENSING.contains(mismatch.name()) ? "sensors" : mismatch.name())
                .distinct()
                .toList();
        if (moved.size() > 1) {
            throw new BadInputException(
                    name + " differs from A in " + String.join(" and ", moved) + "; change one at a time");
        }
    }

    private static Set<String> ids(RunResults run) {
        return run.cases().stream().map(ResultsCaseEntry::id).collect(toSet());
    }
}
