package io.github.stbench.core.dataset;

import io.github.stbench.core.Sha256;
import io.github.stbench.core.json.InvalidFieldException;
import io.github.stbench.core.json.Json;
import io.github.stbench.core.json.JsonFiles;
import io.github.stbench.core.json.OptionalKey;
import io.github.stbench.core.robot.RobotSpec;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * {@code stbench.json}, which marks a dataset folder as generated.
 *
 * @param format the version of this file and of what we add to the official layout
 * @param generator the version of the suite's recipe
 * @param seeds all of them, if several are pooled; {@code seed} is then the first
 * @param uniformWeights whether every cell weighs 1, so that a run needs no golds but its own
 */
public record GeneratedManifest(
        int format,
        String suite,
        long seed,
        int generator,
        String fingerprint,
        boolean uniformWeights,
        @OptionalKey @Nullable List<Long> seeds) {
    public static final String FILE_NAME = "stbench.json";
    private static final int FORMAT = 1;

    public GeneratedManifest {
        InvalidFieldException.ifEmpty("suite", suite);
        InvalidFieldException.unlessId("fingerprint", fingerprint);
    }

    public static GeneratedManifest of(String suite, long seed, int generator) {
        return new GeneratedManifest(FORMAT, suite, seed, generator, Sha256.id(suite, seed, generator), true, null);
    }

    /** For the seeds of one suite, in their folders. */
    public static GeneratedManifest pooling(List<Path> roots) {
        List<GeneratedManifest> parts =
                roots.stream().map(root -> in(root).orElseThrow()).toList();
        GeneratedManifest first = parts.get(0);
        return new GeneratedManifest(
                FORMAT,
                first.suite,
                first.seed,
                first.generator,
                Sha256.id(parts.stream().map(GeneratedManifest::fingerprint).toArray()),
                first.uniformWeights,
                parts.stream().map(GeneratedManifest::seed).toList());
    }

    /** The same suite with a user's changes, which the words name. All of a robot's data goes into the fingerprint. */
    public GeneratedManifest changed(List<String> words, Optional<RobotSpec> robot) {
        String name = suite + QuestionSetIdentity.CHANGED_BY + String.join(QuestionSetIdentity.CHANGED_BY, words);
        return new GeneratedManifest(
                format,
                name,
                seed,
                generator,
                Sha256.id(fingerprint, name, robot.map(Json::line).orElse("")),
                uniformWeights,
                seeds);
    }

    static Optional<GeneratedManifest> in(Path root) {
        return JsonFiles.documentIfExists(root.resolve(FILE_NAME)).map(file -> {
            file.get("format").formatUpTo(FORMAT);
            return file.bind(GeneratedManifest.class);
        });
    }
}
