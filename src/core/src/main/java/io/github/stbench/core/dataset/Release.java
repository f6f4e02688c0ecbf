package io.github.stbench.core.dataset;

import com.fasterxml.jackson.annotation.JsonProperty;
import io.github.stbench.core.Disk;
import io.github.stbench.core.json.Fields;
import io.github.stbench.core.json.Json;
import io.github.stbench.core.json.JsonFiles;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * {@code release.json}: the cases that a dataset is meant to hold, by which a copy that has lost some is noticed.
 *
 * @param version of the Python tool that made it; null for ours
 */
public record Release(@JsonProperty("package") @Nullable String version, List<Entry> cases) {
    public static final String FILE_NAME = "release.json";

    /** Where the downloader notes the tag that it fetched. */
    public static final String REVISION_NOTE = ".revision";

    /** A case, and how many questions it asks. */
    public record Entry(String id, String script, String layout, String job, String length, int questions) {}

    public static Release read(Fields file) {
        return new Release(
                file.find("package").map(Fields::text).orElse(null),
                file.get("cases").list().stream()
                        .map(entry -> new Entry(
                                entry.get("id").id(),
                                entry.get("script").id(),
                                entry.get("layout").text(),
                                entry.get("job").text(),
                                entry.get("length").text(),
                                entry.get("questions").integer()))
                        .toList());
    }

    /** A dataset of one's own may have another file of that name. */
    public static Optional<Release> in(Path root) {
        return Optional.of(root.resolve(FILE_NAME))
                .filter(Files::exists)
                .map(JsonFiles::document)
                .filter(file -> file.node().path("cases").isArray())
                .map(Release::read);
    }

    /** Of the cases that a whole dataset holds now. */
    public static Release of(Path root, List<CaseInfo> cases) {
        return new Release(
                null,
                cases.stream()
                        .map(info -> new Entry(
                                info.id(),
                                info.script(),
                                info.layout(),
                                info.job(),
                                info.length(),
                                JsonFiles.lines(new CaseFiles(root, info.id()).questions())
                                        .size()))
                        .toList());
    }

    /** The tag of the official release that a folder holds, if it is one. */
    public static Optional<String> revisionIn(Path root) {
        return Optional.of(root.resolve(REVISION_NOTE))
                .filter(Files::exists)
                .map(note -> JsonFiles.document(note).get("revision").text())
                .or(() -> in(root).map(Release::version).map(version -> "v" + version));
    }

    public void writeTo(Path root) {
        Disk.write(root.resolve(FILE_NAME), Json.document(this));
    }
}
