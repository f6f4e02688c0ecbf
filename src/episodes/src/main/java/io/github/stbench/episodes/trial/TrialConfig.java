package io.github.stbench.episodes.trial;

import io.github.stbench.core.SecretRedactor;
import io.github.stbench.episodes.task.DifficultyTier;
import io.github.stbench.episodes.task.ObservationMode;
import io.github.stbench.episodes.task.SuccessTiming;

/**
 * What was played, by whom and under which limits: {@code config.json}.
 *
 * @param harness the brain's name
 */
public record TrialConfig(
        int format,
        String trialName,
        String task,
        String taskSet,
        DifficultyTier tier,
        long seed,
        String instruction,
        ObservationMode observationMode,
        SuccessTiming successMode,
        String harness,
        double agentTimeoutS,
        double spendCapUsd,
        String sandbox,
        String startedAt,
        Provenance provenance) {
    public TrialConfig {
        harness = SecretRedactor.hideTyped(harness);
    }

    /** Hashes of the task and of the brain's code. */
    public record Provenance(String task, String code) {}
}
