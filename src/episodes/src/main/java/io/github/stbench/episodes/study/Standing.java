package io.github.stbench.episodes.study;

import io.github.stbench.core.statistics.Bootstrap;
import io.github.stbench.core.statistics.Estimate;
import io.github.stbench.core.statistics.Row;
import io.github.stbench.core.statistics.Sample;
import io.github.stbench.core.statistics.Share;
import io.github.stbench.core.statistics.Statistic;
import io.github.stbench.episodes.trial.Verdict;
import java.util.List;

/**
 * How one agent answered, and how it drove.
 *
 * @param clearPath its mean score on the question that the controller asks at every frame
 * @param arrivedCleanly without a single collision
 * @param collisions the mean for an episode
 */
record Standing(
        String agent, Estimate headline, Estimate clearPath, Share arrived, Share arrivedCleanly, Estimate collisions) {

    static Standing of(String agent, Sample questions, List<Verdict> episodes) {
        int count = episodes.size();
        double[] collisions = episodes.stream()
                .mapToDouble(episode -> episode.metrics().collisions())
                .toArray();
        List<Verdict> arrivals = episodes.stream().filter(Verdict::success).toList();
        return new Standing(
                agent,
                questions.estimate(questions.headline(Row::score)),
                questions.estimate(questions.plain(row -> row.family().equals("clear_path"), Row::score)),
                Share.of(arrivals.size(), count),
                Share.of(
                        (int) arrivals.stream()
                                .filter(episode -> episode.metrics().collisions() == 0)
                                .count(),
                        count),
                new Bootstrap(count).estimate(Statistic.meanOf(collisions)));
    }
}
