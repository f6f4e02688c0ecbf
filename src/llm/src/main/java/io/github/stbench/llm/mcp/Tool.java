package io.github.stbench.llm.mcp;

import com.fasterxml.jackson.databind.JsonNode;

/**
 * Something that a model can call.
 *
 * @param schema the JSON Schema of its arguments, which the handler must check itself
 */
public record Tool(String name, String description, String schema, Handler handler) {

    /** Called on any thread, and may block. */
    @FunctionalInterface
    public interface Handler {
        ToolReply call(JsonNode arguments) throws InterruptedException;
    }
}
