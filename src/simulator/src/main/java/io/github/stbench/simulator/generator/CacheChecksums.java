package io.github.stbench.simulator.generator;

import io.github.stbench.core.BadInputException;
import io.github.stbench.core.Disk;
import io.github.stbench.core.json.JsonFiles;
import io.github.stbench.core.json.LocatedJson;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.Map;
import java.util.TreeMap;
import java.util.zip.CRC32C;
import java.util.zip.CheckedInputStream;

/** The checksum of each file that a part of the cache was written with, by its path from the cache's folder. */
record CacheChecksums(Map<String, Long> files) {

    static CacheChecksums of(Path folder) throws IOException {
        Map<String, Long> files = new TreeMap<>();
        for (Path file : Disk.files(folder)) {
            files.put(Disk.nameIn(folder, file), checksum(file));
        }
        return new CacheChecksums(files);
    }

    /** False if the list or any file on it is missing, cut or changed. */
    static boolean verify(Path list, Path folder) {
        try {
            LocatedJson files = JsonFiles.document(list).get("files");
            for (String name : files.keys()) {
                if (checksum(folder.resolve(name)) != files.get(name).node().asLong()) {
                    return false;
                }
            }
            return !files.keys().isEmpty();
        } catch (IOException | BadInputException | InvalidPathException damaged) {
            return false;
        }
    }

    /** CRC32C is enough to notice damage, which is all that is needed, and is as fast as reading the file. */
    private static long checksum(Path file) throws IOException {
        try (CheckedInputStream content = new CheckedInputStream(Files.newInputStream(file), new CRC32C())) {
            content.transferTo(OutputStream.nullOutputStream());
            return content.getChecksum().getValue();
        }
    }
}
