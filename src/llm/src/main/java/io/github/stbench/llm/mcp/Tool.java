package io.github.stbench.llm.mcp;

import com.fasterxml.jackson.databind.JsonNode;

/**
 * Something that a model can call.
 *
 * @param schema the JSON Schema of its arguments, which the handler must check itself
 * @param consumes whether a reply can be had only once, so that the reply to a cancelled call goes to the next
 */
public record Tool(String name, String description, String schema, Handler handler, boolean consumes) {
    public Tool(String name, String description, String schema, Handler handler) {
        this(name, description, schema, handler, false);
    }

    public Tool handledBy(Handler other) {
        return new Tool(name, description, schema, other, consumes);
    }

    /** Called on any thread, and may block. */
    @FunctionalInterface
    public interface Handler {
        ToolReply call(JsonNode arguments) throws InterruptedException;
    }
}
