package io.github.stbench.llm.mcp;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import io.modelcontextprotocol.json.McpJsonMapper;
import io.modelcontextprotocol.json.TypeRef;
import io.modelcontextprotocol.spec.McpSchema;
import io.modelcontextprotocol.spec.McpServerSession;
import io.modelcontextprotocol.spec.McpServerTransport;
import io.modelcontextprotocol.spec.McpServerTransportProvider;
import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStream;
import java.io.InputStreamReader;
import java.io.OutputStream;
import java.io.PrintStream;
import java.io.UncheckedIOException;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import reactor.core.publisher.Mono;

/**
 * One JSON-RPC message a line. The SDK's own stdio transport will not do: it gives up at the first line that is not JSON,
 * and never tells its owner that the client has gone.
 */
final class LineTransport implements McpServerTransportProvider, McpServerTransport {
    private final McpJsonMapper json;
    private final PrintStream out;
    private final CancelledCallKeeper keeper;
    private @Nullable McpServerSession session;

    LineTransport(McpJsonMapper json, OutputStream out, CancelledCallKeeper keeper) {
        this.keeper = keeper;
        this.json = json;
        // It swallows the failure to write to a client that has gone, which reading notices.
        this.out = new PrintStream(out, true, UTF_8);
    }

    /** Returns when the input ends. */
    void listen(InputStream in) {
        try {
            new BufferedReader(new InputStreamReader(in, UTF_8))
                    .lines()
                    .flatMap(line -> parse(line).stream())
                    .filter(message -> !keeper.takes(message, this::print))
                    .forEach(message -> requireNonNull(session)
                            .handle(message)
                            .onErrorComplete()
                            .subscribe());
        } catch (UncheckedIOException gone) {
            // A killed client counts as having closed its end.
        }
    }

    private Optional<McpSchema.JSONRPCMessage> parse(String line) {
        try {
            return Optional.of(McpSchema.deserializeJsonRpcMessage(json, line));
        } catch (IOException | RuntimeException noMessage) {
            return Optional.empty();
        }
    }

    @Override
    public void setSessionFactory(McpServerSession.Factory factory) {
        session = factory.create(this);
    }

    @Override
    public Mono<Void> sendMessage(McpSchema.JSONRPCMessage message) {
        return Mono.fromRunnable(() -> keeper.pass(message, this::print));
    }

    private void print(McpSchema.JSONRPCMessage message) {
        try {
            out.print(json.writeValueAsString(message) + "\n");
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    @Override
    public <T> T unmarshalFrom(Object data, TypeRef<T> type) {
        return json.convertValue(data, type);
    }

    @Override
    public Mono<Void> notifyClients(String method, Object parameters) {
        return requireNonNull(session).sendNotification(method, parameters);
    }

    @Override
    public List<String> protocolVersions() {
        return McpServerTransportProvider.super.protocolVersions();
    }

    @Override
    public Mono<Void> closeGracefully() {
        return Mono.empty();
    }

    @Override
    public void close() {}
}
