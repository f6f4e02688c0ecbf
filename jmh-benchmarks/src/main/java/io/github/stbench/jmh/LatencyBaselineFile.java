package io.github.stbench.jmh;

import com.fasterxml.jackson.databind.node.ObjectNode;
import io.github.stbench.core.BadInputException;
import io.github.stbench.core.Disk;
import io.github.stbench.core.identity.IdentityJson;
import io.github.stbench.core.identity.RunIdentity;
import io.github.stbench.core.json.Json;
import io.github.stbench.core.json.JsonFiles;
import io.github.stbench.core.json.LocatedJson;
import io.github.stbench.core.results.OwnFileKind;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.Set;

/** A latency baseline on disk. It is apart from the scores' baseline, since its figures differ a little at each recording. */
record LatencyBaselineFile(Path path) {
    private static final String MARK = "stbench_latency_baseline";
    private static final int FORMAT = 1;

    /** The first frames of a case, which every comparison replays again. */
    record ReplayedCase(String id, int frames, boolean measured) {}

    record Content(CalibratedCost cost, List<ReplayedCase> cases) {}

    /** @throws BadInputException unless the file is a whole baseline of this run's questions and stream */
    Content read(RunIdentity run) {
        if (!Files.exists(path)) {
            throw new BadInputException("there is no latency baseline yet");
        }
        LocatedJson file = JsonFiles.typedDocument(path);
        file.get(MARK).formatUpTo(FORMAT);
        IdentityJson.readWithoutAgent(file)
                .differenceFrom(run, Set.of(RunIdentity.IdentityPart.QUESTIONS, RunIdentity.IdentityPart.STREAM))
                .ifPresent(difference -> {
                    throw new BadInputException(difference);
                });
        Content content = file.bind(Content.class);
        file.get("cases").require(content.cases.stream().anyMatch(ReplayedCase::measured), "has no measured case");
        return content;
    }

    /** @throws BadInputException if another kind of file is there, or a baseline of a later format */
    void requireReplaceable() {
        OwnFileKind.LATENCY_BASELINE.requireReplaceable(path);
        Optional<LocatedJson> earlier;
        try {
            earlier = JsonFiles.documentIfExists(path);
        } catch (BadInputException damaged) {
            return;
        }
        earlier.flatMap(file -> file.find(MARK)).ifPresent(format -> format.formatUpTo(FORMAT));
    }

    void write(RunIdentity run, Content content) {
        ObjectNode file = Json.object().put(MARK, FORMAT);
        file.setAll(IdentityJson.writeWithoutAgent(run));
        Disk.write(path, Json.document(file.setAll(Json.objectOf(content))));
    }
}
