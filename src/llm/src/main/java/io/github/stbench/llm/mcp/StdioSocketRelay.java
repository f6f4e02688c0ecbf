package io.github.stbench.llm.mcp;

import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.net.UnixDomainSocketAddress;
import java.nio.ByteBuffer;
import java.nio.channels.ByteChannel;
import java.nio.channels.Channels;
import java.nio.channels.SocketChannel;

/**
 * The program that a client starts as its MCP server. It only passes bytes to and from stbench's socket. It is copied
 * out as one class file, so it may use nothing but the JDK.
 *
 * <p>As a channel it hides the socket's type: before Java 19, streams made from a socket channel cannot read and write at
 * once.
 */
public record StdioSocketRelay(SocketChannel socket) implements ByteChannel {

    public static void main(String[] arguments) throws IOException {
        StdioSocketRelay relay = new StdioSocketRelay(SocketChannel.open(UnixDomainSocketAddress.of(arguments[0])));
        new Thread(() -> pump(System.in, Channels.newOutputStream(relay))).start();
        pump(Channels.newInputStream(relay), System.out);
    }

    /** Copies until either side closes. */
    private static void pump(InputStream from, OutputStream to) {
        try {
            from.transferTo(to);
        } catch (IOException gone) {
            // The same as an orderly end.
        }
        System.exit(0);
    }

    @Override
    public int read(ByteBuffer into) throws IOException {
        return socket.read(into);
    }

    @Override
    public int write(ByteBuffer from) throws IOException {
        return socket.write(from);
    }

    @Override
    public boolean isOpen() {
        return socket.isOpen();
    }

    @Override
    public void close() throws IOException {
        socket.close();
    }
}
