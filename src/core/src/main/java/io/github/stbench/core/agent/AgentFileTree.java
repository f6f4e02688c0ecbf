package io.github.stbench.core.agent;

import static java.util.Objects.requireNonNullElse;

import io.github.stbench.core.Disk;
import io.github.stbench.core.Sha256;
import java.io.IOException;
import java.io.RandomAccessFile;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Deque;
import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.zip.CRC32C;

/** The files at or under a path that an agent may answer from. They are the user's, and may come and go meanwhile. */
record AgentFileTree(Path root, Predicate<Path> wanted) {
    private static final int MOST_ENTRIES = 20_000;
    private static final int BLOCK_BYTES = 64 << 10;

    /** Beyond this, evenly spread blocks stand for the files: a folder beside a script can be any size. */
    private static final long SAMPLED_BYTES = 1L << 30;

    /** The same on any machine; empty if there is no file. */
    Optional<String> hash(boolean sampled, Predicate<Path> counted) {
        List<Path> files = files().stream().filter(counted).toList();
        long stride = sampled
                ? 1 + files.stream().mapToLong(file -> file.toFile().length()).sum() / SAMPLED_BYTES
                : 1;
        return files.isEmpty()
                ? Optional.empty()
                : Optional.of(Sha256.id(files.stream()
                        .map(file -> root.relativize(file).toString().replace('\\', '/') + "=" + checksum(file, stride))
                        .toArray()));
    }

    /** Changes whenever a file is written, and reads none. */
    String stamp() {
        return Sha256.id(files().stream()
                .map(Path::toFile)
                .map(file -> file + " " + file.length() + " " + file.lastModified())
                .toArray());
    }

    List<Path> files() {
        List<Path> files = new ArrayList<>();
        Deque<Path> open = new ArrayDeque<>(List.of(root));
        for (int seen = 0; !open.isEmpty() && seen < MOST_ENTRIES; seen++) {
            Path path = open.remove();
            boolean isRoot = path.equals(root);
            if (Files.isRegularFile(path) && (isRoot || (wanted.test(path) && !Disk.isHidden(path)))) {
                files.add(path);
            } else if (Files.isDirectory(path) && (isRoot || !holdsNoInput(path))) {
                open.addAll(entriesOf(path));
            }
        }
        return files;
    }

    static List<Path> entriesOf(Path folder) {
        String[] names = requireNonNullElse(folder.toFile().list(), new String[0]);
        // A name that this locale cannot spell makes no path.
        return Arrays.stream(names)
                .filter(name -> name.indexOf('\uFFFD') < 0)
                .sorted()
                .map(folder::resolve)
                .toList();
    }

    /** A hidden folder, a virtual environment, a run, a dataset, or where our own temporary files go. */
    static boolean holdsNoInput(Path folder) {
        return CodeHash.isForeign(folder)
                || Files.isDirectory(folder.resolve("private/index"))
                || Disk.real(folder).equals(Disk.real(Path.of(System.getProperty("java.io.tmpdir"))));
    }

    private static String checksum(Path file, long stride) {
        try (RandomAccessFile content = new RandomAccessFile(file.toFile(), "r")) {
            long size = content.length();
            byte[] block = new byte[(int) Math.min(size, BLOCK_BYTES)];
            CRC32C sum = new CRC32C();
            for (long at = 0; at < size; at += stride * BLOCK_BYTES) {
                int length = (int) Math.min(block.length, size - at);
                content.seek(at);
                content.readFully(block, 0, length);
                sum.update(block, 0, length);
            }
            return size + ":" + sum.getValue();
        } catch (IOException e) {
            return "unreadable";
        }
    }
}
