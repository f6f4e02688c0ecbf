package io.github.stbench.llm.client;

import io.github.stbench.llm.mcp.Tool;
import io.github.stbench.llm.mcp.ToolServer;
import java.util.List;
import java.util.Optional;

/**
 * All that a client's model is given.
 *
 * @param guide to its memory; it goes where a summary of the conversation leaves it standing
 * @param servers its only tools
 */
public record ClientBriefing(String prompt, Optional<String> guide, List<ToolServer> servers) {
    public ClientBriefing(String prompt, List<Tool> tools) {
        this(prompt, Optional.empty(), List.of(new ToolServer(tools, Optional.empty())));
    }

    String withGuide(String standing) {
        return standing + guide.map(text -> "\n\n" + text).orElse("");
    }
}
