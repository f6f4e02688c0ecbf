package io.github.stbench.core.download;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import com.sun.net.httpserver.HttpExchange;
import com.sun.net.httpserver.HttpServer;
import io.github.stbench.core.Conformance;
import io.github.stbench.core.json.Json;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.nio.file.Files;
import java.nio.file.Path;
import java.security.MessageDigest;
import java.security.NoSuchAlgorithmException;
import java.util.HexFormat;
import java.util.List;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.stream.Stream;

/** The conformance dataset behind the Hub's API, on loopback: a paged listing, and pictures on a second origin. */
final class FakeHub implements AutoCloseable {
    private static final String TREE = "/api/datasets/DanMcInerney/spatiotemporalbench/tree/" + OfficialSuite.REVISION;
    private static final String RESOLVE =
            "/datasets/DanMcInerney/spatiotemporalbench/resolve/" + OfficialSuite.REVISION + "/";
    private static final int PAGE = 100;

    record Request(boolean toHub, String path, String authorization) {}

    /** Answers a request in the Hub's place, and says whether it did. */
    interface Mischief {
        boolean handled(HttpExchange exchange) throws IOException;
    }

    final List<Request> requests = new CopyOnWriteArrayList<>();
    volatile Mischief mischief = exchange -> false;
    private final HttpServer hub = serve(true);
    private final HttpServer cdn = serve(false);

    String endpoint() {
        return address(hub);
    }

    List<String> fetched() {
        return requests.stream()
                .map(Request::path)
                .filter(path -> path.startsWith(RESOLVE))
                .map(path -> path.substring(RESOLVE.length()))
                .toList();
    }

    static boolean reply(HttpExchange exchange, int status, byte[] body, String... header) throws IOException {
        if (header.length > 0) {
            exchange.getResponseHeaders().add(header[0], header[1]);
        }
        exchange.getResponseHeaders().add("Connection", "close");
        exchange.sendResponseHeaders(status, body.length == 0 ? -1 : body.length);
        exchange.getResponseBody().write(body);
        exchange.close();
        return true;
    }

    @Override
    public void close() {
        hub.stop(0);
        cdn.stop(0);
    }

    private HttpServer serve(boolean isHub) {
        try {
            HttpServer server = HttpServer.create(new InetSocketAddress(InetAddress.getLoopbackAddress(), 0), 64);
            server.createContext("/", exchange -> {
                requests.add(new Request(
                        isHub,
                        exchange.getRequestURI().getPath(),
                        exchange.getRequestHeaders().getFirst("Authorization")));
                if (!mischief.handled(exchange)) {
                    answer(exchange, exchange.getRequestURI().getPath());
                }
            });
            server.start();
            return server;
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    private void answer(HttpExchange exchange, String path) throws IOException {
        if (path.equals(TREE)) {
            list(exchange);
        } else if (path.startsWith(RESOLVE)) {
            String blob = "/blob/" + path.substring(RESOLVE.length());
            reply(
                    exchange,
                    path.endsWith(".jpg") ? 302 : 307,
                    new byte[0],
                    "Location",
                    path.endsWith(".jpg") ? address(cdn) + blob : blob);
        } else if (path.startsWith("/blob/")) {
            reply(exchange, 200, Files.readAllBytes(Conformance.DATASET.resolve(path.substring("/blob/".length()))));
        } else {
            reply(exchange, 404, new byte[0]);
        }
    }

    private void list(HttpExchange exchange) throws IOException {
        int from = Integer.parseInt(
                (exchange.getRequestURI().getQuery() + "&cursor=0").replaceFirst(".*?cursor=(\\d+).*", "$1"));
        ArrayNode page = Json.MAPPER.createArrayNode();
        try (Stream<Path> tree = Files.walk(Conformance.DATASET)) {
            for (Path path : tree.sorted().skip(1L + from).limit(PAGE).toList()) {
                describe(path, page.addObject());
            }
        }
        if (page.size() == PAGE) {
            exchange.getResponseHeaders()
                    .add(
                            "Link",
                            "<" + endpoint() + TREE + "?recursive=true&cursor=" + (from + PAGE) + ">; rel=\"next\"");
        }
        reply(exchange, 200, page.toString().getBytes(UTF_8));
    }

    private static void describe(Path path, ObjectNode entry) throws IOException {
        entry.put("type", Files.isDirectory(path) ? "directory" : "file")
                .put("path", Conformance.DATASET.relativize(path).toString().replace('\\', '/'));
        if (Files.isRegularFile(path)) {
            byte[] content = Files.readAllBytes(path);
            entry.put("size", content.length).put("oid", hash("SHA-1", "blob " + content.length + "\0", content));
            if (path.toString().endsWith(".jpg")) {
                entry.put("oid", "0".repeat(40))
                        .putObject("lfs")
                        .put("size", content.length)
                        .put("oid", hash("SHA-256", "", content));
            }
        }
    }

    private static String hash(String algorithm, String prefix, byte[] content) throws IOException {
        try {
            MessageDigest digest = MessageDigest.getInstance(algorithm);
            digest.update(prefix.getBytes(UTF_8));
            return HexFormat.of().formatHex(digest.digest(content));
        } catch (NoSuchAlgorithmException e) {
            throw new IOException(e);
        }
    }

    private static String address(HttpServer server) {
        return "http://127.0.0.1:" + server.getAddress().getPort();
    }
}
