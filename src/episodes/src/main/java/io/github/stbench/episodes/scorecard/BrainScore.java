package io.github.stbench.episodes.scorecard;

import com.fasterxml.jackson.annotation.JsonProperty;
import io.github.stbench.core.Text;
import io.github.stbench.core.results.LatencyPercentile;
import io.github.stbench.core.statistics.Proportion;
import io.github.stbench.episodes.trial.StoredTrial;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * One brain's line of the scorecard.
 *
 * @param passed of its scored trials
 * @param unscored the tasks for which it has no verdict
 * @param thinkingP50S by nearest rank over its scored trials, as is the p95; null if there are none
 * @param costUsd of all its trials; null if some tokens have no known price
 */
public record BrainScore(
        String brain,
        Proportion passed,
        int unscored,
        @JsonProperty("thinking_p50_s") @Nullable Double thinkingP50S,
        @JsonProperty("thinking_p95_s") @Nullable Double thinkingP95S,
        @Nullable Double costUsd) {

    static BrainScore of(String brain, TrialGrid grid) {
        List<StoredTrial> all = grid.trialsOf(brain);
        List<StoredTrial> scored = all.stream().filter(StoredTrial::scored).toList();
        List<Double> thinking =
                scored.stream().map(StoredTrial::thinkingS).sorted().toList();
        List<Double> costs = all.stream()
                .flatMap(trial -> Stream.ofNullable(trial.cost().usd()))
                .toList();
        return new BrainScore(
                brain,
                Proportion.of((int) scored.stream().filter(StoredTrial::passed).count(), scored.size()),
                grid.rows().size() - scored.size(),
                scored.isEmpty() ? null : LatencyPercentile.P50.nearestRank(thinking),
                scored.isEmpty() ? null : LatencyPercentile.P95.nearestRank(thinking),
                costs.size() < all.size()
                        ? null
                        : Text.round(costs.stream().mapToDouble(usd -> usd).sum(), 6));
    }
}
