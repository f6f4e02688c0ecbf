package io.github.stbench.bridges.process;

import static java.util.Objects.requireNonNull;

import io.github.stbench.core.Disk;
import io.github.stbench.core.SecretRedactor;
import java.io.IOException;
import java.nio.charset.CharacterCodingException;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.nio.file.attribute.FileTime;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Predicate;
import java.util.stream.Stream;

/**
 * A case's own current folder, in which relative paths find what they would in the user's. In the user's folder itself, a
 * file such as {@code memory.json} would carry an agent's memory from case to case, and be shared by cases that run at once.
 */
public final class CaseWorkingFolder {
    /** Smaller files are copied rather than linked, so that writing to one changes it for this case alone. */
    private static final long COPIED_FILE_BYTES = 4 << 20;

    private static final long COPIED_BYTES = 64 << 20;
    private static final int PARENTS = 2;

    private final Path root;
    private final Map<Path, FileTime> copiedAt = new HashMap<>();
    private Path current;
    private long copiedBytes;
    private boolean hasLinks = true;

    CaseWorkingFolder(Path root) {
        this.root = root;
        this.current = root;
    }

    public Path path() {
        return current;
    }

    /** False if folders and large files could not be shown. */
    public boolean hasLinks() {
        return hasLinks;
    }

    /** Stands in for a folder of this machine, and for its nearest parents so that {@code ..} works. */
    public void mirror(Path folder, Predicate<Path> shown) throws IOException {
        Path top = folder;
        for (int i = 0; i < PARENTS && top.getParent() != null; i++) {
            top = top.getParent();
        }
        current = Files.createDirectories(root.resolve(top.relativize(folder).toString()));
        for (Path real = folder, own = current; !real.equals(top); ) {
            real = requireNonNull(real.getParent());
            own = requireNonNull(own.getParent());
            for (Path entry : readable(real, shown)) {
                link(own.resolve(entry.getFileName()), entry);
            }
        }
        add(folder, folder, shown);
    }

    /**
     * Adds what a folder holds, but for names that are taken.
     *
     * @param seenAs where the agent finds that folder
     */
    public void add(Path folder, Path seenAs, Predicate<Path> shown) throws IOException {
        for (Path entry : readable(folder, shown)) {
            Path own = current.resolve(entry.getFileName());
            long bytes = entry.toFile().length();
            if (Files.isRegularFile(entry)
                    && bytes <= COPIED_FILE_BYTES
                    && copiedBytes + bytes <= COPIED_BYTES
                    && isFree(own)) {
                copiedBytes += bytes;
                copy(entry, own);
            } else {
                link(own, seenAs.resolve(entry.getFileName()));
            }
        }
    }

    /** Makes a relative path lead to a folder as the agent sees it. */
    public void add(Path relative, Path seenAs) throws IOException {
        if (isFree(current.resolve(relative.getName(0)))) {
            Disk.makeFolderFor(current.resolve(relative));
            link(current.resolve(relative), seenAs);
        }
    }

    /** Saves the files that the agent has made or changed, in place of those saved before, and tells if there are any. */
    boolean saveTo(Path folder) {
        Disk.delete(folder);
        try (Stream<Path> tree = Files.walk(root)) {
            for (Path file : tree.filter(entry -> Files.isRegularFile(entry, LinkOption.NOFOLLOW_LINKS))
                    .toList()) {
                if (!Files.getLastModifiedTime(file).equals(copiedAt.get(file))) {
                    Path relative = (file.startsWith(current) ? current : root).relativize(file);
                    save(file, folder.resolve(relative.toString()));
                }
            }
        } catch (IOException e) {
            throw Disk.unwritable(folder, e);
        }
        return Files.exists(folder);
    }

    /** Results get published, so keys are hidden in text. */
    private static void save(Path file, Path target) throws IOException {
        Disk.makeFolderFor(target);
        try {
            if (Files.size(file) <= COPIED_BYTES / 4) {
                Disk.write(target, SecretRedactor.hide(Files.readString(file)));
                return;
            }
        } catch (CharacterCodingException binary) {
            // Saved as it is.
        }
        Files.copy(file, target, StandardCopyOption.REPLACE_EXISTING);
    }

    private void copy(Path file, Path own) throws IOException {
        try {
            FileTime modified = Files.getLastModifiedTime(file);
            Files.setLastModifiedTime(Files.copy(file, own), modified);
            copiedAt.put(own, Files.getLastModifiedTime(own));
        } catch (NoSuchFileException goneMeanwhile) {
            // Then the agent would not have found it either.
        }
    }

    /** Windows allows links only to some users. Without them, {@link #hasLinks} is false. */
    private void link(Path own, Path target) {
        try {
            if (hasLinks && isFree(own)) {
                Files.createSymbolicLink(own, target);
            }
        } catch (IOException | UnsupportedOperationException refused) {
            hasLinks = false;
        }
    }

    private static boolean isFree(Path path) {
        return !Files.exists(path, LinkOption.NOFOLLOW_LINKS);
    }

    private static List<Path> readable(Path folder, Predicate<Path> shown) {
        return Files.isReadable(folder)
                ? Disk.list(folder).stream()
                        .filter(Files::isReadable)
                        .filter(shown)
                        .toList()
                : List.of();
    }
}
