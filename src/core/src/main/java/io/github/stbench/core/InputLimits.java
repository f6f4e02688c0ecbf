package io.github.stbench.core;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;

/** The most that stbench reads. Anything larger is refused before it can fill even a 256 MB heap. */
public final class InputLimits {
    /** A line of a {@code .jsonl} file, or an agent's reply. */
    public static final int LINE_BYTES = 4 << 20;

    public static final int JSON_FILE_BYTES = 64 << 20;

    /** Keys, values and brackets in one file. */
    public static final int JSON_TOKENS = 3_000_000;

    public static final int JSON_DEPTH = 200;
    public static final int IMAGE_BYTES = 16 << 20;
    public static final int IMAGE_SIDE = 4096;

    private InputLimits() {}

    /** Refuses a file that is too large, without reading it. */
    public static void requireAtMost(Path file, int bytes) throws IOException {
        requireAtMost(file, Files.size(file), bytes);
    }

    public static void requireAtMost(Path file, long size, int bytes) {
        if (size > bytes) {
            throw new BadInputException(file + ": the file has " + size + " bytes, over the limit of " + text(bytes)
                    + "; is it the right one?");
        }
    }

    public static String text(int bytes) {
        return (bytes >> 20) + " MiB";
    }
}
