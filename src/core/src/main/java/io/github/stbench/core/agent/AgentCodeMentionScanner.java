package io.github.stbench.core.agent;

import io.github.stbench.core.Disk;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.zip.ZipEntry;
import java.util.zip.ZipFile;

/** Tells whether an agent's code spells out a name, which is the sign that it reads the variable or file of that name. */
final class AgentCodeMentionScanner {
    private static final Pattern SOURCE =
            Pattern.compile(".*\\.(py|class|[cm]?[jt]s|java|kts?|sh|rb|go|rs|jl|lua|R|pl|c|cc|cpp|h|cs)");
    private static final int FILE_BYTES = 1 << 20;
    private static final int MOST_CHARS = 16 << 20;

    private final String whole;

    /** Of jars, only one that comes first is read: it is the agent's own, and the others are libraries. */
    AgentCodeMentionScanner(List<Path> code) {
        StringBuilder text = new StringBuilder();
        try {
            for (Path root : code) {
                if (!root.toString().endsWith(".jar")) {
                    for (Path file : new AgentFileTree(root, AgentCodeMentionScanner::isSource).files()) {
                        if (file.toFile().length() < FILE_BYTES
                                && text.length() < MOST_CHARS
                                && Files.isReadable(file)) {
                            text.append(textOf(Files.readAllBytes(file)));
                        }
                    }
                } else if (root.equals(code.get(0))
                        && !CodeHash.sourceOf(AgentCodeMentionScanner.class)
                                .map(Disk::real)
                                .equals(Optional.of(root))) {
                    addClassesOf(root, text);
                }
            }
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        whole = text.toString();
    }

    static boolean isSource(Path file) {
        return SOURCE.matcher(String.valueOf(file.getFileName())).matches();
    }

    /** As a whole word. In a class file a string comes after its length, which may look like a letter. */
    boolean contains(String name) {
        return name.length() > 1
                && whole.contains(name)
                && Pattern.compile("((?<!\\w)|(?<=\\x00.))" + Pattern.quote(name) + "(?!\\w)")
                        .matcher(whole)
                        .find();
    }

    /** Whether a string of the code is this name, or a relative path that starts with it. */
    boolean quotes(String name) {
        return whole.contains(name)
                && Pattern.compile("([\"']|\\x01\\x00(?s:.))(\\./)?" + Pattern.quote(name) + "[\"'/\\x01-\\x14]")
                        .matcher(whole)
                        .find();
    }

    private static void addClassesOf(Path file, StringBuilder text) throws IOException {
        try (ZipFile jar = new ZipFile(file.toFile())) {
            for (ZipEntry entry : Collections.list(jar.entries())) {
                if (entry.getName().endsWith(".class") && text.length() < MOST_CHARS) {
                    text.append(textOf(jar.getInputStream(entry).readNBytes(FILE_BYTES)));
                }
            }
        }
    }

    private static String textOf(byte[] content) {
        return new String(content, StandardCharsets.ISO_8859_1) + "\n";
    }
}
