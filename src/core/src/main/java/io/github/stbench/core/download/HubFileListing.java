package io.github.stbench.core.download;

import static java.util.stream.Collectors.toMap;

import io.github.stbench.core.BadInputException;
import io.github.stbench.core.Disk;
import io.github.stbench.core.InputLimits;
import io.github.stbench.core.json.Json;
import io.github.stbench.core.json.JsonFiles;
import io.github.stbench.core.suite.ProgressListener;
import java.net.URI;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * The files of one revision of a Hub dataset. It is kept beside them, so that a whole copy needs no network, and is asked for
 * again if it proves to be damaged or incomplete.
 */
final class HubFileListing {
    private static final String SUFFIX = ".listing.jsonl";

    private final HubClient hub;
    private final String repository;
    private final String revision;
    private final Path kept;
    private @Nullable Map<String, RemoteFile> files;
    private boolean isFresh;

    HubFileListing(HubClient hub, String repository, String revision, Path folder) {
        this.hub = hub;
        this.repository = repository;
        this.revision = revision;
        this.kept = folder.resolve("." + revision + SUFFIX);
    }

    static boolean isKeptIn(Path folder) {
        return Disk.list(folder).stream().anyMatch(file -> file.toString().endsWith(SUFFIX));
    }

    /** What is known without asking the Hub, by path. */
    synchronized Map<String, RemoteFile> known() {
        if (files == null) {
            try {
                files = byPath(JsonFiles.lines(kept).stream()
                        .map(line -> line.as(RemoteFile.class))
                        .toList());
            } catch (BadInputException absentOrDamaged) {
                files = Map.of();
            }
        }
        return files;
    }

    synchronized RemoteFile lookUp(String path, ProgressListener progress) {
        if (!known().containsKey(path)) {
            refresh(progress);
        }
        RemoteFile file = known().get(path);
        if (file == null || file.size() < 0 || file.size() > InputLimits.JSON_FILE_BYTES) {
            throw new BadInputException(
                    repository + " at " + revision + (file == null ? " lists no file " : " has an oversized file ")
                            + path + "; check HF_ENDPOINT and the revision, then run again");
        }
        return file;
    }

    /** Asks the Hub, once at most. An empty answer is not kept. */
    synchronized void refresh(ProgressListener progress) {
        if (!isFresh) {
            List<RemoteFile> listed = ask(progress);
            isFresh = true;
            if (!listed.isEmpty()) {
                Disk.write(kept, Json.lines(listed));
                files = byPath(listed);
            }
        }
    }

    private List<RemoteFile> ask(ProgressListener progress) {
        List<RemoteFile> listed = new ArrayList<>();
        Set<URI> seen = new HashSet<>();
        Optional<URI> next =
                Optional.of(hub.at("api/datasets/" + repository + "/tree/" + revision + "?recursive=true"));
        while (next.isPresent() && seen.add(next.get())) {
            HubClient.Page page = hub.get(next.get(), InputLimits.LINE_BYTES, body -> {}, progress);
            JsonFiles.parse(page.body(), Path.of(repository, "listing")).list().stream()
                    .filter(entry -> entry.get("type").text().equals("file"))
                    .forEach(entry -> listed.add(RemoteFile.of(entry.node())));
            next = page.next();
            progress.report(
                    "listing " + repository,
                    listed.size(),
                    next.isPresent() ? ProgressListener.UNKNOWN : listed.size(),
                    "files");
        }
        return listed;
    }

    private static Map<String, RemoteFile> byPath(List<RemoteFile> listed) {
        return listed.stream().collect(toMap(RemoteFile::path, file -> file, (first, again) -> first));
    }
}
