package io.github.stbench.bridges.sandbox;

import io.github.stbench.bridges.process.CapturedCommand;
import io.github.stbench.bridges.process.TempFolder;
import io.github.stbench.core.BadInputException;
import io.github.stbench.core.Disk;
import io.github.stbench.core.UserPath;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;

/**
 * Finds out which of this machine's folders an engine can mount. One in a virtual machine has only some: Colima shares the
 * home folder and not the temporary one. Another folder fails to mount, or is silently the machine's own, so only a trial tells.
 */
record DockerMountProbe(Path docker, String image) {
    private static final String INSIDE = "/sandbox/probe";
    private static final String SHARE =
            "share it with the engine's virtual machine (for Colima, under mounts in colima start --edit)";

    /** Docker's code for a container that was made, mounts and all, but whose image lacks the command. */
    private static final int NO_SUCH_COMMAND = 127;

    Path scratchParent() {
        Path temporary = TempFolder.temporaryFolder();
        CapturedCommand first = tryScratch(temporary);
        if (worked(first)) {
            return Disk.real(temporary);
        }
        Path atHome = UserPath.home().resolve(".stbench").resolve("tmp");
        if ((atHome.toFile().mkdirs() || Files.isDirectory(atHome)) && worked(tryScratch(atHome))) {
            return Disk.real(atHome);
        }
        throw new BadInputException("a container can use neither " + temporary + " nor " + atHome + " (" + reason(first)
                + "); set java.io.tmpdir to a folder that the engine can write to, or " + SHARE
                + DockerLauncher.OTHERWISE);
    }

    void requireShared(Path folder) {
        String some = Disk.list(folder).stream()
                .filter(entry -> !Files.isSymbolicLink(entry))
                .map(entry -> String.valueOf(entry.getFileName()))
                .findFirst()
                .orElse(".");
        CapturedCommand trial = run(new SandboxPaths.Bind(folder, INSIDE, false), "test -e \"$0\"", some);
        if (!worked(trial)) {
            throw new BadInputException("a container cannot read " + folder + " (" + reason(trial)
                    + "); let every user read it, and move it into your home folder or " + SHARE);
        }
    }

    private CapturedCommand tryScratch(Path parent) {
        TempFolder scratch = TempFolder.createIn(parent);
        try {
            Path probe = scratch.path().resolve("probe");
            Disk.write(probe.resolve("mark"), "");
            DockerLauncher.openToOthers(probe, true);
            return run(new SandboxPaths.Bind(probe, INSIDE, true), "test -f \"$0\" && echo > \"$0\"", "mark");
        } finally {
            scratch.delete();
        }
    }

    private CapturedCommand run(SandboxPaths.Bind bind, String script, String file) {
        List<String> command = new ArrayList<>(List.of(docker.toString(), "run", "--rm"));
        command.addAll(DockerLauncher.CONFINEMENT);
        command.addAll(DockerLauncher.mountOf(bind));
        command.addAll(List.of("--entrypoint", "sh", image, "-c", script, INSIDE + "/" + file));
        return CapturedCommand.run(command);
    }

    private static boolean worked(CapturedCommand trial) {
        return trial.succeeded() || trial.code() == NO_SUCH_COMMAND;
    }

    private static String reason(CapturedCommand trial) {
        return trial.output().isBlank() ? "its files do not show there" : trial.complaint();
    }
}
