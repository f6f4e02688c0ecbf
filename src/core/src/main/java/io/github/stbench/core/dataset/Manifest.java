package io.github.stbench.core.dataset;

import io.github.stbench.core.Sha256;
import io.github.stbench.core.json.BadValue;
import io.github.stbench.core.json.Fields;
import io.github.stbench.core.json.Json;
import io.github.stbench.core.json.JsonFiles;
import io.github.stbench.core.robot.RobotSpec;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Optional;

/**
 * {@code stbench.json}, which marks a dataset folder as generated.
 *
 * @param format the version of this file and of what we add to the official layout
 * @param generator the version of the suite's recipe
 * @param uniformWeights whether every cell weighs 1, so that a run needs no golds but its own
 */
public record Manifest(int format, String suite, long seed, int generator, String fingerprint, boolean uniformWeights) {
    public static final String FILE_NAME = "stbench.json";
    private static final int FORMAT = 1;

    public Manifest {
        BadValue.ifEmpty("suite", suite);
        BadValue.unlessId("fingerprint", fingerprint);
    }

    public static Manifest of(String suite, long seed, int generator) {
        return new Manifest(FORMAT, suite, seed, generator, Sha256.id(suite, seed, generator), true);
    }

    /** The same suite with one robot of the user's choice, all of whose data goes into the fingerprint. */
    public Manifest withRobot(RobotSpec robot) {
        String name = suite + Provenance.WITH_ROBOT + robot.id();
        return new Manifest(format, name, seed, generator, Sha256.id(fingerprint, Json.line(robot)), uniformWeights);
    }

    static Optional<Manifest> in(Path root) {
        return Optional.of(root.resolve(FILE_NAME))
                .filter(Files::exists)
                .map(JsonFiles::document)
                .map(Manifest::read);
    }

    private static Manifest read(Fields file) {
        file.get("format").formatUpTo(FORMAT);
        return file.bind(Manifest.class);
    }
}
