package io.github.stbench.bridges.process;

import io.github.stbench.core.DaemonThreads;
import java.io.IOException;
import java.net.StandardProtocolFamily;
import java.net.UnixDomainSocketAddress;
import java.nio.channels.ServerSocketChannel;
import java.nio.channels.SocketChannel;
import java.nio.file.Path;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;

/** Listens on a Unix socket, with a thread for each connection so that a silent one holds up no other. */
public final class UnixSocketServer implements AutoCloseable {
    private final ServerSocketChannel listener;
    private final ExecutorService threads = Executors.newCachedThreadPool(DaemonThreads.named("stbench-socket"));
    private final Set<SocketChannel> connections = ConcurrentHashMap.newKeySet();
    private final CompletableFuture<Void> accepting;

    public interface ConnectionHandler {
        void serve(SocketChannel connection) throws IOException;
    }

    public UnixSocketServer(Path socket, ConnectionHandler handler) throws IOException {
        listener = ServerSocketChannel.open(StandardProtocolFamily.UNIX).bind(UnixDomainSocketAddress.of(socket));
        accepting = CompletableFuture.runAsync(() -> accept(handler), threads);
    }

    @Override
    public void close() throws IOException {
        listener.close();
        // First, or a connection that is just coming in stays open, and its client waits for ever.
        accepting.join();
        threads.shutdown();
        for (SocketChannel connection : connections) {
            connection.close();
        }
    }

    private void accept(ConnectionHandler handler) {
        try {
            while (true) {
                SocketChannel connection = listener.accept();
                connections.add(connection);
                threads.execute(() -> serve(connection, handler));
            }
        } catch (IOException closed) {
            // That is how it is stopped.
        }
    }

    private void serve(SocketChannel connection, ConnectionHandler handler) {
        try (connection) {
            handler.serve(connection);
        } catch (IOException gone) {
            // The client hung up, or the server is closing: there is nobody to tell.
        } finally {
            connections.remove(connection);
        }
    }
}
