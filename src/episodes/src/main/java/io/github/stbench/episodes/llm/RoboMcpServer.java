package io.github.stbench.episodes.llm;

import com.fasterxml.jackson.databind.JsonNode;
import io.github.stbench.core.Text;
import io.github.stbench.core.json.Json;
import io.github.stbench.episodes.socket.RoboCliMain;
import io.github.stbench.episodes.socket.RoboSocketClient;
import io.github.stbench.llm.mcp.ToolServer;
import java.io.IOException;
import java.nio.file.Path;
import java.util.Optional;

/** {@code robo mcp}: serves an episode's socket to an MCP client, over stdin and stdout. */
public final class RoboMcpServer {
    private RoboMcpServer() {}

    public static void main(String[] arguments) {
        Path socket = Path.of(System.getProperty(RoboCliMain.SOCKET_PROPERTY));
        new ToolServer(
                        RoboTools.of(request -> send(socket, request)),
                        Optional.of("These tools control a robot. Call info for the task, and end with done."))
                .serve(System.in, System.out);
    }

    private static JsonNode send(Path socket, JsonNode request) {
        try {
            return Json.MAPPER.readTree(RoboSocketClient.send(socket, Json.line(request)));
        } catch (IOException e) {
            return Json.object().put("ok", false).put("error", "no episode answers: " + Text.describe(e));
        }
    }
}
