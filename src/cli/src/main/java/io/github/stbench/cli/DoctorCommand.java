package io.github.stbench.cli;

import io.github.stbench.Frame;
import io.github.stbench.bridges.process.ExternalPrograms;
import io.github.stbench.bridges.sandbox.BubblewrapLauncher;
import io.github.stbench.bridges.sandbox.DockerLauncher;
import io.github.stbench.bridges.shim.PythonAgentProgram;
import io.github.stbench.core.BadInputException;
import io.github.stbench.core.Disk;
import io.github.stbench.core.Text;
import io.github.stbench.core.download.OfficialSuite;
import io.github.stbench.core.suite.CacheFolder;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Locale;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;

@Command(
        name = "doctor",
        description = "Says what is installed, and what each missing piece would enable.",
        footer = {"%nExample:", "  stbench doctor"})
final class DoctorCommand extends Subcommand {

    @Override
    public Integer call() {
        Path cache = CacheFolder.locate().toAbsolutePath();
        check("Java", "everything", () -> Runtime.version() + " in " + System.getProperty("java.home"));
        check("JPEG", "generated suites and Frame.image()", DoctorCommand::jpeg);
        check("cache", "generated suites and --suite official", () -> writable(cache));
        check(
                "Python",
                "FILE.py:Class with --local or --sandbox bubblewrap",
                () -> PythonAgentProgram.locate(Optional.empty()).executable());
        check("bubblewrap", "verified runs without a daemon: --sandbox bubblewrap", BubblewrapLauncher::locate);
        check(
                "Docker",
                "verified runs of Python agents by default",
                () -> DockerLauncher.locate(PythonAgentProgram.IMAGE) + ", which can mount "
                        + DockerLauncher.sharedFolder(PythonAgentProgram.IMAGE));
        Stream.of("claude", "codex")
                .forEach(client -> check(
                        client,
                        client + ":MODEL",
                        () -> ExternalPrograms.find(client)
                                .orElseThrow(() -> new BadInputException("install it on the PATH, and log in"))));
        check(
                "official data",
                "--suite official, and scores that compare with published ones",
                () -> downloaded(cache));
        return ExitCode.DONE;
    }

    private void check(String piece, String enables, Supplier<Object> probe) {
        try {
            out().println(line("ok", piece, probe.get()));
        } catch (BadInputException missing) {
            out().println(line("missing", piece, "would enable " + enables));
            out().println(line("", "", missing.getMessage()));
        }
    }

    private static String line(String state, String piece, @Nullable Object detail) {
        return String.format(Locale.ROOT, "%-9s%-15s%s", state, piece, detail);
    }

    private static String jpeg() {
        try {
            Frame.builder().jpeg(Frame.builder().build().jpeg()).build().image();
            return "encodes and decodes";
        } catch (RuntimeException | LinkageError e) {
            throw new BadInputException("use a Java runtime with the java.desktop module (" + Text.describe(e) + ")");
        }
    }

    private static Path writable(Path cache) {
        Path existing = Stream.iterate(cache, Objects::nonNull, Path::getParent)
                .filter(Files::exists)
                .findFirst()
                .orElse(cache);
        if (!Files.isDirectory(existing) || !Files.isWritable(existing)) {
            throw new BadInputException(cache + " cannot be written; set STBENCH_CACHE");
        }
        return cache;
    }

    private static String downloaded(Path cache) {
        Path folder = OfficialSuite.folderIn(cache, OfficialSuite.REVISION);
        int shifts = Disk.list(folder.resolve("scripts")).size();
        if (shifts == 0) {
            throw new BadInputException("run stbench download, or let the first run fetch what it needs");
        }
        return "frames of " + Text.count(shifts, "shift") + " in " + folder;
    }
}
