package io.github.stbench.episodes.scorecard;

import java.util.List;

/**
 * A run's {@code scorecard.json}.
 *
 * @param complete whether every brain has a verdict on every task
 * @param paired each later brain against the first
 */
public record Scorecard(int format, boolean complete, List<Score> brains, List<Duel> paired) {
    private static final int FORMAT = 1;

    public static Scorecard of(Grid grid) {
        List<Score> scores =
                grid.brains().stream().map(brain -> Score.of(brain, grid)).toList();
        return new Scorecard(
                FORMAT,
                !scores.isEmpty() && scores.stream().allMatch(score -> score.unscored() == 0),
                scores,
                grid.brains().stream()
                        .skip(1)
                        .map(brain -> Duel.of(brain, grid.brains().get(0), grid))
                        .toList());
    }
}
