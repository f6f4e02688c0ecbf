package io.github.stbench.bridges.shim;

import static java.util.Objects.requireNonNull;

import io.github.stbench.core.Disk;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/**
 * An agent's file as Python imports it.
 *
 * @param name dotted, if it lies in a package
 * @param root the folder of its outermost package, or else its own
 */
record AgentPythonModule(Path file, String name, Path root) {
    private static final String INIT = "__init__.py";
    private static final String ANY_NAME = "system_under_test";
    private static final Pattern IDENTIFIER = Pattern.compile("(?U)[\\p{L}_]\\w*");
    private static final Pattern RELATIVE_IMPORT = Pattern.compile("(?m)^[ \\t]*from\\s+(\\.+)[\\w.]*\\s+import\\b");

    static AgentPythonModule of(Path file) {
        Path folder = requireNonNull(file.getParent());
        String stem = nameOf(file).replaceFirst("\\.[^.]*$", "");
        List<Path> packages = packagesAround(file);
        if (packages.isEmpty() || stem.contains(".")) {
            return new AgentPythonModule(
                    file, stem.contains(".") || nameOf(file).equals(INIT) ? ANY_NAME : stem, folder);
        }
        String name = nameOf(file).equals(INIT) ? "" : "." + stem;
        for (Path outer : packages) {
            name = "." + (IDENTIFIER.matcher(nameOf(outer)).matches() ? nameOf(outer) : "agent_package") + name;
        }
        return new AgentPythonModule(file, name.substring(1), packages.get(packages.size() - 1));
    }

    boolean isInPackage() {
        return name.contains(".") || nameOf(file).equals(INIT);
    }

    /** Innermost first. A folder is a package by its {@code __init__.py}, or because the file imports it as one. */
    private static List<Path> packagesAround(Path file) {
        String source = read(file);
        List<Path> folders = Stream.iterate(
                        file.getParent(), folder -> folder != null && folder.getParent() != null, Path::getParent)
                .toList();
        int depth = RELATIVE_IMPORT
                .matcher(source)
                .results()
                .mapToInt(dots -> dots.group(1).length())
                .max()
                .orElse(0);
        String dotted = "";
        for (int i = 0; i < folders.size(); i++) {
            dotted = Pattern.quote(nameOf(folders.get(i))) + (i == 0 ? "" : "\\." + dotted);
            // In planner/, "import planner" means a planner.py there, as it does under "python FILE".
            Path namesake = file.resolveSibling(nameOf(folders.get(i)) + ".py");
            boolean shadowed = Files.isDirectory(file.resolveSibling(nameOf(folders.get(i))))
                    || (Files.exists(namesake) && !namesake.equals(file));
            if (shadowed && depth <= i) {
                break;
            }
            boolean imported = Pattern.compile("(?m)^[ \\t]*(from|import)\\s+" + dotted + "\\b")
                    .matcher(source)
                    .find();
            if (imported || (depth >= i && Files.exists(folders.get(i).resolve(INIT)))) {
                depth = Math.max(depth, i + 1);
            }
        }
        return folders.subList(0, Math.min(depth, folders.size()));
    }

    private static String read(Path file) {
        try {
            return Files.readString(file, StandardCharsets.ISO_8859_1);
        } catch (IOException e) {
            throw Disk.unreadable(file, e);
        }
    }

    private static String nameOf(Path path) {
        return String.valueOf(path.getFileName());
    }
}
