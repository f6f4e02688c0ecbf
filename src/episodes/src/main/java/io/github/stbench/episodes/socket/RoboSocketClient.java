package io.github.stbench.episodes.socket;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.OutputStream;
import java.net.UnixDomainSocketAddress;
import java.nio.channels.Channels;
import java.nio.channels.SocketChannel;
import java.nio.file.Path;

/** Sends one request to an episode's socket. */
public final class RoboSocketClient {
    private RoboSocketClient() {}

    /** The reply, without its line break. */
    public static String send(Path socket, String request) throws IOException {
        try (SocketChannel connection = SocketChannel.open(UnixDomainSocketAddress.of(socket))) {
            OutputStream output = Channels.newOutputStream(connection);
            output.write(request.getBytes(UTF_8));
            output.write('\n');
            String reply = new String(Channels.newInputStream(connection).readAllBytes(), UTF_8).strip();
            if (reply.isEmpty()) {
                throw new IOException("it ended without a reply");
            }
            return reply;
        }
    }
}
