package io.github.stbench.episodes.study;

import static java.util.stream.Collectors.counting;
import static java.util.stream.Collectors.groupingBy;

import io.github.stbench.core.LowerCaseEnum;
import io.github.stbench.core.statistics.BootstrapStatistic;
import io.github.stbench.core.statistics.Estimate;
import io.github.stbench.core.statistics.PlaceScoreStatistics;
import io.github.stbench.core.statistics.ScoreRow;
import io.github.stbench.core.statistics.ShiftBootstrap;
import io.github.stbench.episodes.play.EpisodeEnding;
import io.github.stbench.episodes.task.DrivingTrip;
import io.github.stbench.episodes.trial.TaskVerdict;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.Predicate;

/**
 * How one agent answered, and how it drove.
 *
 * @param clearPath its mean score on the question that the controller asks at every frame
 * @param driving success without a collision, weighted by path length, over all trips
 * @param wayThere the same over the trips that need no memory
 * @param wayBack the same over those that do
 * @param endings how many trips ended in each way
 */
record AgentStudyResult(
        String agent,
        boolean reader,
        Estimate headline,
        Estimate clearPath,
        Estimate driving,
        Estimate wayThere,
        Estimate wayBack,
        Map<Ending, Long> endings) {

    enum Ending implements LowerCaseEnum {
        ARRIVED,
        COLLIDED,
        /** It ran out of steps. */
        STUCK,
        /** It did not know where the thing was, or stopped somewhere else. */
        LOST;

        static Ending of(TaskVerdict verdict) {
            if (verdict.success()) {
                return ARRIVED;
            }
            if (verdict.metrics().collisions() > 0) {
                return COLLIDED;
            }
            return verdict.outcome() == EpisodeEnding.BUDGET_EXHAUSTED ? STUCK : LOST;
        }
    }

    record DrivenTrip(DrivingTrip trip, TaskVerdict verdict) {}

    static AgentStudyResult of(String agent, boolean reader, PlaceScoreStatistics questions, List<DrivenTrip> trips) {
        return new AgentStudyResult(
                agent,
                reader,
                questions.estimate(questions.headline(ScoreRow::score)),
                questions.estimate(questions.plain(row -> row.family().equals("clear_path"), ScoreRow::score)),
                weightedSuccess(trips, trip -> true),
                weightedSuccess(trips, trip -> !trip.needsMemory()),
                weightedSuccess(trips, DrivingTrip::needsMemory),
                trips.stream().collect(groupingBy(driven -> Ending.of(driven.verdict()), TreeMap::new, counting())));
    }

    private static Estimate weightedSuccess(List<DrivenTrip> trips, Predicate<DrivingTrip> among) {
        double[] values = trips.stream()
                .filter(driven -> among.test(driven.trip()))
                .mapToDouble(driven -> driven.trip()
                        .weightedSuccess(
                                driven.verdict().success(),
                                driven.verdict().metrics().pathLengthM()))
                .toArray();
        return new ShiftBootstrap(values.length).estimate(BootstrapStatistic.meanOf(values));
    }
}
