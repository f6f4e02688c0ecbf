package io.github.stbench.episodes.scorecard;

import java.util.List;

/**
 * A run's {@code scorecard.json}.
 *
 * @param complete whether every brain has a verdict on every task
 * @param paired each later brain against the first
 */
public record EpisodesScorecard(
        int format, boolean complete, List<BrainScore> brains, List<PairedPassRateDifference> paired) {
    private static final int FORMAT = 1;

    public static EpisodesScorecard of(TrialGrid grid) {
        List<BrainScore> scores =
                grid.brains().stream().map(brain -> BrainScore.of(brain, grid)).toList();
        return new EpisodesScorecard(
                FORMAT,
                !scores.isEmpty() && scores.stream().allMatch(score -> score.unscored() == 0),
                scores,
                grid.brains().stream()
                        .skip(1)
                        .map(brain ->
                                PairedPassRateDifference.of(brain, grid.brains().get(0), grid))
                        .toList());
    }
}
