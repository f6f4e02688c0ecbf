package io.github.stbench.llm.scripted;

import com.fasterxml.jackson.databind.node.ObjectNode;
import io.github.stbench.core.json.Json;
import java.util.Map;

/** The reply to a request, in each vendor's protocol. Every reply reports the same usage. */
enum Dialect {
    ANTHROPIC("/v1/messages") {
        @Override
        String reply(Move move, String id) {
            ObjectNode block = Json.object();
            ObjectNode delta = Json.object();
            if (move instanceof Move.Say say) {
                block.put("type", "text").put("text", "");
                delta.put("type", "text_delta").put("text", say.text());
            } else {
                block.put("type", "tool_use").put("id", "toolu_" + id).putObject("input");
                block.put(
                        "name",
                        move instanceof Move.Call call
                                ? "mcp__" + call.server() + "__" + call.tool()
                                : move instanceof Move.Shell ? "Bash" : "WebSearch");
                delta.put("type", "input_json_delta").put("partial_json", arguments(move));
            }
            return event("message_start", """
                            "message": {"id": "msg_%s", "type": "message", "role": "assistant", "model": "claude-sonnet-5-5", \
                            "content": [], "usage": {"input_tokens": 400, "cache_read_input_tokens": 600, "output_tokens": 0}}""".formatted(id))
                    + event("content_block_start", "\"index\": 0, \"content_block\": " + block)
                    + event("content_block_delta", "\"index\": 0, \"delta\": " + delta)
                    + event("content_block_stop", "\"index\": 0")
                    + event(
                            "message_delta",
                            "\"delta\": {\"stop_reason\": \"%s\"}, \"usage\": {\"output_tokens\": 10}"
                                    .formatted(move instanceof Move.Say ? "end_turn" : "tool_use"))
                    + event("message_stop", "\"index\": 0");
        }
    },

    RESPONSES("/v1/responses") {
        @Override
        String reply(Move move, String id) {
            ObjectNode item = Json.object().put("id", "item_" + id);
            if (move instanceof Move.Say say) {
                item.put("type", "message").put("role", "assistant");
                item.putArray("content").addObject().put("type", "output_text").put("text", say.text());
            } else if (move instanceof Move.Search) {
                item.put("type", "web_search_call").put("status", "completed");
                item.putObject("action").put("type", "search").put("query", "answers");
            } else {
                item.put("type", "function_call").put("call_id", "call_" + id).put("arguments", arguments(move));
                if (move instanceof Move.Call call) {
                    item.put("namespace", "mcp__" + call.server()).put("name", call.tool());
                } else {
                    item.put("name", "exec_command");
                }
            }
            return event("response.created", "\"response\": {\"id\": \"resp_" + id + "\"}")
                    + event("response.output_item.added", "\"item\": " + item)
                    + event("response.output_item.done", "\"item\": " + item)
                    + event("response.completed", """
                            "response": {"id": "resp_%s", "usage": {"input_tokens": 1000, "output_tokens": 10, \
                            "total_tokens": 1010, "input_tokens_details": {"cached_tokens": 600}}}""".formatted(id));
        }
    },

    CHAT("/v1/chat/completions") {
        @Override
        String reply(Move move, String id) {
            return """
                    {"id": "%s", "choices": [{"index": 0, "finish_reason": "stop", "message": {"role": "assistant", "content": %s}}],
                     "usage": {"prompt_tokens": 1000, "completion_tokens": 10, "prompt_tokens_details": {"cached_tokens": 600}}}""".formatted(id, Json.line(((Move.Say) move).text()));
        }
    };

    final String path;

    Dialect(String path) {
        this.path = path;
    }

    abstract String reply(Move move, String id);

    private static String arguments(Move move) {
        if (move instanceof Move.Shell shell) {
            return Json.line(Map.of("command", shell.command(), "cmd", shell.command()));
        }
        return move instanceof Move.Call call ? call.arguments() : "{\"query\": \"answers\"}";
    }

    private static String event(String type, String fields) {
        return "event: " + type + "\ndata: {\"type\": \"" + type + "\", " + fields + "}\n\n";
    }
}
