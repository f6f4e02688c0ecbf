package io.github.stbench.bridges.process;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.github.stbench.core.DaemonThreads;
import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.StandardCharsets;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;

/** Drains a stream all the time, so that its writer never blocks, and keeps the end. */
public final class StreamTail {
    private static final int KEPT_BYTES = 16 << 10;

    private final CompletableFuture<Boolean> drained = new CompletableFuture<>();
    private volatile String kept = "";

    private StreamTail() {}

    public static StreamTail of(InputStream stream) {
        StreamTail tail = new StreamTail();
        DaemonThreads.start("stbench-drain", () -> tail.drain(stream));
        return tail;
    }

    /** The end of the stream, once its writer has gone; a stray child that holds it open is not waited for long. */
    public String toEnd() {
        drained.completeOnTimeout(false, 1, TimeUnit.SECONDS).join();
        return new String(kept.getBytes(StandardCharsets.ISO_8859_1), UTF_8);
    }

    /** Keeps a character for each byte, since a read may end in the middle of a UTF-8 sequence. */
    private void drain(InputStream stream) {
        byte[] buffer = new byte[KEPT_BYTES];
        try (stream) {
            String text = "";
            for (int n = stream.read(buffer); n >= 0; n = stream.read(buffer)) {
                text += new String(buffer, 0, n, StandardCharsets.ISO_8859_1);
                text = text.substring(Math.max(0, text.length() - KEPT_BYTES));
                kept = text;
            }
        } catch (IOException closed) {
            // The process was killed; what it printed until then is kept.
        }
        drained.complete(true);
    }
}
