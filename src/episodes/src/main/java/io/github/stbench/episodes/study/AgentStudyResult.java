package io.github.stbench.episodes.study;

import io.github.stbench.core.statistics.BootstrapStatistic;
import io.github.stbench.core.statistics.Estimate;
import io.github.stbench.core.statistics.PlaceScoreStatistics;
import io.github.stbench.core.statistics.Proportion;
import io.github.stbench.core.statistics.ScoreRow;
import io.github.stbench.core.statistics.ShiftBootstrap;
import io.github.stbench.episodes.trial.TaskVerdict;
import java.util.List;

/**
 * How one agent answered, and how it drove.
 *
 * @param clearPath its mean score on the question that the controller asks at every frame
 * @param arrivedCleanly without a single collision
 * @param collisions the mean for an episode
 */
record AgentStudyResult(
        String agent,
        Estimate headline,
        Estimate clearPath,
        Proportion arrived,
        Proportion arrivedCleanly,
        Estimate collisions) {

    static AgentStudyResult of(String agent, PlaceScoreStatistics questions, List<TaskVerdict> episodes) {
        int count = episodes.size();
        double[] collisions = episodes.stream()
                .mapToDouble(episode -> episode.metrics().collisions())
                .toArray();
        List<TaskVerdict> arrivals =
                episodes.stream().filter(TaskVerdict::success).toList();
        long clean = arrivals.stream()
                .filter(episode -> episode.metrics().collisions() == 0)
                .count();
        return new AgentStudyResult(
                agent,
                questions.estimate(questions.headline(ScoreRow::score)),
                questions.estimate(questions.plain(row -> row.family().equals("clear_path"), ScoreRow::score)),
                Proportion.of(arrivals.size(), count),
                Proportion.of((int) clean, count),
                new ShiftBootstrap(count).estimate(BootstrapStatistic.meanOf(collisions)));
    }
}
