package io.github.stbench.core.dataset;

import java.nio.file.Path;

/** Where a dataset keeps the files of one case. */
public record CaseFiles(Path root, String id) {

    public Path window() {
        return folder().resolve("case.json");
    }

    public Path questions() {
        return folder().resolve("questions.jsonl");
    }

    public Path golds() {
        return folder().resolve("gold.jsonl");
    }

    private Path folder() {
        return root.resolve("private").resolve(id);
    }
}
