package io.github.stbench.episodes.scorecard;

import static java.util.stream.Collectors.groupingBy;
import static java.util.stream.Collectors.toList;

import io.github.stbench.episodes.trial.StoredTrial;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;

/**
 * Trials laid out by task and brain, both in the order in which they were first played.
 *
 * @param brains the first is the base of every comparison
 */
public record TrialGrid(List<String> brains, List<TaskRow> rows) {

    /**
     * One task.
     *
     * @param label its id, with its set and seed where the trials have several
     */
    public record TaskRow(String label, List<StoredTrial> trials) {
        public Optional<StoredTrial> of(String brain) {
            return trials.stream().filter(trial -> trial.brain().equals(brain)).findFirst();
        }
    }

    public static TrialGrid of(List<StoredTrial> trials) {
        Function<StoredTrial, String> set =
                unlessSameForAll(trials, trial -> trial.config().taskSet() + " ");
        Function<StoredTrial, String> seed = unlessSameForAll(trials, trial -> " seed " + trial.seed());
        Map<String, List<StoredTrial>> byTask = trials.stream()
                .collect(groupingBy(
                        trial -> set.apply(trial) + trial.task() + seed.apply(trial), LinkedHashMap::new, toList()));
        return new TrialGrid(
                trials.stream().map(StoredTrial::brain).distinct().toList(),
                byTask.entrySet().stream()
                        .map(task -> new TaskRow(task.getKey(), task.getValue()))
                        .toList());
    }

    public List<StoredTrial> trialsOf(String brain) {
        return rows.stream().flatMap(row -> row.of(brain).stream()).toList();
    }

    private static Function<StoredTrial, String> unlessSameForAll(
            List<StoredTrial> trials, Function<StoredTrial, String> part) {
        return trials.stream().map(part).distinct().count() > 1 ? part : trial -> "";
    }
}
