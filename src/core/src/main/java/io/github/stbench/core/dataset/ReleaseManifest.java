package io.github.stbench.core.dataset;

import com.fasterxml.jackson.annotation.JsonProperty;
import io.github.stbench.core.Disk;
import io.github.stbench.core.json.Json;
import io.github.stbench.core.json.JsonFiles;
import io.github.stbench.core.json.LocatedJson;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * {@code release.json}: the cases that a dataset is meant to hold, by which a copy that has lost some is noticed.
 *
 * @param version of the Python tool that made it; null for ours
 */
public record ReleaseManifest(
        @JsonProperty("package") @Nullable String version, List<ListedCase> cases) {
    public static final String FILE_NAME = "release.json";

    /** Where the downloader notes the tag that it fetched. */
    public static final String REVISION_NOTE = ".revision";

    public record ListedCase(String id, String script, String layout, String job, String length, int questions) {
        private static ListedCase read(LocatedJson entry) {
            return new ListedCase(
                    entry.get("id").id(),
                    entry.get("script").id(),
                    entry.get("layout").text(),
                    entry.get("job").text(),
                    entry.get("length").text(),
                    entry.get("questions").integer());
        }
    }

    public static ReleaseManifest read(LocatedJson file) {
        return new ReleaseManifest(
                file.find("package").map(LocatedJson::text).orElse(null),
                file.get("cases").list(ListedCase::read));
    }

    /** A dataset of one's own may have another file of that name. */
    public static Optional<ReleaseManifest> in(Path root) {
        return JsonFiles.documentIfExists(root.resolve(FILE_NAME))
                .filter(file -> file.node().path("cases").isArray())
                .map(ReleaseManifest::read);
    }

    /** Lists the cases that a complete dataset holds now. */
    public static ReleaseManifest of(Path root, List<CaseInfo> cases) {
        List<ListedCase> listed = new ArrayList<>();
        for (CaseInfo info : cases) {
            int questions =
                    JsonFiles.lines(new CaseFiles(root, info.id()).questions()).size();
            listed.add(new ListedCase(info.id(), info.shiftId(), info.layout(), info.job(), info.length(), questions));
        }
        return new ReleaseManifest(null, listed);
    }

    /** The tag of the official release that a folder holds, if it is one. */
    public static Optional<String> revisionIn(Path root) {
        return JsonFiles.documentIfExists(root.resolve(REVISION_NOTE))
                .map(note -> note.get("revision").text())
                .or(() -> in(root).map(ReleaseManifest::version).map(version -> "v" + version));
    }

    public void writeTo(Path root) {
        Disk.write(root.resolve(FILE_NAME), Json.document(this));
    }
}
