package io.github.stbench.core;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import java.io.File;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.file.FileVisitResult;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.nio.file.SimpleFileVisitor;
import java.nio.file.StandardCopyOption;
import java.nio.file.attribute.BasicFileAttributes;
import java.util.Comparator;
import java.util.List;
import java.util.concurrent.ThreadLocalRandom;
import java.util.concurrent.atomic.AtomicLong;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** File operations that the JDK lacks. */
public final class Disk {
    private Disk() {}

    public static void write(Path file, String text) {
        // Not writeString, which throws on the lone surrogates that an agent's text may hold.
        write(file, text.getBytes(UTF_8));
    }

    /** Replaces a file in one step, so that a reader, a crash or a rival writer finds the old content or the new. */
    public static void write(Path file, byte[] content) {
        Path draft = file.resolveSibling("." + file.getFileName() + "."
                + Long.toHexString(ThreadLocalRandom.current().nextLong()));
        try {
            makeFolderFor(file);
            Files.move(Files.write(draft, content), file, StandardCopyOption.ATOMIC_MOVE);
        } catch (IOException e) {
            draft.toFile().delete();
            throw unwritable(file, e);
        }
    }

    /** Looks first, since the JDK learns that a folder exists by way of an exception. */
    public static void makeFolderFor(Path file) throws IOException {
        Path folder = requireNonNull(file.toAbsolutePath().getParent());
        if (!Files.isDirectory(folder)) {
            Files.createDirectories(folder);
        }
    }

    /** Copies the files under a folder that a filter keeps, without their times and permissions. */
    public static void copy(Path from, Path to, Predicate<Path> keep) {
        try (Stream<Path> tree = Files.walk(from)) {
            for (Path file :
                    tree.filter(Files::isRegularFile).filter(keep).sorted().toList()) {
                Path target = to.resolve(from.relativize(file).toString());
                makeFolderFor(target);
                try (InputStream content = Files.newInputStream(file)) {
                    Files.copy(content, target, StandardCopyOption.REPLACE_EXISTING);
                }
            }
        } catch (IOException e) {
            throw unwritable(to, e);
        }
    }

    /** Deletes a file or a folder with all it holds. Links are removed, not followed. */
    public static void delete(Path path) {
        if (!Files.exists(path, LinkOption.NOFOLLOW_LINKS)) {
            return;
        }
        try (Stream<Path> tree = Files.walk(path)) {
            for (Path entry : tree.sorted(Comparator.reverseOrder()).toList()) {
                Files.delete(entry);
            }
        } catch (IOException e) {
            throw unwritable(path, e);
        }
    }

    /**
     * Deletes the files under a folder whose paths from it, written with slashes, match a pattern, and the folders that this leaves
     * empty. What else the user has put there stays.
     */
    public static void deleteMatching(Path folder, String pattern) {
        Pattern ours = Pattern.compile(pattern);
        for (Path file : files(folder)) {
            if (ours.matcher(nameIn(folder, file)).matches()) {
                delete(file);
                for (Path parent = file.getParent();
                        parent != null && parent.startsWith(folder) && deleteIfEmpty(parent); ) {
                    parent = parent.getParent();
                }
            }
        }
    }

    /** Says whether it deleted a folder. A link to one stays. */
    public static boolean deleteIfEmpty(Path folder) {
        return Files.isDirectory(folder, LinkOption.NOFOLLOW_LINKS)
                && folder.toFile().delete();
    }

    /** All but the folders under a folder, sorted; nothing if it does not exist. Links are listed, not followed. */
    public static List<Path> files(Path folder) {
        return list(folder).stream()
                .flatMap(entry ->
                        Files.isDirectory(entry, LinkOption.NOFOLLOW_LINKS) ? files(entry).stream() : Stream.of(entry))
                .toList();
    }

    /** A file's path from a folder, with slashes on any system. */
    public static String nameIn(Path folder, Path file) {
        return folder.relativize(file).toString().replace(File.separatorChar, '/');
    }

    /** Archivers and file managers leave such files behind. */
    public static boolean isHidden(Path file) {
        return String.valueOf(file.getFileName()).startsWith(".");
    }

    /** What a folder holds, sorted; nothing if it does not exist. */
    public static List<Path> list(Path folder) {
        if (!Files.isDirectory(folder)) {
            return List.of();
        }
        try (Stream<Path> entries = Files.list(folder)) {
            return entries.sorted().toList();
        } catch (IOException e) {
            throw unreadable(folder, e);
        }
    }

    /** The absolute path with links resolved, as far as it exists. */
    public static Path real(Path path) {
        Path absolute = path.toAbsolutePath().normalize();
        try {
            return absolute.toRealPath();
        } catch (IOException absent) {
            Path parent = absolute.getParent();
            return parent == null ? absolute : real(parent).resolve(absolute.getFileName());
        }
    }

    /** Whether one path is, contains or lies inside the other. */
    public static boolean overlap(Path one, Path other) {
        return real(one).startsWith(real(other)) || real(other).startsWith(real(one));
    }

    public static BadInputException unreadable(Path file, IOException cause) {
        return cause instanceof NoSuchFileException
                ? new BadInputException(file + ": the file is missing; restore it or fetch it again")
                : new BadInputException(file + ": cannot be read (" + Text.describe(cause) + ")");
    }

    public static BadInputException unwritable(Path path, IOException cause) {
        return new BadInputException(
                path + ": cannot be written (" + Text.describe(cause) + "); free some space or choose another folder");
    }

    /** The size of the files in a folder that a program may be changing. */
    public static long bytesIn(Path folder) {
        AtomicLong bytes = new AtomicLong();
        try {
            Files.walkFileTree(folder, new SimpleFileVisitor<>() {
                @Override
                public FileVisitResult visitFile(Path file, BasicFileAttributes attributes) {
                    bytes.addAndGet(attributes.isRegularFile() ? attributes.size() : 0);
                    return FileVisitResult.CONTINUE;
                }

                @Override
                public FileVisitResult visitFileFailed(Path file, IOException gone) {
                    return FileVisitResult.CONTINUE;
                }
            });
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        return bytes.get();
    }
}
