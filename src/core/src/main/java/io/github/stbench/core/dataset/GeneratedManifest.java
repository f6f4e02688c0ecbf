package io.github.stbench.core.dataset;

import io.github.stbench.core.Sha256;
import io.github.stbench.core.json.InvalidFieldException;
import io.github.stbench.core.json.Json;
import io.github.stbench.core.json.JsonFiles;
import io.github.stbench.core.robot.RobotSpec;
import java.nio.file.Path;
import java.util.Optional;

/**
 * {@code stbench.json}, which marks a dataset folder as generated.
 *
 * @param format the version of this file and of what we add to the official layout
 * @param generator the version of the suite's recipe
 * @param uniformWeights whether every cell weighs 1, so that a run needs no golds but its own
 */
public record GeneratedManifest(
        int format, String suite, long seed, int generator, String fingerprint, boolean uniformWeights) {
    public static final String FILE_NAME = "stbench.json";
    private static final int FORMAT = 1;

    public GeneratedManifest {
        InvalidFieldException.ifEmpty("suite", suite);
        InvalidFieldException.unlessId("fingerprint", fingerprint);
    }

    public static GeneratedManifest of(String suite, long seed, int generator) {
        return new GeneratedManifest(FORMAT, suite, seed, generator, Sha256.id(suite, seed, generator), true);
    }

    /** The same suite with one robot of the user's choice, all of whose data goes into the fingerprint. */
    public GeneratedManifest withRobot(RobotSpec robot) {
        String name = suite + DatasetProvenance.WITH_ROBOT + robot.id();
        return new GeneratedManifest(
                format, name, seed, generator, Sha256.id(fingerprint, Json.line(robot)), uniformWeights);
    }

    static Optional<GeneratedManifest> in(Path root) {
        return JsonFiles.documentIfExists(root.resolve(FILE_NAME)).map(file -> {
            file.get("format").formatUpTo(FORMAT);
            return file.bind(GeneratedManifest.class);
        });
    }
}
