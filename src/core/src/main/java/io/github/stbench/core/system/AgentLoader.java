package io.github.stbench.core.system;

import io.github.stbench.core.BadInputException;
import java.io.UncheckedIOException;
import java.net.MalformedURLException;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;

/** Loads an agent from a class path that the user gave, and remembers that path. */
final class AgentLoader extends URLClassLoader {
    private final List<Path> entries;

    AgentLoader(List<Path> entries, ClassLoader parent) {
        super(entries.stream().map(AgentLoader::url).toArray(URL[]::new), parent);
        this.entries = entries;
    }

    List<Path> entries() {
        return entries;
    }

    private static URL url(Path entry) {
        if (!Files.exists(entry)) {
            throw new BadInputException(entry + ": this class path entry does not exist");
        }
        try {
            return entry.toUri().toURL();
        } catch (MalformedURLException e) {
            throw new UncheckedIOException(e);
        }
    }
}
