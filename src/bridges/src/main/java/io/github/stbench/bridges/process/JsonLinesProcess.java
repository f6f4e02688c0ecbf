package io.github.stbench.bridges.process;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.fasterxml.jackson.databind.DeserializationFeature;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectReader;
import io.github.stbench.core.DaemonThreads;
import io.github.stbench.core.InputLimits;
import io.github.stbench.core.Text;
import io.github.stbench.core.agent.TextOnlyFault;
import io.github.stbench.core.json.Json;
import java.io.ByteArrayOutputStream;
import java.io.EOFException;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.time.Duration;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;

public final class JsonLinesProcess {
    static final Duration CLOSING = Duration.ofSeconds(10);
    private static final Duration EXIT_GRACE = Duration.ofMillis(500);
    private static final int QUOTED_CHARS = 2000;

    private static final ObjectReader WHOLE_LINE =
            Json.MAPPER.reader().with(DeserializationFeature.FAIL_ON_TRAILING_TOKENS);

    private final String program;
    private final ProcessTree tree;
    private final Process process;
    private final Runnable afterKill;
    private final StreamTail stderr;
    private final CompletableFuture<Boolean> swept = new CompletableFuture<>();

    /** @param program what messages call it, such as "the agent" */
    public JsonLinesProcess(String program, ProcessLaunchSpec launch) throws IOException {
        this.program = program;
        tree = new ProcessTree(launch.process());
        process = tree.root();
        afterKill = launch.afterKill();
        stderr = StreamTail.of(process.getErrorStream());
        // A stray child would otherwise hold the pipe open, and the exit would look like a hang.
        DaemonThreads.start("stbench-sweep", this::sweepOnExit);
    }

    /**
     * Sends a request and waits for its reply, however long that takes: the runner keeps the time.
     *
     * @throws AgentProcessException after killing the child
     */
    public JsonNode exchange(JsonNode request) throws AgentProcessException {
        send(request);
        return receive();
    }

    public void send(JsonNode request) throws AgentProcessException {
        try {
            OutputStream stdin = process.getOutputStream();
            stdin.write(Json.asciiLine(request).getBytes(UTF_8));
            stdin.write('\n');
            stdin.flush();
        } catch (IOException e) {
            throw gone();
        }
    }

    /** The next line that is not blank. */
    public JsonNode receive() throws AgentProcessException {
        byte[] line = nextLine();
        if (line.length > InputLimits.LINE_BYTES) {
            throw broken("a reply is longer than the limit of " + InputLimits.text(InputLimits.LINE_BYTES));
        }
        return parse(line)
                .filter(JsonNode::isObject)
                .orElseThrow(() -> broken("a reply is not a JSON object (print to stderr, not stdout): "
                        + Text.oneLine(new String(line, UTF_8), 80)));
    }

    /** Ends the child's input, gives it time to close, and then leaves nothing of it running. False if it had to be killed. */
    public boolean close() {
        tree.remember();
        try {
            process.getOutputStream().close();
        } catch (IOException alreadyGone) {
            // The child has already exited.
        }
        boolean exited = ExternalPrograms.endsWithin(process, CLOSING);
        if (!exited) {
            kill();
        }
        swept.join();
        return exited;
    }

    boolean isAlive() {
        return process.isAlive();
    }

    /** Kills a child that is stuck, after a signal on which the Python shim prints where. */
    public void abort() {
        tree.warn(EXIT_GRACE);
        kill();
    }

    public String printed() {
        return stderr.toEnd();
    }

    /** Adds the end of the child's output to a failure. */
    void explain(Throwable failure) {
        String printed = printed();
        if (!printed.isBlank()) {
            failure.addSuppressed(new TextOnlyFault(
                    program + " printed:\n" + printed.substring(Math.max(0, printed.length() - QUOTED_CHARS))));
        }
    }

    private void sweepOnExit() {
        try {
            process.waitFor();
            tree.kill();
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
        } finally {
            swept.complete(true);
        }
    }

    private byte[] nextLine() throws AgentProcessException {
        try {
            byte[] line = readLine();
            while (line.length < 80 && new String(line, UTF_8).isBlank()) {
                line = readLine();
            }
            return line;
        } catch (IOException e) {
            throw gone();
        }
    }

    private AgentProcessException gone() {
        boolean exited = ExternalPrograms.endsWithin(process, EXIT_GRACE);
        return broken(exited ? program + " exited with code " + process.exitValue() : program + " closed its pipe");
    }

    private AgentProcessException broken(String what) {
        kill();
        AgentProcessException error = AgentProcessException.brokenPipe(what);
        explain(error);
        return error;
    }

    private void kill() {
        tree.kill();
        afterKill.run();
    }

    /** Stops one byte past the limit. */
    private byte[] readLine() throws IOException {
        InputStream stdout = process.getInputStream();
        ByteArrayOutputStream line = new ByteArrayOutputStream();
        for (int next = stdout.read(); next != '\n' && line.size() <= InputLimits.LINE_BYTES; next = stdout.read()) {
            if (next < 0) {
                throw new EOFException();
            }
            line.write(next);
        }
        return line.toByteArray();
    }

    private static Optional<JsonNode> parse(byte[] line) {
        try {
            return Optional.ofNullable(WHOLE_LINE.readTree(line));
        } catch (IOException notJson) {
            return Optional.empty();
        }
    }
}
