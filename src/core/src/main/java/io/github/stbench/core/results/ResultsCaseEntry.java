package io.github.stbench.core.results;

import static java.util.Objects.requireNonNullElse;

import com.fasterxml.jackson.annotation.JsonInclude;
import com.fasterxml.jackson.databind.JsonNode;
import io.github.stbench.core.Text;
import io.github.stbench.core.dataset.CaseInfo;
import io.github.stbench.core.realtime.RealTimeLog;
import io.github.stbench.core.realtime.RealTimeTally;
import io.github.stbench.core.scoring.AnswerCorrectness;
import io.github.stbench.core.statistics.ScoreRow;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * One selected case in {@code results.json}.
 *
 * @param faults as in its summary, so that a gate needs no other file to know where the agent broke
 */
public record ResultsCaseEntry(
        String script,
        String layout,
        String robot,
        String job,
        String length,
        String id,
        String status,
        Map<String, Long> failures,
        Map<String, Double> wallS,
        Map<String, Long> stateBytes,
        @Nullable JsonNode usage,
        List<String> usageProblems,
        Map<String, @Nullable Long> tokens,
        boolean remoteMemory,
        @Nullable Double costUsd,
        @Nullable String costNote,
        @Nullable String error,
        Map<String, String> faults,
        @JsonInclude(JsonInclude.Include.NON_NULL) @Nullable RealTimeTally realTime) {

    /** The Python tool's entries lack the last key. */
    public ResultsCaseEntry {
        faults = requireNonNullElse(faults, Map.of());
    }

    static ResultsCaseEntry of(CaseResult result) {
        CaseInfo info = result.info();
        Optional<CaseSummary> summary =
                result instanceof CaseResult.Played played ? Optional.of(played.summary()) : Optional.empty();
        UsageReport usage = new UsageReport(summary.map(CaseSummary::usage).orElse(null));
        String error =
                result instanceof CaseResult.Invalid invalid ? invalid.cause().getMessage() : null;
        Map<String, Double> wall = new LinkedHashMap<>();
        summary.map(CaseSummary::wallS)
                .orElse(Map.of())
                .forEach((call, seconds) -> wall.put(
                        call, Text.round(seconds.stream().mapToDouble(s -> s).sum(), 3)));
        return new ResultsCaseEntry(
                info.shiftId(),
                info.layout(),
                info.robot(),
                info.job(),
                info.length(),
                info.id(),
                result.status(),
                summary.map(CaseSummary::failures).orElse(Map.of()),
                wall,
                summary.map(CaseSummary::stateBytes).orElse(Map.of()),
                usage.json(),
                usage.problems(),
                usage.tokens(),
                usage.remoteMemory(),
                usage.cost().usd(),
                summary.isPresent() || error != null ? usage.cost().note() : "not run",
                error,
                summary.map(CaseSummary::faults).orElse(Map.of()),
                summary.map(CaseSummary::realTime).map(RealTimeLog::tally).orElse(null));
    }

    public CaseInfo info() {
        return new CaseInfo(id, script, layout, robot, job, length);
    }

    /** The Python tool counts a case's failed questions but does not name them, so any wrong answer in it may be one. */
    Optional<String> faultOf(ScoreRow row) {
        boolean suspect = faults.isEmpty() && !failures.isEmpty() && row.outcome() == AnswerCorrectness.WRONG;
        return suspect
                ? Optional.of("its case has failed questions " + failures)
                : Optional.ofNullable(faults.get(row.qid()));
    }

    public boolean finished() {
        return status.equals(CaseSummary.COMPLETE);
    }

    /** Whether the agent was given the case, and so may have spent something on it. */
    public boolean played() {
        return finished() || status.startsWith("ended: ") || status.equals(CaseResult.Invalid.STATUS);
    }
}
