package io.github.stbench.episodes.task;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.github.stbench.bridges.process.ProcessTree;
import io.github.stbench.bridges.process.Programs;
import io.github.stbench.bridges.process.Scratch;
import io.github.stbench.bridges.process.ShellCommand;
import io.github.stbench.core.BadInputException;
import io.github.stbench.core.Disk;
import io.github.stbench.core.Text;
import io.github.stbench.core.json.Json;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.Optional;

/** Runs a task's verify command, with the evidence on its standard input. */
final class Verifier {
    private static final Duration LIMIT = Duration.ofSeconds(60);

    /** From here up, a shell reports that a command could not start or was killed, which says nothing of the brain. */
    private static final int NOT_RUN = 126;

    private Verifier() {}

    /** @throws BadInputException if the command gives no verdict */
    static Optional<String> fault(ShellCommand command, Evidence evidence) {
        Scratch scratch = Scratch.create();
        try {
            Path state = scratch.path().resolve("state.json");
            Path output = scratch.path().resolve("output");
            Disk.write(state, Json.document(evidence));
            int code = exitCode(new ProcessBuilder(command.argv())
                    .directory(command.folder().toFile())
                    .redirectInput(state.toFile())
                    .redirectErrorStream(true)
                    .redirectOutput(output.toFile()));
            String said = beginning(output);
            if (code >= NOT_RUN) {
                throw new BadInputException("the verify command could not run (exit code " + code + "): " + said);
            }
            return code == 0
                    ? Optional.empty()
                    : Optional.of(said.isEmpty() ? "the verify command exited with code " + code : said);
        } catch (IOException e) {
            throw new BadInputException("the verify command could not run: " + Text.describe(e));
        } finally {
            scratch.delete();
        }
    }

    private static int exitCode(ProcessBuilder command) throws IOException {
        ProcessTree tree = new ProcessTree(command);
        try {
            if (!Programs.endsWithin(tree.root(), LIMIT)) {
                throw new BadInputException("the verify command did not end within " + LIMIT.toSeconds() + " s");
            }
            return tree.root().exitValue();
        } finally {
            tree.kill();
        }
    }

    private static String beginning(Path output) throws IOException {
        try (InputStream content = Files.newInputStream(output)) {
            return Text.oneLine(new String(content.readNBytes(4096), UTF_8), 300);
        }
    }
}
