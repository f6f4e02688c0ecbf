package io.github.stbench.episodes.socket;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.github.stbench.bridges.process.UnixSocketServer;
import io.github.stbench.core.json.Json;
import io.github.stbench.episodes.play.RequestDispatcher;
import java.io.BufferedInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.channels.Channels;
import java.nio.file.Path;

/** Serves {@code robo}'s requests on a socket. Each connection brings one line and is sent one back. */
public final class RoboSocketServer {
    private RoboSocketServer() {}

    public static UnixSocketServer start(Path socket, RequestDispatcher dispatcher) throws IOException {
        return new UnixSocketServer(socket, connection -> {
            String request = line(new BufferedInputStream(Channels.newInputStream(connection)));
            Channels.newOutputStream(connection).write((Json.line(dispatcher.handle(request)) + "\n").getBytes(UTF_8));
        });
    }

    /** Reads an oversized line to its end, so that its sender gets to read the refusal, but keeps only its start. */
    private static String line(InputStream input) throws IOException {
        ByteArrayOutputStream line = new ByteArrayOutputStream();
        for (int next = input.read(); next >= 0 && next != '\n'; next = input.read()) {
            if (line.size() <= RequestDispatcher.MAX_REQUEST_BYTES) {
                line.write(next);
            }
        }
        return line.toString(UTF_8);
    }
}
