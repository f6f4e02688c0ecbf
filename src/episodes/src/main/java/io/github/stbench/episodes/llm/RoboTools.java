package io.github.stbench.episodes.llm;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import io.github.stbench.core.Text;
import io.github.stbench.core.json.Json;
import io.github.stbench.episodes.play.RequestParameter;
import io.github.stbench.episodes.play.RoboOperation;
import io.github.stbench.llm.mcp.Tool;
import io.github.stbench.llm.mcp.ToolContentBlock.PictureBlock;
import io.github.stbench.llm.mcp.ToolContentBlock.Words;
import io.github.stbench.llm.mcp.ToolReply;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;

/** A tool for each operation. A picture comes in the reply, since a model has no way to open a file. */
final class RoboTools {
    private RoboTools() {}

    /** {@code episode} answers a request as the socket does. */
    static List<Tool> of(UnaryOperator<JsonNode> episode) {
        return Stream.of(RoboOperation.values())
                .filter(operation -> operation != RoboOperation.USAGE)
                .map(operation -> new Tool(
                        operation.op(),
                        operation.summary(),
                        schema(operation),
                        arguments -> reply(
                                episode.apply(arguments.<ObjectNode>deepCopy().put("op", operation.op())))))
                .toList();
    }

    private static String schema(RoboOperation operation) {
        ObjectNode schema = Json.object().put("type", "object");
        ObjectNode properties = schema.putObject("properties");
        ArrayNode required = schema.putArray("required");
        for (RequestParameter parameter : operation.parameters()) {
            ObjectNode property = properties.putObject(parameter.name()).put("description", parameter.doc());
            switch (parameter.type()) {
                case FLAG -> property.put("type", "boolean");
                case INTEGER -> property.put("type", "integer");
                case NUMBER -> property.put("type", "number");
                case TEXT -> property.put("type", "string");
                case NUMBERS -> property.put("type", "array").putObject("items").put("type", "number");
            }
            if (parameter.required()) {
                required.add(parameter.name());
            }
        }
        return schema.toString();
    }

    private static ToolReply reply(JsonNode reply) {
        if (!reply.path("ok").asBoolean()) {
            return ToolReply.error(reply.path("error").asText());
        }
        ObjectNode result = reply.get("result").deepCopy();
        JsonNode image = result.remove("image");
        if (image == null) {
            return ToolReply.of(result.toString());
        }
        try {
            byte[] jpeg = Files.readAllBytes(Path.of(image.asText()));
            return new ToolReply(List.of(new Words(result.toString()), PictureBlock.ofJpeg(jpeg)), false);
        } catch (IOException e) {
            return ToolReply.error("the picture cannot be read: " + Text.describe(e));
        }
    }
}
