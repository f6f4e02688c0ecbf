package io.github.stbench.episodes.trial;

import static java.util.Objects.requireNonNullElse;

import io.github.stbench.core.LowerCaseEnum;
import io.github.stbench.core.Text;
import io.github.stbench.episodes.play.ReportedSpend;
import org.jspecify.annotations.Nullable;

/**
 * How a trial went: {@code result.json}, the last file to be written.
 *
 * @param episode null unless the trial is scored
 * @param exceptionInfo what the brain threw, or what kept the trial from being scored
 * @param thinkingS the episode's real time, less what the robot took to answer
 */
public record TrialResult(
        int format,
        String taskName,
        String trialName,
        TrialStatus status,
        AgentInfo agentInfo,
        @Nullable VerifierResult verifierResult,
        @Nullable TaskVerdict episode,
        @Nullable Integer agentReturnCode,
        boolean agentTimedOut,
        boolean budgetStop,
        @Nullable ExceptionInfo exceptionInfo,
        String startedAt,
        String finishedAt,
        double wallTimeS,
        double thinkingS,
        ReportedSpend cost) {
    /** Only a completed trial is scored. */
    public enum TrialStatus implements LowerCaseEnum {
        COMPLETED,
        ERROR,
        CANCELLED
    }

    public record AgentInfo(String name, @Nullable ModelInfo modelInfo) {}

    public record ModelInfo(String name) {}

    public record VerifierResult(Rewards rewards) {}

    public record Rewards(int reward) {}

    public record ExceptionInfo(String exceptionType, String exceptionMessage) {
        static ExceptionInfo of(Throwable thrown) {
            return new ExceptionInfo(
                    thrown.getClass().getSimpleName(), Text.oneLine(requireNonNullElse(thrown.getMessage(), ""), 1000));
        }
    }
}
