package io.github.stbench.episodes.llm;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import io.github.stbench.episodes.brain.BrainUnderTest;
import io.github.stbench.episodes.run.Arena;
import java.io.PrintStream;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class RoboMcpServerTest {
    private static final String HELLO = """
            {"jsonrpc": "2.0", "id": 1, "method": "initialize", "params": {"protocolVersion": "2025-06-18", \
            "capabilities": {}, "clientInfo": {"name": "test", "version": "1"}}}
            {"jsonrpc": "2.0", "method": "notifications/initialized"}""";

    @Test
    void anMcpClientSolvesATaskThroughTheRealCommand(@TempDir Path out) throws Exception {
        Arena.needs("sh");
        List<String> replies = new ArrayList<>();
        BrainUnderTest client = BrainUnderTest.of("mcp", context -> robo -> {
            Process server = new ProcessBuilder(context.workspace().robo().toString(), "mcp").start();
            try (PrintStream requests = new PrintStream(server.getOutputStream(), true, UTF_8)) {
                for (String request : List.of(
                        HELLO, call("observe", "{\"image\": true}"), call("done", "{\"text\": \"At (1, 5).\"}"))) {
                    requests.println(request);
                    replies.add(server.inputReader(UTF_8).readLine());
                }
            }
            replies.add("exit " + server.waitFor());
        });

        assertThat(new Arena(out).play(Arena.bakeoff(2), client, Arena.QUIET).passed())
                .isTrue();
        assertThat(replies.get(1)).contains("green block", "\"mimeType\":\"image/jpeg\"");
        assertThat(replies).endsWith("exit 0");
    }

    private static String call(String tool, String arguments) {
        return "{\"jsonrpc\": \"2.0\", \"id\": \"%1$s\", \"method\": \"tools/call\", \"params\": {\"name\": \"%1$s\", \"arguments\": %2$s}}"
                .formatted(tool, arguments);
    }
}
