package io.github.stbench.episodes.scorecard;

import io.github.stbench.core.Text;
import io.github.stbench.core.statistics.BootstrapStatistic;
import io.github.stbench.core.statistics.Estimate;
import io.github.stbench.core.statistics.PairedScoreDifference;
import io.github.stbench.core.statistics.ShiftBootstrap;
import io.github.stbench.episodes.trial.StoredTrial;
import io.github.stbench.report.text.PairedVerdict;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/**
 * A brain's pass rate less the base's, paired on the tasks for which both have a verdict.
 *
 * @param gain with the interval from drawing those tasks again
 */
public record PairedPassRateDifference(String brain, String base, int tasks, Estimate gain, PairedVerdict verdict) {
    /** With fewer tasks, the interval is marked as rough: two wins of two would look certain. */
    private static final int RELIABLE_FROM_TASKS = 10;

    static PairedPassRateDifference of(String brain, String base, TrialGrid grid) {
        double[] gains = grid.rows().stream()
                .flatMap(row ->
                        reward(row, brain).flatMap(own -> reward(row, base).map(other -> own - other)).stream())
                .mapToDouble(gain -> gain)
                .toArray();
        int tasks = gains.length;
        Estimate gain = new ShiftBootstrap(tasks).estimate(BootstrapStatistic.meanOf(gains));
        List<String> caveats = new ArrayList<>();
        if (tasks < RELIABLE_FROM_TASKS) {
            caveats.add("rough: " + Text.count(tasks, "task"));
        }
        if (tasks < grid.rows().size()) {
            caveats.add((grid.rows().size() - tasks) + " unscored");
        }
        PairedVerdict.Winner call =
                PairedVerdict.Winner.of(new PairedScoreDifference(gain.mean(), gain.ci(), tasks, tasks));
        return new PairedPassRateDifference(brain, base, tasks, gain, new PairedVerdict(call, caveats));
    }

    private static Optional<Integer> reward(TrialGrid.TaskRow row, String brain) {
        return row.of(brain).filter(StoredTrial::scored).map(trial -> trial.passed() ? 1 : 0);
    }
}
