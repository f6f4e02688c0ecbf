package io.github.stbench.episodes.trial;

import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import io.github.stbench.core.json.Json;
import io.github.stbench.episodes.play.ReportedSpend;
import io.github.stbench.episodes.play.TraceLine;
import java.time.Instant;
import java.util.List;

/** An episode's trace in the Agent Trajectory Interchange Format: the instruction, then a step for each request. */
final class AtifTrajectory {
    private AtifTrajectory() {}

    static ObjectNode of(TrialConfig config, List<TraceLine> trace, ReportedSpend spend) {
        ObjectNode document = Json.object().put("schema_version", "ATIF-v1.7").put("session_id", config.trialName());
        ObjectNode agent = document.putObject("agent")
                .put("name", config.harness())
                .put("version", config.provenance().code());
        spend.models().stream().findFirst().ifPresent(model -> agent.put("model_name", model));
        Instant began = Instant.parse(config.startedAt());
        ArrayNode steps = document.putArray("steps");
        step(steps, began, "user", config.instruction());
        for (TraceLine exchange : trace) {
            ObjectNode step = step(steps, began.plusMillis(Math.round(1000 * exchange.t())), "agent", "");
            call(step, exchange);
            if (spend.models().isEmpty()) {
                step.put("llm_call_count", 0);
            }
        }
        ObjectNode totals = document.putObject("final_metrics")
                .put("total_prompt_tokens", spend.tokensIn())
                .put("total_completion_tokens", spend.tokensOut())
                .put("total_cached_tokens", spend.tokensCachedIn())
                .put("total_steps", steps.size());
        if (spend.usd() != null) {
            totals.put("total_cost_usd", spend.usd());
        }
        return document;
    }

    private static ObjectNode step(ArrayNode steps, Instant time, String source, String message) {
        return steps.addObject()
                .put("step_id", steps.size())
                .put("timestamp", time.toString())
                .put("source", source)
                .put("message", message);
    }

    private static void call(ObjectNode step, TraceLine exchange) {
        String id = "call_" + step.get("step_id");
        ObjectNode arguments = exchange.req() instanceof ObjectNode accepted
                ? accepted.deepCopy()
                : Json.object().put("op", "refused").set("request", exchange.req());
        step.putArray("tool_calls")
                .addObject()
                .put("tool_call_id", id)
                .put("function_name", arguments.remove("op").textValue())
                .set("arguments", arguments);
        step.putObject("observation")
                .putArray("results")
                .addObject()
                .put("source_call_id", id)
                .put("content", Json.line(exchange.resp()));
    }
}
