package io.github.stbench.bridges.sandbox;

import io.github.stbench.bridges.process.TempFolder;
import io.github.stbench.core.BadInputException;
import io.github.stbench.core.Disk;
import io.github.stbench.core.agent.CodeHash;
import io.github.stbench.core.agent.GoldFolders;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.stream.Stream;

/** Scans the files that go into a sandbox, so that no gold goes in by mistake. */
final class GoldLeakScanner {
    private static final long MAX_CODE_BYTES = 1L << 30;
    private static final Set<String> DATASET_NAMES = Set.of(
            "gold.jsonl",
            "questions.jsonl",
            "timeline.json",
            "case.json",
            "visibility.jsonl",
            "perception_ids.jsonl",
            "instance_map.json",
            "render_log.json",
            "instances",
            "index",
            "private");

    /** A mount may be a model cache, so only file names that hold answers are refused there. */
    private static final Set<String> ANSWER_NAMES = Set.of("gold.jsonl", "asked.jsonl");

    private GoldLeakScanner() {}

    /** The files of an agent's folder or jar that go in. Hidden folders, virtual environments and runs stay out. */
    static List<Path> filesOf(Path code) {
        if (Disk.real(TempFolder.temporaryFolder()).startsWith(code)) {
            throw refusal(code, "contains the temporary folder");
        }
        List<Path> files = new ArrayList<>();
        collect(code, files);
        if (files.stream().mapToLong(file -> file.toFile().length()).sum() > MAX_CODE_BYTES) {
            throw refusal(code, "holds more than 1 GiB; mount large files instead");
        }
        return files;
    }

    static void checkMount(Path folder, GoldFolders goldFolders) {
        List<Path> hidden = new ArrayList<>(goldFolders.folders());
        if (Disk.real(TempFolder.temporaryFolder()).startsWith(folder)) {
            hidden.add(TempFolder.temporaryFolder());
        }
        for (Path other : hidden) {
            if (Disk.overlap(folder, other)) {
                throw refusal(folder, "overlaps " + other + ", which the agent must not see");
            }
        }
        try (Stream<Path> found =
                Files.find(folder, Integer.MAX_VALUE, (path, attributes) -> ANSWER_NAMES.contains(nameOf(path)))) {
            found.findFirst().ifPresent(file -> {
                throw refusal(file, "looks like a file of golds; mount a folder without it");
            });
        } catch (IOException e) {
            throw Disk.unreadable(folder, e);
        }
    }

    private static void collect(Path path, List<Path> files) {
        if (Files.isRegularFile(path, LinkOption.NOFOLLOW_LINKS)) {
            files.add(path);
            return;
        }
        if (!Files.isDirectory(path, LinkOption.NOFOLLOW_LINKS)) {
            throw refusal(path, "is a link or special file; replace it with a copy");
        }
        for (Path entry : Disk.list(path)) {
            if (DATASET_NAMES.contains(nameOf(entry))) {
                throw refusal(
                        entry, "is named like a part of a dataset; rename it or move it out of the agent's folder");
            }
            if (!Files.isDirectory(entry) || !CodeHash.isForeign(entry)) {
                collect(entry, files);
            }
        }
    }

    private static String nameOf(Path path) {
        return String.valueOf(path.getFileName()).toLowerCase(Locale.ROOT);
    }

    private static BadInputException refusal(Path path, String why) {
        return new BadInputException(path + " cannot go into a sandbox: it " + why);
    }
}
