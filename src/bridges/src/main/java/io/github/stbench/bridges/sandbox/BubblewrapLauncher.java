package io.github.stbench.bridges.sandbox;

import io.github.stbench.bridges.process.CapturedCommand;
import io.github.stbench.bridges.process.CaseLaunchSpecFactory;
import io.github.stbench.bridges.process.ExternalPrograms;
import io.github.stbench.bridges.process.ProcessLaunchSpec;
import io.github.stbench.bridges.shim.ShimHostedAgentCode;
import io.github.stbench.core.BadInputException;
import io.github.stbench.core.Disk;
import io.github.stbench.core.agent.GoldFolders;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Stream;

/**
 * Linux namespaces without a daemon. The agent runs on this machine's own Python or Java, and sees only the system's
 * programs
 * and libraries beside it.
 */
public final class BubblewrapLauncher implements SandboxLauncher {
    private static final List<String> CONFINEMENT = List.of(
            "--unshare-all",
            "--unshare-user",
            "--uid",
            SandboxPaths.NOBODY,
            "--gid",
            SandboxPaths.NOBODY,
            "--cap-drop",
            "ALL",
            "--new-session",
            "--die-with-parent",
            "--proc",
            "/proc",
            "--dev",
            "/dev",
            "--tmpfs",
            "/tmp",
            "--hostname",
            "sandbox",
            "--setenv",
            "LANG",
            "C.UTF-8");
    private static final List<Path> SYSTEM = Stream.of(
                    "/usr",
                    "/bin",
                    "/lib",
                    "/lib64",
                    "/etc/ld.so.cache",
                    "/etc/alternatives",
                    "/sys/devices/system/cpu")
            .map(Path::of)
            .toList();

    /** Libraries look up the user, as PyTorch does for its cache, and the host. This machine's own files stay out. */
    private static final Map<String, String> ETC = Map.of(
            "passwd", SandboxPaths.USER + ":x:" + SandboxPaths.NOBODY + ":" + SandboxPaths.NOBODY + "::/tmp:/bin/sh\n",
            "group", "nogroup:x:" + SandboxPaths.NOBODY + ":\n",
            "hosts", "127.0.0.1 localhost sandbox\n::1 localhost\n");

    private final SandboxPaths paths;

    public BubblewrapLauncher(ShimHostedAgentCode program, Map<String, String> mounts) {
        this.paths = new SandboxPaths(program, mounts);
    }

    /**
     * The program, if it can make a sandbox here.
     *
     * @throws BadInputException if it is missing, or the kernel forbids it
     */
    public static Path locate() {
        Path bwrap = ExternalPrograms.find("bwrap")
                .orElseThrow(() -> new BadInputException(
                        "there is no bwrap on the PATH; install bubblewrap, which only Linux has"));
        List<String> trial = confine(bwrap, List.of());
        trial.addAll(List.of("/bin/sh", "-c", "true"));
        CapturedCommand exit = CapturedCommand.run(trial);
        if (!exit.succeeded()) {
            throw new BadInputException("bubblewrap cannot make a sandbox here (" + exit.complaint()
                    + "); allow unprivileged user namespaces");
        }
        return bwrap;
    }

    @Override
    public void preflight(GoldFolders goldFolders) {
        paths.preflight(goldFolders);
        locate();
        paths.program().installation();
    }

    @Override
    public CaseLaunchSpecFactory stage(Path folder, GoldFolders goldFolders) {
        paths.stage(folder);
        ShimHostedAgentCode.Installation runtime = paths.program().installation();
        List<String> shared = confine(locate(), runtime.roots());
        // A project may well live under /usr/src, or inside a virtual environment.
        for (Path hidden : goldFolders.folders().stream()
                .map(Disk::real)
                .filter(Files::isDirectory)
                .sorted(Comparator.reverseOrder())
                .toList()) {
            for (Path root : Stream.concat(SYSTEM.stream(), runtime.roots().stream())
                    .filter(root -> hidden.startsWith(Disk.real(root)))
                    .toList()) {
                shared.addAll(List.of(
                        "--tmpfs",
                        root.resolve(Disk.real(root).relativize(hidden)).toString()));
            }
        }
        ETC.forEach((name, content) -> {
            Path file = folder.resolve("etc").resolve(name);
            Disk.write(file, content);
            shared.addAll(List.of("--ro-bind", file.toString(), "/etc/" + name));
        });
        Map<String, String> environment = new TreeMap<>(runtime.environment());
        environment.put("PATH", runtime.executable().getParent() + ":/usr/local/bin:/usr/bin:/bin");
        environment.putAll(paths.environment());
        environment.forEach((variable, value) -> shared.addAll(List.of("--setenv", variable, value)));
        return workspace -> {
            paths.fillCurrentFolder(folder, workspace);
            List<String> command = new ArrayList<>(shared);
            for (SandboxPaths.Bind bind : paths.binds(folder, workspace)) {
                String flag = bind.writable() ? "--bind" : "--ro-bind";
                command.addAll(List.of(flag, bind.source().toString(), bind.target()));
            }
            command.addAll(List.of("--chdir", SandboxPaths.CURRENT, "--remount-ro", "/"));
            command.add(runtime.executable().toString());
            command.addAll(paths.arguments());
            ProcessBuilder process = new ProcessBuilder(command);
            // Not --clearenv: bwrap itself stays on as the sandbox's first process, whose environment can be read.
            process.environment().clear();
            return new ProcessLaunchSpec(process, SandboxPaths.WORK, SandboxPaths.STATE, () -> {});
        };
    }

    private static List<String> confine(Path bwrap, List<Path> runtime) {
        List<String> command = new ArrayList<>(List.of(bwrap.toString()));
        command.addAll(CONFINEMENT);
        List<Path> shown = new ArrayList<>();
        for (Path root : Stream.concat(SYSTEM.stream(), runtime.stream())
                .filter(Files::exists)
                .toList()) {
            if (shown.stream().noneMatch(root::startsWith)) {
                shown.add(root);
                command.addAll(List.of("--ro-bind", root.toString(), root.toString()));
            }
        }
        return command;
    }
}
