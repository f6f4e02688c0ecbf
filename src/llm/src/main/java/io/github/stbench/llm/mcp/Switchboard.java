package io.github.stbench.llm.mcp;

import static java.util.Objects.requireNonNull;

import io.github.stbench.core.Disk;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.net.StandardProtocolFamily;
import java.net.UnixDomainSocketAddress;
import java.nio.channels.Channels;
import java.nio.channels.ServerSocketChannel;
import java.nio.file.Path;
import java.util.List;
import java.util.Queue;
import java.util.concurrent.ConcurrentLinkedQueue;

/** Serves tools to each {@link Relay} that a client starts, on a socket in a folder that only this user can enter. */
public final class Switchboard implements AutoCloseable {
    private final Path folder;
    private final ServerSocketChannel listener;
    private final Queue<Relay> relays = new ConcurrentLinkedQueue<>();

    public Switchboard(ToolServer server, Path privateFolder) throws IOException {
        folder = privateFolder;
        String relayFile = Relay.class.getName().replace('.', '/') + ".class";
        try (InputStream code = requireNonNull(Relay.class.getResourceAsStream("/" + relayFile))) {
            Disk.write(folder.resolve(relayFile), code.readAllBytes());
        }
        listener = ServerSocketChannel.open(StandardProtocolFamily.UNIX).bind(UnixDomainSocketAddress.of(socket()));
        Daemons.start("stbench-mcp-accept", () -> accept(server));
    }

    /** The command that a client is to start. */
    public List<String> relayCommand() {
        return List.of(
                Path.of(System.getProperty("java.home"), "bin", "java").toString(),
                "-Xmx32m",
                "-XX:+UseSerialGC",
                "-XX:TieredStopAtLevel=1",
                "-cp",
                folder.toString(),
                Relay.class.getName(),
                socket().toString());
    }

    @Override
    public void close() {
        try {
            listener.close();
            for (Relay relay : relays) {
                relay.close();
            }
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    private Path socket() {
        return folder.resolve("mcp");
    }

    private void accept(ToolServer server) {
        try {
            while (true) {
                Relay relay = new Relay(listener.accept());
                relays.add(relay);
                Daemons.start(
                        "stbench-mcp",
                        () -> server.serve(Channels.newInputStream(relay), Channels.newOutputStream(relay)));
            }
        } catch (IOException closed) {
            // That is how it is stopped.
        }
    }
}
