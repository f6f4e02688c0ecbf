package io.github.stbench.report.text;

import static java.util.Objects.requireNonNull;

import io.github.stbench.core.Text;
import io.github.stbench.core.results.ComparableRuns;
import io.github.stbench.core.scoring.CellWeights;
import io.github.stbench.core.statistics.ComparisonSlice;
import io.github.stbench.core.statistics.PairedScoreDifference;
import io.github.stbench.core.statistics.ScoreRow;
import java.util.List;

/**
 * What a run on pictures lacks of +1, in two parts, over the questions that it shares with a privileged run.
 *
 * @param perception what the privileged sensors win back
 * @param remains what the agent loses even with them
 */
public record PerceptionSplit(String label, PairedScoreDifference perception, double remains) {
    /** The headline, the columns and the families; none unless just one of the base and that run is privileged. */
    public static List<PerceptionSplit> of(ComparableRuns comparison, int run, String layout) {
        if (!comparison.differsInPrivilege(run)) {
            return List.of();
        }
        List<ScoreRow> privileged = comparison.sharedRows(
                comparison.isPrivileged(0) ? 0 : run, comparison.isPrivileged(0) ? run : 0, layout);
        List<ScoreRow> onPictures = comparison.rows(comparison.isPrivileged(0) ? run : 0, layout);
        CellWeights weights = comparison.runs().get(0).weights();
        return ComparisonSlice.covering(privileged).stream()
                .filter(line ->
                        !line.where().containsKey("ability") && !line.where().containsKey("relevance"))
                .flatMap(line -> line
                        .difference(onPictures, privileged, weights)
                        .filter(gain -> gain.mean() != null)
                        .map(gain -> new PerceptionSplit(line.label(), gain, 1 - line.value(privileged, weights)))
                        .stream())
                .toList();
    }

    public double lost() {
        return requireNonNull(perception.mean()) + remains;
    }

    public String text() {
        return "Of the " + Text.fixed(lost(), 3) + " lost on pictures, perception cost "
                + FigureFormat.mean(perception.mean(), perception.ci()) + ", and " + Text.fixed(remains, 3)
                + " is lost even with the privileged sensors.";
    }
}
