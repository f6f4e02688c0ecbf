package io.github.stbench.report.text;

import io.github.stbench.core.LowerCaseEnum;
import io.github.stbench.core.Text;
import io.github.stbench.core.results.ComparableRuns;
import io.github.stbench.core.results.ResultsCaseEntry;
import io.github.stbench.core.statistics.ComparisonSlice;
import io.github.stbench.core.statistics.ConfidenceInterval;
import io.github.stbench.core.statistics.PairedScoreDifference;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/**
 * Whether a run beats the base in one place.
 *
 * @param caveats why not to lean on it
 */
public record PairedVerdict(Winner call, List<String> caveats) {
    public enum Winner implements LowerCaseEnum {
        BETTER,
        WORSE,
        TOO_CLOSE_TO_CALL,
        NO_QUESTIONS_IN_COMMON;

        public static Winner of(PairedScoreDifference gain) {
            ConfidenceInterval ci = gain.ci();
            return gain.showsGain() ? BETTER : ci != null && ci.high() < 0 ? WORSE : TOO_CLOSE_TO_CALL;
        }
    }

    public static PairedVerdict of(ComparableRuns comparison, int run, String placeId) {
        Optional<PairedScoreDifference> gain = comparison.difference(run, placeId, ComparisonSlice.HEADLINE);
        List<String> caveats = new ArrayList<>();
        gain.filter(known -> known.scripts() < ConfidenceInterval.RELIABLE_FROM_SHIFTS)
                .ifPresent(known -> caveats.add("rough: " + Text.count(known.scripts(), "shift")));
        if (comparison.differsInPrivilege(run)) {
            caveats.add(ComparableRuns.letter(comparison.isPrivileged(0) ? 0 : run) + " is privileged");
        }
        // An agent that breaks on the hard cases must not look simply better.
        for (int side : List.of(0, run)) {
            if (!comparison.runs().get(side).casesOf(placeId).stream().allMatch(ResultsCaseEntry::finished)) {
                caveats.add(ComparableRuns.letter(side) + " is unfinished");
            }
        }
        return new PairedVerdict(gain.map(Winner::of).orElse(Winner.NO_QUESTIONS_IN_COMMON), caveats);
    }

    public String text() {
        return call.word().replace('_', ' ') + (caveats.isEmpty() ? "" : " (" + String.join("; ", caveats) + ")");
    }
}
