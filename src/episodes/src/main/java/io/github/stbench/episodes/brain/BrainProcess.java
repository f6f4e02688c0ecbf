package io.github.stbench.episodes.brain;

import io.github.stbench.bridges.process.ProcessTree;
import io.github.stbench.core.DaemonThreads;
import io.github.stbench.core.Disk;
import io.github.stbench.core.RedactedOutput;
import io.github.stbench.episodes.trial.TrialFolder;
import java.io.FileOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;

/** Runs a brain as a process in its workspace, and leaves nothing of it running. */
final class BrainProcess {
    /** What programs need to run. Any other variable may be a credential, so it is passed only when asked for. */
    private static final Pattern HARMLESS = Pattern.compile(
            "HOME|USER|LOGNAME|SHELL|TERM|TZ|TMPDIR|LANG|LANGUAGE|LC_[A-Z]+|JAVA_HOME|PYTHONPATH|VIRTUAL_ENV"
                    + "|CONDA_PREFIX|PYENV_ROOT|PYENV_VERSION|NODE_PATH|LD_LIBRARY_PATH|CUDA_VISIBLE_DEVICES");

    private static final Duration EXIT_GRACE = Duration.ofSeconds(3);

    private BrainProcess() {}

    /**
     * Runs a command, with {@code instruction.md} on its standard input, until it exits or the thread is interrupted.
     *
     * @param passed the names of variables that it is to inherit
     * @return its exit code
     */
    static int run(BrainContext context, List<String> command, List<String> passed) throws InterruptedException {
        ProcessBuilder builder = new ProcessBuilder(command)
                .directory(context.workspace().folder().toFile())
                .redirectInput(context.workspace().instruction().toFile());
        Map<String, String> environment = builder.environment();
        environment.keySet().removeIf(name -> !HARMLESS.matcher(name).matches() && !passed.contains(name));
        environment.putAll(context.workspace().variables());

        ProcessTree tree = start(builder);
        List<Thread> logs = List.of(
                log(tree.root().getInputStream(), context.agentFolder().resolve(TrialFolder.STDOUT)),
                log(tree.root().getErrorStream(), context.agentFolder().resolve(TrialFolder.STDERR)));
        try {
            return tree.root().waitFor();
        } catch (InterruptedException e) {
            tree.root().descendants().forEach(ProcessHandle::destroy);
            tree.warn(EXIT_GRACE);
            throw e;
        } finally {
            tree.kill();
            logs.forEach(BrainProcess::awaitEnd);
        }
    }

    /** Copies through this process, so that a secret is never on disk, even if the run is killed. */
    private static Thread log(InputStream printed, Path file) {
        return DaemonThreads.start("stbench-brain-log", () -> {
            try (OutputStream log = new FileOutputStream(file.toFile(), true)) {
                RedactedOutput.copy(printed, log);
            } catch (IOException e) {
                System.err.println("stbench: " + Disk.unwritable(file, e).getMessage());
                discard(printed);
            }
        });
    }

    /** A full disk must not leave the brain waiting at a full pipe. */
    private static void discard(InputStream printed) {
        try {
            printed.transferTo(OutputStream.nullOutputStream());
        } catch (IOException closed) {
            // The brain has gone.
        }
    }

    private static void awaitEnd(Thread log) {
        boolean interrupted = Thread.interrupted();
        try {
            log.join(EXIT_GRACE.toMillis());
        } catch (InterruptedException again) {
            interrupted = true;
        }
        if (interrupted) {
            Thread.currentThread().interrupt();
        }
    }

    private static ProcessTree start(ProcessBuilder builder) {
        try {
            return new ProcessTree(builder);
        } catch (IOException e) {
            throw new UnscorableException("the brain's process could not be started: " + e.getMessage(), e);
        }
    }
}
