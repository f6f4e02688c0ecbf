package io.github.stbench.core.results;

import io.github.stbench.core.identity.IdentityJson;
import io.github.stbench.core.identity.RunIdentity;
import io.github.stbench.core.json.JsonFiles;
import io.github.stbench.core.json.LocatedJson;
import io.github.stbench.core.statistics.ScoreRow;
import java.nio.file.Path;
import java.util.List;

/** Which run a folder holds. It is much quicker to read than the results, whose figures are worked out again. */
public record RunOutline(RunIdentity identity, List<String> caseIds) {
    /** Throws a {@code BadInputException} if the folder has no results that can be read. */
    public static RunOutline in(Path folder) {
        LocatedJson file = JsonFiles.document(folder.resolve(RunFolder.RESULTS));
        ResultsReader.formatOf(file);
        Integer repeats = file.get("rows").list().stream()
                .findFirst()
                .map(row -> ScoreRow.read(row).timesAsked())
                .orElse(null);
        return new RunOutline(
                IdentityJson.read(file).withRepeats(repeats),
                file.get("cases").list(entry -> entry.get("id").id()));
    }
}
