package io.github.stbench.llm.pull;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatNoException;

import com.fasterxml.jackson.databind.JsonNode;
import io.github.stbench.core.DaemonThreads;
import io.github.stbench.core.Sha256;
import io.github.stbench.core.agent.ModelOptions;
import io.github.stbench.core.dataset.CaseInfo;
import io.github.stbench.core.json.Json;
import io.github.stbench.core.results.CaseFolder;
import io.github.stbench.core.results.CaseResult;
import io.github.stbench.core.run.Run;
import io.github.stbench.core.run.RunListener;
import io.github.stbench.core.run.RunPlan;
import io.github.stbench.core.stream.StreamWrappers;
import io.github.stbench.llm.scripted.Plays;
import java.io.BufferedReader;
import java.io.IOException;
import java.io.PrintStream;
import java.nio.channels.Channels;
import java.nio.channels.Pipe;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Base64;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.FutureTask;

/** A bare MCP client that visits one case, a line of JSON-RPC at a time. */
final class Guest implements AutoCloseable {
    private final PrintStream requests;
    private final BufferedReader replies;
    private final FutureTask<Optional<CaseResult>> hosting;
    private int id;

    Guest(Path dataset, CaseInfo info, StreamWrappers options, boolean textOnly, Path out) throws IOException {
        this(dataset, info, options, new ModelOptions(null, textOnly, null, null), out);
    }

    Guest(Path dataset, CaseInfo info, StreamWrappers options, ModelOptions model, Path out) throws IOException {
        Pipe up = Pipe.open();
        Pipe down = Pipe.open();
        requests = new PrintStream(Channels.newOutputStream(up.sink()), true, UTF_8);
        replies = new BufferedReader(Channels.newReader(down.source(), UTF_8));
        ExternalMcpClient client = new ExternalMcpClient(model);
        RunPlan plan = Plays.plan(client, dataset, List.of(info), options, Duration.ofMinutes(1), out);
        hosting = new FutureTask<>(() -> client.host(
                Channels.newInputStream(up.source()),
                Channels.newOutputStream(down.sink()),
                plan,
                () -> Run.single(plan, new CaseFolder(out), RunListener.DEAF)));
        DaemonThreads.start("host", hosting);
        request("initialize", """
                {"protocolVersion": "2025-06-18", "capabilities": {}, "clientInfo": {"name": "test", "version": "1"}}""");
        send("{\"jsonrpc\": \"2.0\", \"method\": \"notifications/initialized\"}");
    }

    Guest(Path out) throws IOException {
        this(Plays.DATASET, Plays.info(), StreamWrappers.NONE, false, out);
    }

    void send(String line) {
        requests.println(line);
    }

    JsonNode request(String method, String parameters) throws IOException {
        send("{\"jsonrpc\": \"2.0\", \"id\": %d, \"method\": \"%s\", \"params\": %s}"
                .formatted(++id, method, parameters));
        JsonNode reply = Json.MAPPER.readTree(replies.readLine());
        assertThat(reply.path("id").asInt()).isEqualTo(id);
        return reply;
    }

    /** The blocks of the result, with a picture as its hash. */
    List<String> call(String tool, String arguments) throws IOException {
        JsonNode result = request("tools/call", "{\"name\": \"" + tool + "\", \"arguments\": " + arguments + "}")
                .get("result");
        List<String> blocks = result.get("content")
                .valueStream()
                .map(block -> block.has("data")
                        ? Sha256.hexOf(
                                Base64.getDecoder().decode(block.get("data").asText()))
                        : block.get("text").asText())
                .toList();
        assertThat(result.get("isError").asBoolean()).isEqualTo(blocks.get(0).startsWith("error: "));
        return blocks;
    }

    List<String> pull() throws IOException {
        return call("next_frame", "{}");
    }

    String submit(String label, String answer) throws IOException {
        return call("submit_answer", "{\"label\": \"" + label + "\", \"answer\": " + answer + "}")
                .get(0);
    }

    /** Pulls, answering nothing, up to the first item that holds this text, and returns all on the way. */
    List<List<String>> pullTo(String text) throws IOException {
        List<List<String>> items = new ArrayList<>();
        do {
            items.add(pull());
            assertThat(items).hasSizeLessThan(100);
        } while (!items.get(items.size() - 1).toString().contains(text));
        return items;
    }

    Optional<CaseResult> leave() throws ExecutionException, InterruptedException {
        requests.close();
        return hosting.get();
    }

    @Override
    public void close() {
        assertThatNoException().isThrownBy(this::leave);
    }
}
