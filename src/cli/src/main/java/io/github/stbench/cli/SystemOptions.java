package io.github.stbench.cli;

import io.github.stbench.core.BadInputException;
import io.github.stbench.core.Choices;
import io.github.stbench.core.Disk;
import io.github.stbench.core.Sha256;
import io.github.stbench.core.run.RunPlan;
import io.github.stbench.core.run.Timeouts;
import io.github.stbench.core.stream.Brief;
import io.github.stbench.core.stream.Channel;
import io.github.stbench.core.stream.StreamOptions;
import io.github.stbench.core.system.JavaSystem;
import io.github.stbench.core.system.Sandbox;
import io.github.stbench.core.system.SystemSpec;
import io.github.stbench.core.system.SystemUnderTest;
import io.github.stbench.core.system.Systems;
import java.io.File;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** The options that say how a system runs and what it is sent. */
final class SystemOptions {
    static final String FORMS = "all_unknown, sample, a.b.JavaClass, FILE.py:Class, exec:COMMAND or replay:RUN.";
    private static final double MIN_TIMEOUT_SECONDS = 5;

    @Option(names = "--local", description = "Runs a Python agent without a sandbox. The result is unverified.")
    private boolean local;

    @Option(
            names = "--sandbox",
            paramLabel = "KIND",
            description = "docker, bubblewrap or none. The default is docker for Python, none for Java.")
    private @Nullable String sandbox;

    @Option(
            names = "--python",
            paramLabel = "PATH",
            description = "The interpreter for a Python agent, unless it runs in Docker.")
    private @Nullable String python;

    @Option(
            names = "--classpath",
            paramLabel = "PATH",
            description = "The jars and folders of a Java agent, as for java -cp.")
    private String classPath = "";

    @Option(
            names = "--image",
            paramLabel = "NAME",
            description = "The Docker image; python:3.12-slim for Python by default.")
    private @Nullable String image;

    @Option(
            names = "--mount",
            paramLabel = "VAR=DIR",
            description =
                    "Shows the agent a folder, read-only in a sandbox, and sets VAR to it. Such as HF_HOME=models.")
    private List<String> mounts = new ArrayList<>();

    @Option(
            names = "--timeout",
            paramLabel = "SECONDS",
            description =
                    "The limit on each message, at least 5. By default 120 to start, 3600 for the end questions, else 600.")
    private @Nullable Double timeout;

    @Option(
            names = "--during",
            paramLabel = "on|off",
            description = "Whether questions come during the job too; on by default.")
    private String during = "on";

    @Option(
            names = "--brief",
            paramLabel = "KIND",
            description = "correct, the default, or neutral: no assignment and no subgoals.")
    private String brief = Brief.CORRECT.word();

    @Option(
            names = "--channel",
            paramLabel = "KIND",
            description = "rgb_pose, the default, or detections: depth and a perfect detector.")
    private String channel = Channel.RGB_POSE.word();

    @Option(
            names = "--repeats",
            paramLabel = "N",
            description =
                    "Plays each case N times and averages each question, for an agent that is random; 1 by default.")
    private int repeats = 1;

    @Option(names = "--reasoning", hidden = true)
    private @Nullable String reasoning;

    @Option(names = "--text-only", hidden = true)
    private boolean textOnly;

    SystemSpec spec(String system) {
        Sandbox chosen =
                sandbox == null ? null : Choices.pick("sandbox", sandbox, List.of(Sandbox.values()), Sandbox::word);
        if (local && chosen != null && chosen != Sandbox.NONE) {
            throw new BadInputException("--local means no sandbox; leave it or --sandbox out");
        }
        return new SystemSpec(
                system,
                local ? Sandbox.NONE : chosen,
                python,
                image,
                entries(classPath),
                SystemSpec.parseMounts(mounts));
    }

    /** Refuses options that the system would silently ignore. */
    SystemUnderTest system(String text) {
        SystemUnderTest system = Systems.resolve(spec(text), SystemOptions.class.getClassLoader());
        boolean inDocker = system.sandbox().equals(Sandbox.DOCKER.word());
        refuseIf(
                reasoning != null || textOnly,
                "--reasoning and --text-only are for language models, which " + text + " is not");
        refuseIf(
                local && system.kind() == SystemUnderTest.Kind.BUILT_IN,
                "--local is for your own agents, and " + text + " is built in");
        refuseIf(
                python != null && inDocker,
                "in Docker the image supplies the interpreter; use --image, or --python with --local or --sandbox bubblewrap");
        refuseIf(image != null && !inDocker, "--image needs --sandbox docker");
        refuseIf(
                system instanceof JavaSystem && stream().channel() != Channel.RGB_POSE,
                "a Java agent gets pictures; leave --channel out");
        return system;
    }

    StreamOptions stream() {
        refuseIf(
                brief.equals("swapped"),
                "--brief swapped would contradict every job's subgoals; use correct or neutral");
        return new StreamOptions(
                Choices.pick("channel", channel, List.of(Channel.values()), Channel::word),
                Choices.pick("brief", brief, List.of(Brief.values()), Brief::word),
                Choices.pick("--during value", during, List.of("on", "off"), word -> word)
                        .equals("on"));
    }

    int repeats() {
        return RunPlan.requireRepeats(repeats);
    }

    Timeouts timeouts() {
        if (timeout == null) {
            return Timeouts.PROTOCOL;
        }
        refuseIf(
                !(timeout >= MIN_TIMEOUT_SECONDS) || timeout.isInfinite(),
                "--timeout takes 5 seconds or more, not " + timeout);
        return Timeouts.each(Duration.ofNanos((long) (timeout * 1e9)));
    }

    /** A default output folder, named as the Python tool names it. */
    static Path defaultFolder(String system, String rest) {
        String safe = system.replaceAll("[^A-Za-z0-9._-]", "_");
        // A file system takes 255 characters, and a command may be longer.
        return Path.of(
                "runs",
                (safe.length() <= 150
                                ? safe
                                : safe.substring(0, 141) + "_"
                                        + Sha256.hex(system).substring(0, 8)) + "-" + rest);
    }

    /** The absolute entries of a class path as {@code java -cp} reads it. */
    static List<String> entries(String classPath) {
        return Arrays.stream(classPath.split(File.pathSeparator, -1))
                .filter(entry -> !entry.isEmpty())
                .flatMap(entry -> entry.endsWith("*")
                        ? Disk.list(Path.of(entry.substring(0, entry.length() - 1))).stream()
                                .filter(file -> file.toString().endsWith(".jar"))
                        : Stream.of(Path.of(entry)))
                .map(entry -> entry.toAbsolutePath().toString())
                .toList();
    }

    private static void refuseIf(boolean wrong, String why) {
        if (wrong) {
            throw new BadInputException(why);
        }
    }
}
