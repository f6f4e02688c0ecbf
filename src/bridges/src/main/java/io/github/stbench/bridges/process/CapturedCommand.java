package io.github.stbench.bridges.process;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.github.stbench.core.Text;
import java.io.File;
import java.io.FileInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.time.Duration;
import java.util.List;

/**
 * A short command that has run to its end, with what it printed. Nothing that it started is left running.
 *
 * @param code -1 if it could not be started or ran out of time; the error output then says which
 */
public record CapturedCommand(int code, String stdout, String stderr) {
    private static final Duration USUAL_LIMIT = Duration.ofSeconds(30);
    private static final int MOST_BYTES = 64 << 20;

    public static CapturedCommand run(List<String> command) {
        return run(new ProcessBuilder(command), "", USUAL_LIMIT);
    }

    /** The streams go through files, so that neither a full pipe nor a stray child can hold it up. */
    public static CapturedCommand run(ProcessBuilder command, String input, Duration limit) {
        TempFolder scratch = TempFolder.create();
        try {
            File in = Files.writeString(scratch.path().resolve("in"), input).toFile();
            File out = scratch.path().resolve("out").toFile();
            File err = Files.createFile(scratch.path().resolve("err")).toFile();
            ProcessTree tree = new ProcessTree(
                    command.redirectInput(in).redirectOutput(out).redirectError(err));
            boolean ended = ExternalPrograms.endsWithin(tree.root(), limit);
            tree.kill();
            return ended
                    ? new CapturedCommand(tree.root().exitValue(), read(out), read(err))
                    : new CapturedCommand(-1, "", "it did not end within " + limit.toSeconds() + " s");
        } catch (IOException e) {
            return new CapturedCommand(-1, "", Text.describe(e));
        } finally {
            scratch.delete();
        }
    }

    public boolean succeeded() {
        return code == 0;
    }

    public String output() {
        return (stdout + "\n" + stderr).strip();
    }

    public String complaint() {
        return Text.oneLine(output(), 300);
    }

    private static String read(File file) throws IOException {
        try (InputStream content = new FileInputStream(file)) {
            return new String(content.readNBytes(MOST_BYTES), UTF_8);
        }
    }
}
