package io.github.stbench.llm.scripted;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.fasterxml.jackson.databind.node.ObjectNode;
import com.sun.net.httpserver.HttpExchange;
import com.sun.net.httpserver.HttpServer;
import io.github.stbench.core.json.Json;
import java.io.IOException;
import java.io.OutputStream;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.util.List;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.Function;

/** A model server on loopback that follows a script and keeps what it was sent. */
public final class ModelServer implements AutoCloseable {
    private final HttpServer http = HttpServer.create(new InetSocketAddress(InetAddress.getLoopbackAddress(), 0), 0);
    private final List<Request> requests = new CopyOnWriteArrayList<>();
    private volatile int tokensAPicture;
    private final AtomicInteger ids = new AtomicInteger();
    private volatile Function<Request, Move> script = request -> Move.STOP;

    public ModelServer() throws IOException {
        for (Dialect dialect : Dialect.values()) {
            http.createContext(dialect.path, exchange -> answer(dialect, exchange));
        }
        http.start();
    }

    /** From now on, pictures count towards the input that Anthropic's dialect reports. */
    public void countPictures() {
        tokensAPicture = 400;
    }

    /** Starts afresh with another script. */
    public void follow(Function<Request, Move> next) {
        script = next;
        requests.clear();
    }

    public List<Request> requests() {
        return List.copyOf(requests);
    }

    /** Anthropic's clients add the version to the address themselves. */
    public String baseUrlFor(String system) {
        return "http://127.0.0.1:" + http.getAddress().getPort() + (system.startsWith("claude:") ? "" : "/v1");
    }

    @Override
    public void close() {
        http.stop(0);
    }

    private void answer(Dialect dialect, HttpExchange exchange) throws IOException {
        if (!exchange.getRequestURI().getPath().equals(dialect.path)
                || !exchange.getRequestMethod().equals("POST")) {
            send(exchange, 404, "application/json", "{}");
            return;
        }
        Request request = Request.read(exchange.getRequestBody().readAllBytes());
        requests.add(request);
        Move move = script.apply(request);
        if (move instanceof Move.Raw raw) {
            raw.headers().forEach(exchange.getResponseHeaders()::add);
            send(exchange, raw.status(), "application/json", raw.body());
        } else if (move instanceof Move.Refuse refusal) {
            exchange.getResponseHeaders().add("x-should-retry", "false");
            ObjectNode body = Json.object().put("type", "error");
            body.putObject("error")
                    .put("type", refusal.code())
                    .put("code", refusal.code())
                    .put("message", refusal.message());
            send(exchange, refusal.status(), "application/json", body.toString());
        } else if (!(move instanceof Move.Hang)) {
            String type = dialect == Dialect.CHAT ? "application/json" : "text/event-stream";
            String counted = "\"input_tokens\": "
                    + (400 + tokensAPicture * request.pictures().size());
            send(
                    exchange,
                    200,
                    type,
                    dialect.reply(move, String.valueOf(ids.incrementAndGet()))
                            .replace("\"input_tokens\": 400", counted));
        }
    }

    private static void send(HttpExchange exchange, int status, String type, String body) throws IOException {
        byte[] bytes = body.getBytes(UTF_8);
        exchange.getResponseHeaders().add("content-type", type);
        exchange.sendResponseHeaders(status, bytes.length);
        try (OutputStream out = exchange.getResponseBody()) {
            out.write(bytes);
        }
    }
}
