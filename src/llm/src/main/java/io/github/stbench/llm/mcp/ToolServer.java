package io.github.stbench.llm.mcp;

import static java.util.Objects.requireNonNullElse;

import com.fasterxml.jackson.databind.ObjectMapper;
import io.github.stbench.core.json.Json;
import io.modelcontextprotocol.json.McpJsonMapper;
import io.modelcontextprotocol.json.jackson2.JacksonMcpJsonMapper;
import io.modelcontextprotocol.json.schema.JsonSchemaValidator.ValidationResponse;
import io.modelcontextprotocol.server.McpServer;
import io.modelcontextprotocol.server.McpServerFeatures.SyncToolSpecification;
import io.modelcontextprotocol.spec.McpSchema;
import java.io.InputStream;
import java.io.OutputStream;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/**
 * An MCP server.
 *
 * @param instructions what a client is told of it on connecting
 */
public record ToolServer(String name, List<Tool> tools, Optional<String> instructions) {
    public static final String NAME = "stbench";

    private static final McpJsonMapper JSON = new JacksonMcpJsonMapper(new ObjectMapper());

    /** Our own, named {@value #NAME}. */
    public ToolServer(List<Tool> tools, Optional<String> instructions) {
        this(NAME, tools, instructions);
    }

    /** Serves one client, until it closes its end. */
    public void serve(InputStream in, OutputStream out) {
        LineTransport transport = new LineTransport(JSON, out, new CancelledCallKeeper(tools));
        McpServer.sync(transport)
                .serverInfo(name, "1")
                .instructions(instructions.orElse(null))
                .capabilities(
                        McpSchema.ServerCapabilities.builder().tools(false).build())
                .jsonMapper(JSON)
                .validateToolInputs(false)
                .jsonSchemaValidator((schema, content) -> ValidationResponse.asValid(null))
                .tools(tools.stream().map(ToolServer::specify).toList())
                .build();
        transport.listen(in);
    }

    private static SyncToolSpecification specify(Tool tool) {
        return new SyncToolSpecification(
                McpSchema.Tool.builder(tool.name(), JSON, tool.schema())
                        .description(tool.description())
                        .build(),
                (exchange, request) -> result(call(tool, requireNonNullElse(request.arguments(), Map.of()))));
    }

    private static ToolReply call(Tool tool, Map<String, Object> arguments) {
        try {
            return tool.handler().call(Json.MAPPER.valueToTree(arguments));
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
            return ToolReply.error("the call was interrupted");
        }
    }

    private static McpSchema.CallToolResult result(ToolReply reply) {
        return McpSchema.CallToolResult.builder(
                        reply.blocks().stream().map(ToolServer::content).toList())
                .isError(reply.isError())
                .build();
    }

    private static McpSchema.Content content(ToolContentBlock block) {
        return block instanceof ToolContentBlock.PictureBlock picture
                ? McpSchema.ImageContent.builder(picture.base64(), picture.mimeType())
                        .build()
                : McpSchema.TextContent.builder(block.noted()).build();
    }
}
