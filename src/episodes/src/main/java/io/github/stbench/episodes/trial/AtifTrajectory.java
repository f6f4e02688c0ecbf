package io.github.stbench.episodes.trial;

import static com.fasterxml.jackson.annotation.JsonInclude.Include.NON_NULL;

import com.fasterxml.jackson.annotation.JsonInclude;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import io.github.stbench.core.json.Json;
import io.github.stbench.episodes.play.ReportedSpend;
import io.github.stbench.episodes.play.TraceLine;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** An episode's trace in the Agent Trajectory Interchange Format: the instruction, then a step for each request. */
record AtifTrajectory(String schemaVersion, String sessionId, Author agent, List<Step> steps, Totals finalMetrics) {
    @JsonInclude(NON_NULL)
    record Author(String name, String version, @Nullable String modelName) {}

    @JsonInclude(NON_NULL)
    record Step(
            int stepId,
            String timestamp,
            String source,
            String message,
            @Nullable List<ToolCall> toolCalls,
            @Nullable ToolResults observation,
            @Nullable Integer llmCallCount) {}

    record ToolCall(String toolCallId, String functionName, JsonNode arguments) {}

    record ToolResults(List<ToolResult> results) {}

    record ToolResult(String sourceCallId, String content) {}

    @JsonInclude(NON_NULL)
    record Totals(
            long totalPromptTokens,
            long totalCompletionTokens,
            long totalCachedTokens,
            int totalSteps,
            @Nullable Double totalCostUsd) {}

    static AtifTrajectory of(TrialConfig config, List<TraceLine> trace, ReportedSpend spend) {
        String model = spend.models().stream().findFirst().orElse(null);
        Instant began = Instant.parse(config.startedAt());
        List<Step> steps = new ArrayList<>();
        steps.add(new Step(1, began.toString(), "user", config.instruction(), null, null, null));
        trace.forEach(exchange -> steps.add(call(steps.size() + 1, began, exchange, model != null)));
        var author = new Author(config.harness(), config.provenance().code(), model);
        var totals = new Totals(spend.tokensIn(), spend.tokensOut(), spend.tokensCachedIn(), steps.size(), spend.usd());
        return new AtifTrajectory("ATIF-v1.7", config.trialName(), author, steps, totals);
    }

    private static Step call(int stepId, Instant began, TraceLine exchange, boolean byModel) {
        String id = "call_" + stepId;
        String time = began.plusMillis(Math.round(1000 * exchange.t())).toString();
        ObjectNode arguments = exchange.req() instanceof ObjectNode accepted
                ? accepted.deepCopy()
                : Json.object().put("op", "refused").set("request", exchange.req());
        var call = new ToolCall(id, arguments.remove("op").textValue(), arguments);
        var results = new ToolResults(List.of(new ToolResult(id, Json.line(exchange.resp()))));
        return new Step(stepId, time, "agent", "", List.of(call), results, byModel ? null : 0);
    }
}
