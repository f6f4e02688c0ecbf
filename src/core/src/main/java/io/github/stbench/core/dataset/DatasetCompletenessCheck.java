package io.github.stbench.core.dataset;

import io.github.stbench.core.BadInputException;
import io.github.stbench.core.Disk;
import io.github.stbench.core.json.JsonFiles;
import io.github.stbench.core.json.LocatedJson;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.OptionalInt;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.Stream;

/** Refuses a dataset that has lost a case or some questions. A run of the rest would pass for a run of the whole. */
final class DatasetCompletenessCheck {
    private final Path root;
    private final boolean generated;
    private final Map<String, Integer> promised = new TreeMap<>();

    DatasetCompletenessCheck(Path root, boolean generated) {
        this.root = root;
        this.generated = generated;
        ReleaseManifest.in(root)
                .ifPresent(release -> release.cases().forEach(entry -> promised.put(entry.id(), entry.questions())));
    }

    /** Every case that the release lists, or that has a folder, must be in the index. */
    void requireListed(Set<String> index) {
        Stream<String> withFolder = Disk.list(root.resolve("private")).stream()
                .map(folder -> folder.getFileName().toString())
                .filter(id -> LocatedJson.isId(id) && !index.contains(id) && holdsQuestions(new CaseFiles(root, id)));
        Stream.concat(promised.keySet().stream().filter(id -> promised.getOrDefault(id, 0) > 0), withFolder)
                .filter(id -> !index.contains(id))
                .findFirst()
                .ifPresent(id -> {
                    throw lost(CaseIndex.entry(root, id), "is missing", id);
                });
    }

    /** False only for a case that is meant to ask nothing. */
    boolean asksAnything(String id) {
        CaseFiles files = new CaseFiles(root, id);
        Integer count = promised.get(id);
        if (count != null && count == 0 && !holdsQuestions(files)) {
            return false;
        }
        boolean meantToAsk = generated || count != null || holdsQuestions(files);
        for (Path file : List.of(files.questions(), files.golds())) {
            if (!Files.exists(file)) {
                throw lost(file, "is missing", id);
            }
            if (meantToAsk && JsonFiles.isBlank(file)) {
                throw lost(file, "is empty", id);
            }
        }
        int rows = count == null ? 0 : rowsOf(files.questions()).orElse(count);
        if (count != null && rows < count) {
            throw lost(
                    files.questions(),
                    "ends after " + rows + " of the " + count + " questions that " + ReleaseManifest.FILE_NAME
                            + " lists",
                    id);
        }
        return meantToAsk;
    }

    /** Empty for a malformed file, which is refused when its case is read. */
    static OptionalInt rowsOf(Path file) {
        try {
            return OptionalInt.of(JsonFiles.lines(file).size());
        } catch (BadInputException malformed) {
            return OptionalInt.empty();
        }
    }

    private static boolean holdsQuestions(CaseFiles files) {
        return Stream.of(files.questions(), files.golds())
                .anyMatch(file -> Files.exists(file) && !JsonFiles.isBlank(file));
    }

    private BadInputException lost(Path file, String how, String id) {
        return new BadInputException(file + ": the file " + how + "; restore it or fetch it again. To do without case "
                + id + ", remove its folder and its index entry"
                + (promised.containsKey(id) ? ", and take it out of " + ReleaseManifest.FILE_NAME : ""));
    }
}
