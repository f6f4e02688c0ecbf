package io.github.stbench.episodes.brain;

import io.github.stbench.bridges.process.ProcessTree;
import io.github.stbench.episodes.trial.TrialFolder;
import java.io.IOException;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;

/** Runs a brain as a process in its workspace, and leaves nothing of it running. */
final class Program {
    /** What programs need to run. Any other variable may be a credential, so it is passed only when asked for. */
    private static final Pattern HARMLESS = Pattern.compile(
            "HOME|USER|LOGNAME|SHELL|TERM|TZ|TMPDIR|LANG|LANGUAGE|LC_[A-Z]+|JAVA_HOME|PYTHONPATH|VIRTUAL_ENV"
                    + "|CONDA_PREFIX|PYENV_ROOT|PYENV_VERSION|NODE_PATH|LD_LIBRARY_PATH|CUDA_VISIBLE_DEVICES");

    private static final Duration LAST_WORDS = Duration.ofSeconds(3);

    private Program() {}

    /**
     * Runs a command, with {@code instruction.md} on its standard input, until it exits or the thread is interrupted.
     *
     * @param passed the names of variables that it is to inherit
     * @return its exit code
     */
    static int run(Seat seat, List<String> command, List<String> passed) throws InterruptedException {
        ProcessBuilder builder = new ProcessBuilder(command)
                .directory(seat.workspace().folder().toFile())
                .redirectInput(seat.workspace().instruction().toFile())
                .redirectOutput(seat.agentFolder().resolve(TrialFolder.STDOUT).toFile())
                .redirectError(seat.agentFolder().resolve(TrialFolder.STDERR).toFile());
        Map<String, String> environment = builder.environment();
        environment.keySet().removeIf(name -> !HARMLESS.matcher(name).matches() && !passed.contains(name));
        environment.putAll(seat.workspace().variables());

        ProcessTree tree = start(builder);
        try {
            return tree.root().waitFor();
        } catch (InterruptedException e) {
            tree.root().descendants().forEach(ProcessHandle::destroy);
            tree.warn(LAST_WORDS);
            throw e;
        } finally {
            tree.kill();
        }
    }

    private static ProcessTree start(ProcessBuilder builder) {
        try {
            return new ProcessTree(builder);
        } catch (IOException e) {
            throw new Unscorable("the brain's process could not be started: " + e.getMessage(), e);
        }
    }
}
