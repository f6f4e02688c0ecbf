package io.github.stbench.episodes.wire;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.github.stbench.core.json.Json;
import io.github.stbench.episodes.play.Dispatcher;
import java.io.BufferedInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.net.StandardProtocolFamily;
import java.net.UnixDomainSocketAddress;
import java.nio.channels.Channels;
import java.nio.channels.ServerSocketChannel;
import java.nio.channels.SocketChannel;
import java.nio.file.Path;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;

/** Listens on a Unix socket. Each connection brings one line and is sent one back. */
public final class Server implements AutoCloseable {
    private final Dispatcher dispatcher;
    private final ServerSocketChannel listener;
    private final CompletableFuture<Void> accepting;

    /** A thread for each connection, so that a silent one holds up no other. Interrupting a thread closes its channel. */
    private final ExecutorService threads = Executors.newCachedThreadPool(work -> {
        Thread thread = new Thread(work, "stbench-robo");
        thread.setDaemon(true);
        return thread;
    });

    private Server(Dispatcher dispatcher, ServerSocketChannel listener) {
        this.dispatcher = dispatcher;
        this.listener = listener;
        accepting = CompletableFuture.runAsync(this::accept, threads);
    }

    public static Server start(Path socket, Dispatcher dispatcher) throws IOException {
        return new Server(
                dispatcher,
                ServerSocketChannel.open(StandardProtocolFamily.UNIX).bind(UnixDomainSocketAddress.of(socket)));
    }

    @Override
    public void close() throws IOException {
        listener.close();
        // Interrupted just as a connection comes in, accept() loses it unclosed, and its client waits for ever.
        accepting.join();
        threads.shutdownNow();
    }

    private void accept() {
        try {
            while (true) {
                SocketChannel connection = listener.accept();
                threads.execute(() -> serve(connection));
            }
        } catch (IOException closed) {
            // That is how it is stopped.
        }
    }

    private void serve(SocketChannel connection) {
        try (connection) {
            String request = line(new BufferedInputStream(Channels.newInputStream(connection)));
            Channels.newOutputStream(connection).write((Json.line(dispatcher.handle(request)) + "\n").getBytes(UTF_8));
        } catch (IOException gone) {
            // The brain hung up, or the episode is over: either way there is nobody to tell.
        }
    }

    /** Reads an oversized line to its end, so that its sender gets to read the refusal, but keeps only its start. */
    private static String line(InputStream input) throws IOException {
        ByteArrayOutputStream line = new ByteArrayOutputStream();
        for (int next = input.read(); next >= 0 && next != '\n'; next = input.read()) {
            if (line.size() <= Dispatcher.MAX_REQUEST_BYTES) {
                line.write(next);
            }
        }
        return line.toString(UTF_8);
    }
}
