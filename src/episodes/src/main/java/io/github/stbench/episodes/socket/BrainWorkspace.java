package io.github.stbench.episodes.socket;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.joining;

import com.fasterxml.jackson.core.JsonFactory;
import io.github.stbench.bridges.process.ExternalPrograms;
import io.github.stbench.bridges.process.TempFolder;
import io.github.stbench.core.Disk;
import io.github.stbench.core.Text;
import io.github.stbench.core.agent.CodeHash;
import io.github.stbench.episodes.task.EpisodeTask;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import java.util.stream.Stream;

/** The temporary folder that a brain gets for one episode. Nothing in it is read back. */
public final class BrainWorkspace implements AutoCloseable {
    /** A socket's whole path may have 104 bytes on macOS and 108 on Linux, of which our own names take up to 40. */
    private static final int LONGEST_PARENT = 60;

    /** The server has a main class of its own, so that the other commands start without the MCP libraries. */
    private static final String CHOOSE_MAIN = "main=" + RoboCliMain.class.getName()
            + "\nif [ \"$*\" = mcp ]; then main=io.github.stbench.episodes.llm.RoboMcpServer; fi\n";

    private final TempFolder scratch;

    private BrainWorkspace(TempFolder scratch) {
        this.scratch = scratch;
    }

    public static BrainWorkspace create(EpisodeTask task) throws IOException {
        return create(task, TempFolder.temporaryFolder());
    }

    static BrainWorkspace create(EpisodeTask task, Path temporary) throws IOException {
        boolean fits = Disk.real(temporary).toString().getBytes(UTF_8).length <= LONGEST_PARENT;
        BrainWorkspace workspace = new BrainWorkspace(
                new TempFolder(Files.createTempDirectory(fits ? temporary : Path.of("/tmp"), "stbench-")
                        .toRealPath()));
        Files.createDirectories(workspace.observations());
        Disk.write(workspace.instruction(), RoboManual.instruction(task));
        Disk.write(workspace.folder().resolve(".robouse/socket"), workspace.socket() + "\n");
        Disk.write(workspace.robo(), workspace.script());
        workspace.robo().toFile().setExecutable(true);
        return workspace;
    }

    public Path folder() {
        return scratch.path().resolve("work");
    }

    public Path socket() {
        return scratch.path().resolve("robo.sock");
    }

    public Path instruction() {
        return folder().resolve("instruction.md");
    }

    public Path observations() {
        return folder().resolve("observations");
    }

    /** The {@code robo} command, which knows this episode's socket. */
    public Path robo() {
        return folder().resolve(".robouse/bin/robo");
    }

    /** What a brain's process needs in its environment. */
    public Map<String, String> variables() {
        return Map.of(
                "PATH",
                        robo().getParent()
                                + File.pathSeparator
                                + System.getenv().getOrDefault("PATH", "/usr/bin:/bin"),
                "ROBO_SOCKET", socket().toString(),
                "ROBOUSE_SOCKET", socket().toString());
    }

    @Override
    public void close() {
        scratch.delete();
    }

    /** In a bare POSIX locale a JVM would garble every accent in its arguments. */
    private String script() {
        return Stream.of(
                        ExternalPrograms.JAVA,
                        "-XX:TieredStopAtLevel=1",
                        "-XX:+UseSerialGC",
                        "-XX:-UsePerfData",
                        "-D" + RoboCliMain.SOCKET_PROPERTY + "=" + socket(),
                        "-cp",
                        classPath())
                .map(Text::quoted)
                .collect(joining(" ", "#!/bin/sh\n" + CHOOSE_MAIN + "LC_ALL=C.UTF-8 exec ", " \"$main\" \"$@\"\n"));
    }

    /** A build tool's own class path may lack what the command needs, so that is named first. */
    private static String classPath() {
        Stream<Path> own =
                Stream.of(RoboCliMain.class, JsonFactory.class).flatMap(type -> CodeHash.sourceOf(type).stream());
        Stream<Path> rest = Stream.of(System.getProperty("java.class.path").split(File.pathSeparator, -1))
                .map(Path::of);
        return Stream.concat(own, rest)
                .map(entry -> entry.toAbsolutePath().toString())
                .distinct()
                .collect(joining(File.pathSeparator));
    }
}
