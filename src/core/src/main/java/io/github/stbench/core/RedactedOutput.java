package io.github.stbench.core;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.BufferedInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.io.PrintWriter;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;

/** Writes results, reports, logs and console lines, with secrets hidden by {@link SecretRedactor}. */
public final class RedactedOutput {
    /** A program may print without ever ending a line. */
    private static final int LONGEST_LINE = 1 << 20;

    private RedactedOutput() {}

    /** Replaces a file in one step. */
    public static void write(Path file, String text) {
        Disk.write(file, SecretRedactor.hide(text));
    }

    /** Copies what a program prints, line by line as it comes, until it ends. */
    public static void copy(InputStream from, OutputStream to) throws IOException {
        InputStream bytes = new BufferedInputStream(from);
        ByteArrayOutputStream line = new ByteArrayOutputStream();
        try {
            for (int next = bytes.read(); next >= 0; next = bytes.read()) {
                line.write(next);
                // A long line is cut between words if it has any, so that no key is cut in two.
                if (next == '\n' || line.size() > (next == ' ' ? 1 : 2) * LONGEST_LINE) {
                    pass(line, to);
                }
            }
        } finally {
            pass(line, to);
        }
    }

    /** Clears a file that a library wrote by itself, if it is there. */
    public static void clean(Path file) {
        try (InputStream content = Files.newInputStream(file)) {
            ByteArrayOutputStream cleared = new ByteArrayOutputStream();
            copy(content, cleared);
            Disk.write(file, cleared.toByteArray());
        } catch (NoSuchFileException absent) {
            // Nothing was written.
        } catch (IOException e) {
            throw Disk.unreadable(file, e);
        }
    }

    /** A console that clears each string it is given. */
    public static PrintWriter to(PrintWriter console) {
        return new PrintWriter(console, true) {
            @Override
            public void write(String text, int offset, int length) {
                String hidden = SecretRedactor.hide(text.substring(offset, offset + length));
                super.write(hidden, 0, hidden.length());
            }
        };
    }

    /** A line without a secret keeps its bytes, whatever their encoding. */
    private static void pass(ByteArrayOutputStream line, OutputStream to) throws IOException {
        byte[] raw = line.toByteArray();
        line.reset();
        String text = new String(raw, UTF_8);
        String hidden = SecretRedactor.hide(text);
        to.write(hidden.equals(text) ? raw : hidden.getBytes(UTF_8));
    }
}
