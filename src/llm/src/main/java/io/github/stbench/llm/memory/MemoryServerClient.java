package io.github.stbench.llm.memory;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import io.github.stbench.core.json.Json;
import io.github.stbench.llm.journal.ModelFailureException;
import io.github.stbench.llm.mcp.ToolContentBlock;
import io.github.stbench.llm.mcp.ToolReply;
import io.github.stbench.llm.mcp.ToolServer;
import java.util.ArrayList;
import java.util.Base64;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.atomic.AtomicInteger;

/** Speaks MCP to a memory's server, so that every kind of model reaches it through us, and each call is on record. */
final class MemoryServerClient {
    private static final int MOST_PAGES = 20;

    private final MemoryProcess server;
    private final AtomicInteger ids = new AtomicInteger();

    MemoryServerClient(MemoryProcess server) {
        this.server = server;
    }

    /** Returns the server's instructions, if it has any. */
    Optional<String> initialise() throws ModelFailureException, InterruptedException {
        ObjectNode hello = Json.object().put("protocolVersion", "2025-06-18");
        hello.putObject("capabilities");
        hello.putObject("clientInfo").put("name", ToolServer.NAME).put("version", "1");
        JsonNode result = required("initialize", hello);
        server.exchange(child -> {
            child.send(message().put("method", "notifications/initialized"));
            return result;
        });
        return Optional.ofNullable(result.path("instructions").textValue());
    }

    List<JsonNode> listTools() throws ModelFailureException, InterruptedException {
        List<JsonNode> tools = new ArrayList<>();
        ObjectNode from = Json.object();
        for (int page = 0; page < MOST_PAGES; page++) {
            JsonNode result = required("tools/list", from);
            result.path("tools").forEach(tools::add);
            if (!result.hasNonNull("nextCursor")) {
                break;
            }
            from.set("cursor", result.get("nextCursor"));
        }
        return tools;
    }

    ToolReply call(String tool, JsonNode arguments) throws ModelFailureException, InterruptedException {
        JsonNode reply = request("tools/call", Json.object().put("name", tool).set("arguments", arguments));
        return reply.has("error")
                ? ToolReply.error(reply.at("/error/message").asText())
                : new ToolReply(
                        Json.values(reply.at("/result/content"))
                                .map(MemoryServerClient::block)
                                .toList(),
                        reply.at("/result/isError").asBoolean());
    }

    private static ToolContentBlock block(JsonNode content) {
        return switch (content.path("type").asText()) {
            case "text" -> new ToolContentBlock.Words(content.path("text").asText());
            case "image" ->
                ToolContentBlock.PictureBlock.of(
                        Base64.getMimeDecoder().decode(content.path("data").asText()),
                        content.path("mimeType").asText());
            default -> new ToolContentBlock.Words(content.toString());
        };
    }

    private JsonNode required(String method, JsonNode parameters) throws ModelFailureException, InterruptedException {
        JsonNode reply = request(method, parameters);
        if (reply.has("error")) {
            throw server.broken("it refused " + method + " with " + reply.get("error"));
        }
        return reply.path("result");
    }

    /** On the way to the reply, a server may log or ping. */
    private JsonNode request(String method, JsonNode parameters) throws ModelFailureException, InterruptedException {
        int id = ids.incrementAndGet();
        return server.exchange(child -> {
            JsonNode line =
                    child.exchange(message().put("id", id).put("method", method).set("params", parameters));
            for (; line.has("method") || line.path("id").asInt() != id; line = child.receive()) {
                if (line.has("method") && line.has("id")) {
                    child.send(message().<ObjectNode>set("id", line.get("id")).set("result", Json.object()));
                }
            }
            return line;
        });
    }

    private static ObjectNode message() {
        return Json.object().put("jsonrpc", "2.0");
    }
}
