package io.github.stbench.bridges.process;

import java.io.IOException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.stream.Stream;

/** A child with everything it starts. */
public final class ProcessTree {
    private static final Optional<Path> SETSID = ExternalPrograms.find("setsid");
    private static final Duration DYING = Duration.ofSeconds(5);

    private final Process root;
    private final Set<ProcessHandle> known = ConcurrentHashMap.newKeySet();
    private boolean killed;

    /** Where it can, the child leads a process group, which keeps even its orphans together and away from Ctrl-C. */
    public ProcessTree(ProcessBuilder builder) throws IOException {
        SETSID.ifPresent(
                setsid -> builder.command(Stream.concat(Stream.of(setsid.toString()), builder.command().stream())
                        .toList()));
        root = builder.start();
    }

    public Process root() {
        return root;
    }

    /** Notes the descendants while they can still be traced to the child. */
    void remember() {
        root.descendants().forEach(known::add);
    }

    /** Sends the signal to end that a process may catch, and waits a moment. */
    public void warn(Duration moment) {
        remember();
        root.toHandle().destroy();
        ExternalPrograms.endsWithin(root, moment);
    }

    /** Only the first call acts, since closing and aborting may both ask. */
    public synchronized void kill() {
        if (killed) {
            return;
        }
        killed = true;
        remember();
        root.toHandle().destroyForcibly();
        known.forEach(ProcessHandle::destroyForcibly);
        known.clear();
        if (!ExternalPrograms.WINDOWS) {
            killGroup();
        }
        ExternalPrograms.endsWithin(root, DYING);
    }

    private void killGroup() {
        try {
            ExternalPrograms.endsWithin(
                    new ProcessBuilder("/bin/sh", "-c", "kill -s KILL -- -" + root.pid()).start(), DYING);
        } catch (IOException noShell) {
            // Those that could be traced are dead already.
        }
    }
}
