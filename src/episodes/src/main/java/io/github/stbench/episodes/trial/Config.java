package io.github.stbench.episodes.trial;

import io.github.stbench.core.Secrets;
import io.github.stbench.episodes.task.Mode;
import io.github.stbench.episodes.task.Success;
import io.github.stbench.episodes.task.Tier;

/**
 * What was played, by whom and under which limits: {@code config.json}.
 *
 * @param harness the brain's name
 */
public record Config(
        int format,
        String trialName,
        String task,
        String taskSet,
        Tier tier,
        long seed,
        String instruction,
        Mode observationMode,
        Success successMode,
        String harness,
        double agentTimeoutS,
        double spendCapUsd,
        String sandbox,
        String startedAt,
        Provenance provenance) {
    public Config {
        harness = Secrets.hideTyped(harness);
    }

    /** Hashes of the task and of the brain's code. */
    public record Provenance(String task, String code) {}
}
