package io.github.stbench.core.agent;

import java.nio.file.Path;
import java.util.List;

/** The folders of a run that hold golds, and that a sandbox must therefore hide. */
public record GoldFolders(Path dataset, Path cache, Path out) {

    public List<Path> folders() {
        return List.of(dataset, cache, out);
    }
}
