package io.github.stbench.core.agent;

import io.github.stbench.core.Disk;
import io.github.stbench.core.Sha256;
import java.io.IOException;
import java.io.OutputStream;
import java.net.URISyntaxException;
import java.nio.file.FileSystemNotFoundException;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.security.CodeSource;
import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.function.Predicate;
import java.util.stream.Stream;
import java.util.zip.CRC32C;
import java.util.zip.CheckedInputStream;

/** Hashes an agent's code. Names count from the folder given, so a checkout elsewhere hashes the same. */
public final class CodeHash {
    private CodeHash() {}

    /**
     * The hash of some files, and of the files under some folders.
     *
     * @param wanted which files under a folder are code
     */
    public static String of(Collection<Path> roots, Predicate<Path> wanted) {
        List<String> parts = new ArrayList<>();
        for (Path root : roots) {
            SortedMap<String, Path> files = new TreeMap<>();
            collect(root, root, wanted, files);
            files.forEach((name, file) -> parts.add(name + "=" + checksum(file)));
        }
        return Sha256.id(parts.toArray());
    }

    /** The jar or folder that a class was loaded from. */
    public static Optional<Path> sourceOf(Class<?> type) {
        try {
            CodeSource source = type.getProtectionDomain().getCodeSource();
            return source == null || source.getLocation() == null
                    ? Optional.empty()
                    : Optional.of(Path.of(source.getLocation().toURI()));
        } catch (URISyntaxException | FileSystemNotFoundException | IllegalArgumentException notAFile) {
            return Optional.empty();
        }
    }

    /** Hidden entries, virtual environments and runs hold no code of the agent's own, and may be huge. */
    public static boolean isForeign(Path folder) {
        String name = String.valueOf(folder.getFileName());
        return name.startsWith(".")
                || Set.of("node_modules", "__pycache__").contains(name)
                || Stream.of("pyvenv.cfg", "conda-meta", "rows.jsonl")
                        .anyMatch(mark -> Files.exists(folder.resolve(mark)))
                || (Files.exists(folder.resolve("results.json")) && Files.exists(folder.resolve(".lock")));
    }

    private static void collect(Path root, Path path, Predicate<Path> wanted, Map<String, Path> files) {
        boolean isRoot = path.equals(root);
        if (isRoot ? Files.isDirectory(path) : Files.isDirectory(path, LinkOption.NOFOLLOW_LINKS)) {
            if (isRoot || (Files.isReadable(path) && !isForeign(path))) {
                Disk.list(path).forEach(entry -> collect(root, entry, wanted, files));
            }
        } else if ((isRoot || (wanted.test(path) && !isForeign(path))) && Files.isRegularFile(path)) {
            files.put(root.relativize(path).toString().replace('\\', '/'), path);
        }
    }

    /** It has to notice an edit, not resist a forger, and model files are large. */
    private static long checksum(Path file) {
        try (CheckedInputStream content = new CheckedInputStream(Files.newInputStream(file), new CRC32C())) {
            content.transferTo(OutputStream.nullOutputStream());
            return content.getChecksum().getValue();
        } catch (IOException e) {
            throw Disk.unreadable(file, e);
        }
    }
}
