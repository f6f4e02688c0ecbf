package io.github.stbench.core.results;

import io.github.stbench.core.Disk;
import io.github.stbench.core.RedactedOutput;
import java.nio.file.Path;
import java.util.Optional;

/** The files of a run that CI servers read. */
public enum CiFile {
    JUNIT("junit.xml", OwnFileKind.JUNIT_XML),
    METRICS("metrics.txt", OwnFileKind.METRICS),
    SCORES("benchmark-scores.json", OwnFileKind.TREND),
    COSTS("benchmark-costs.json", OwnFileKind.TREND);

    private final String fileName;
    private final OwnFileKind kind;

    CiFile(String fileName, OwnFileKind kind) {
        this.fileName = fileName;
        this.kind = kind;
    }

    /** Writes the file, unless one of the user's has its name. Without any text it only removes ours. */
    public void replaceIn(Path runFolder, Optional<String> text) {
        Path file = runFolder.resolve(fileName);
        if (kind.isAt(file)) {
            Disk.delete(file);
        }
        text.ifPresent(content -> {
            kind.requireReplaceable(file);
            RedactedOutput.write(file, content);
        });
    }

    String fileName() {
        return fileName;
    }

    OwnFileKind kind() {
        return kind;
    }
}
