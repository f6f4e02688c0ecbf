package io.github.stbench.llm.mcp;

import static java.util.Objects.requireNonNull;

import io.github.stbench.bridges.process.ExternalPrograms;
import io.github.stbench.bridges.process.UnixSocketServer;
import io.github.stbench.core.Disk;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.channels.Channels;
import java.nio.file.Path;
import java.util.List;

/** Serves tools to each {@link StdioSocketRelay} that a client starts, on a socket in a folder that only this user can enter. */
public final class McpSocketServer implements AutoCloseable {
    private final Path folder;
    private final Path socket;
    private final UnixSocketServer listener;

    public McpSocketServer(ToolServer server, Path privateFolder) throws IOException {
        folder = privateFolder;
        socket = folder.resolve(server.name().equals(ToolServer.NAME) ? "mcp" : "memory");
        String relayFile = StdioSocketRelay.class.getName().replace('.', '/') + ".class";
        try (InputStream code = requireNonNull(StdioSocketRelay.class.getResourceAsStream("/" + relayFile))) {
            Disk.write(folder.resolve(relayFile), code.readAllBytes());
        }
        listener = new UnixSocketServer(socket, connection -> {
            StdioSocketRelay relay = new StdioSocketRelay(connection);
            server.serve(Channels.newInputStream(relay), Channels.newOutputStream(relay));
        });
    }

    public List<String> relayCommand() {
        return List.of(
                ExternalPrograms.JAVA,
                "-Xmx32m",
                "-XX:+UseSerialGC",
                "-XX:TieredStopAtLevel=1",
                "-cp",
                folder.toString(),
                StdioSocketRelay.class.getName(),
                socket.toString());
    }

    @Override
    public void close() {
        try {
            listener.close();

        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
