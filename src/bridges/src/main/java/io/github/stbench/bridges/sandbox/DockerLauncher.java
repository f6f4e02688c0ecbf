package io.github.stbench.bridges.sandbox;

import io.github.stbench.bridges.process.AgentWorkspace;
import io.github.stbench.bridges.process.CapturedCommand;
import io.github.stbench.bridges.process.CaseLaunchSpecFactory;
import io.github.stbench.bridges.process.ExternalPrograms;
import io.github.stbench.bridges.process.ProcessLaunchSpec;
import io.github.stbench.bridges.shim.ShimHostedAgentCode;
import io.github.stbench.core.BadInputException;
import io.github.stbench.core.Disk;
import io.github.stbench.core.Text;
import io.github.stbench.core.agent.AgentDependencyCollector;
import io.github.stbench.core.agent.GoldFolders;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.UUID;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** A container for each case, without network, privileges or a writable root. It never pulls an image. */
public final class DockerLauncher implements SandboxLauncher {
    static final List<String> CONFINEMENT = List.of(
            "--pull",
            "never",
            "--network",
            "none",
            "--read-only",
            "--user",
            SandboxPaths.NOBODY + ":" + SandboxPaths.NOBODY,
            "--cap-drop",
            "ALL",
            "--security-opt",
            "no-new-privileges",
            "--memory",
            "4g",
            "--memory-swap",
            "4g",
            "--pids-limit",
            "512",
            // Docker's default is noexec, and JNI libraries unpack themselves there.
            "--tmpfs",
            "/tmp:rw,exec,nosuid,nodev,size=1g",
            // Its default of 64 MB is too little for workers that share tensors.
            "--shm-size",
            "1g",
            "--log-driver",
            "none");
    static final String OTHERWISE = "; or use --sandbox bubblewrap, or --local for an unverified run";
    private static final Duration VANISHING = Duration.ofSeconds(30);

    private final SandboxPaths paths;
    private final String image;
    private @Nullable Path scratchParent;

    public DockerLauncher(ShimHostedAgentCode program, Map<String, String> mounts, String image) {
        this.paths = new SandboxPaths(program, mounts);
        this.image = image;
    }

    /**
     * The client, if it reaches an engine that has the image.
     *
     * @throws BadInputException saying which of the three is missing
     */
    public static Path locate(String image) {
        Path docker = client();
        CapturedCommand version =
                CapturedCommand.run(List.of(docker.toString(), "version", "--format", "{{.Server.Os}}"));
        if (!version.succeeded() || version.output().lines().noneMatch("linux"::equals)) {
            throw new BadInputException("no Docker engine for Linux containers answers (" + version.complaint()
                    + "); start one" + OTHERWISE);
        }
        if (image.startsWith("-")
                || !CapturedCommand.run(List.of(docker.toString(), "image", "inspect", image))
                        .succeeded()) {
            throw new BadInputException("Docker lacks the image " + image + "; run: docker pull " + image);
        }
        return docker;
    }

    @Override
    public void preflight(GoldFolders goldFolders) {
        paths.preflight(goldFolders);
        for (String source : Stream.concat(
                        paths.mounts().values().stream(), Stream.of(System.getProperty("java.io.tmpdir")))
                .toList()) {
            if (source.matches("(?s).*[,\"\r\n].*")) {
                throw new BadInputException("Docker cannot mount " + Text.oneLine(source, 200)
                        + ": the path holds a comma, a quote or a line break");
            }
        }
        locate(image);
        Path scratch = scratchParent();
        for (String mount : paths.mounts().values()) {
            if (scratch.startsWith(mount)) {
                throw new BadInputException(
                        mount + " cannot go into a sandbox: it contains " + scratch + ", where other cases are");
            }
            new DockerMountProbe(client(), image).requireShared(Path.of(mount));
        }
    }

    @Override
    public synchronized Path scratchParent() {
        if (scratchParent == null) {
            scratchParent = sharedFolder(image);
        }
        return scratchParent;
    }

    /**
     * A folder for temporary files that the engine's containers can reach.
     *
     * @throws BadInputException if there is none
     */
    public static Path sharedFolder(String image) {
        return new DockerMountProbe(client(), image).scratchParent();
    }

    @Override
    public void addTo(AgentDependencyCollector inputs) {
        CapturedCommand id =
                CapturedCommand.run(List.of(client().toString(), "image", "inspect", "--format", "{{.Id}}", image));
        inputs.value("the image", id.output().lines().reduce(image, (earlier, last) -> last));
    }

    @Override
    public CaseLaunchSpecFactory stage(Path folder, GoldFolders goldFolders) {
        paths.stage(folder);
        openToOthers(folder.resolve("shim"), false);
        openToOthers(folder.resolve("code"), false);
        String docker = client().toString();
        return workspace -> {
            Path inbox = workspace.work().resolve("inbox");
            Stream.of("rgb", "depth")
                    .forEach(kind -> inbox.resolve(kind).toFile().mkdir());
            paths.fillCurrentFolder(folder, workspace);
            openToOthers(workspace.current().path(), true);
            openToOthers(workspace.work(), false);
            openToOthers(workspace.state(), true);
            String name = "stbench-" + UUID.randomUUID().toString().replace("-", "");
            return new ProcessLaunchSpec(
                    new ProcessBuilder(command(docker, name, folder, workspace)),
                    SandboxPaths.WORK,
                    SandboxPaths.STATE,
                    () -> remove(docker, name));
        };
    }

    private List<String> command(String docker, String name, Path staged, AgentWorkspace workspace) {
        List<String> command = new ArrayList<>(List.of(docker, "run", "--rm", "-i", "--name", name));
        command.addAll(CONFINEMENT);
        command.addAll(List.of("--workdir", SandboxPaths.CURRENT));
        paths.environment().forEach((variable, value) -> command.addAll(List.of("--env", variable + "=" + value)));
        for (SandboxPaths.Bind bind : paths.binds(staged, workspace)) {
            command.addAll(mountOf(bind));
        }
        command.addAll(List.of(image, paths.program().program()));
        command.addAll(paths.arguments());
        return command;
    }

    static List<String> mountOf(SandboxPaths.Bind bind) {
        return List.of(
                "--mount",
                "type=bind,source=" + bind.source() + ",target=" + bind.target()
                        + (bind.writable() ? "" : ",readonly"));
    }

    /** Killing the client leaves its container running, and one that was still being made can appear after a removal. */
    private static void remove(String docker, String name) {
        long deadline = System.nanoTime() + VANISHING.toNanos();
        CapturedCommand.run(List.of(docker, "rm", "-f", name));
        do {
            CapturedCommand.run(List.of(docker, "rm", "-f", name));
        } while (CapturedCommand.run(List.of(docker, "container", "inspect", name))
                        .succeeded()
                && System.nanoTime() - deadline < 0);
    }

    /** The container's user is not ours. The private temporary folder above keeps other users of this machine out. */
    static void openToOthers(Path root, boolean writable) {
        try (Stream<Path> tree = Files.walk(root)) {
            tree.filter(path -> !Files.isSymbolicLink(path)).map(Path::toFile).forEach(file -> {
                file.setReadable(true, false);
                file.setExecutable(file.isDirectory() || file.canExecute(), false);
                file.setWritable(true, !writable);
            });
        } catch (IOException e) {
            throw Disk.unwritable(root, e);
        }
    }

    private static Path client() {
        return ExternalPrograms.find("docker")
                .orElseThrow(() -> new BadInputException("there is no docker on the PATH; install it" + OTHERWISE));
    }
}
