package io.github.stbench.core.hub;

import static java.util.stream.Collectors.toMap;

import io.github.stbench.core.BadInputException;
import io.github.stbench.core.Disk;
import io.github.stbench.core.Limits;
import io.github.stbench.core.json.Fields;
import io.github.stbench.core.json.Json;
import io.github.stbench.core.json.JsonFiles;
import io.github.stbench.core.suite.Progress;
import java.io.IOException;
import java.net.URI;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** A local copy of part of one revision of a Hub dataset. A file gets its name only once its size and hash are right. */
final class Mirror {
    private static final int PARALLEL_FILES = 8;
    private static final String LISTING = ".listing.jsonl";

    private final HubClient hub;
    private final String repository;
    private final String revision;
    private final Path folder;
    private @Nullable Map<String, RemoteFile> listing;

    Mirror(HubClient hub, String repository, String revision, Path folder) {
        this.hub = hub;
        this.repository = repository;
        this.revision = revision;
        this.folder = folder;
    }

    /** A small JSON file: the local copy, or else the Hub's, which is not stored. */
    Fields peek(String path) {
        Path local = folder.resolve(path);
        if (Files.exists(local)) {
            return JsonFiles.document(local);
        }
        return JsonFiles.parse(
                hub.get(address(path), Limits.LINE_BYTES, body -> {}, Progress.SILENT)
                        .body(),
                Path.of(repository, path));
    }

    /** Every path of the revision. The listing is kept beside the files, so a whole copy needs no network. */
    Set<String> paths(Progress progress) {
        return listing(progress).keySet();
    }

    /**
     * Fetches those of the files that are not there yet.
     *
     * @param distrust whether files that are there are hashed again, rather than judged by their size
     */
    void fetch(Collection<String> paths, boolean distrust, String work, Progress progress) {
        List<RemoteFile> missing = paths.stream()
                .distinct()
                .map(path -> lookUp(path, progress))
                .filter(file -> !holds(file, distrust))
                .toList();
        AtomicInteger done = new AtomicInteger();
        if (!missing.isEmpty()) {
            progress.report(work, 0, missing.size(), "files");
        }
        inParallel(missing, file -> {
            Disk.write(folder.resolve(file.path()), download(file, progress));
            progress.report(work, done.incrementAndGet(), missing.size(), "files");
            return file;
        });
    }

    /** Stops at the first failure. */
    static <T, R> List<R> inParallel(List<T> items, Function<T, R> work) {
        ExecutorService pool = Executors.newFixedThreadPool(PARALLEL_FILES);
        try {
            List<Future<R>> futures = items.stream()
                    .map(item -> pool.submit(() -> work.apply(item)))
                    .toList();
            List<R> results = new ArrayList<>();
            for (Future<R> future : futures) {
                results.add(future.get());
            }
            return results;
        } catch (ExecutionException e) {
            throw e.getCause() instanceof RuntimeException cause ? cause : new IllegalStateException(e);
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
            throw new BadInputException("the download was interrupted; run again to go on from here");
        } finally {
            pool.shutdownNow();
        }
    }

    private byte[] download(RemoteFile file, Progress progress) {
        HubClient.Check intact = body -> {
            if (!file.matches(body)) {
                throw new HubClient.Transient("what arrived has another size or hash than the listing gives");
            }
        };
        return hub.get(address(file.path()), (int) file.size(), intact, progress)
                .body();
    }

    private RemoteFile lookUp(String path, Progress progress) {
        RemoteFile file = listing(progress).get(path);
        if (file == null || file.size() < 0 || file.size() > Limits.JSON_FILE_BYTES) {
            throw new BadInputException(repository + " at " + revision
                    + (file == null ? " has no file " : " has an oversized file ") + path);
        }
        return file;
    }

    private boolean holds(RemoteFile file, boolean distrust) {
        Path local = folder.resolve(file.path());
        try {
            return Files.size(local) == file.size() && (!distrust || file.matches(Files.readAllBytes(local)));
        } catch (IOException absent) {
            return false;
        }
    }

    private Map<String, RemoteFile> listing(Progress progress) {
        if (listing == null) {
            Path kept = folder.resolve("." + revision + LISTING);
            if (!Files.exists(kept)) {
                Disk.write(kept, Json.lines(list(progress)));
            }
            listing = JsonFiles.lines(kept).stream()
                    .map(line -> line.as(RemoteFile.class))
                    .collect(toMap(RemoteFile::path, file -> file, (first, again) -> first));
        }
        return listing;
    }

    private List<RemoteFile> list(Progress progress) {
        List<RemoteFile> files = new ArrayList<>();
        Set<URI> seen = new HashSet<>();
        Optional<URI> next =
                Optional.of(hub.at("api/datasets/" + repository + "/tree/" + revision + "?recursive=true"));
        while (next.isPresent() && seen.add(next.get())) {
            HubClient.Page page = hub.get(next.get(), Limits.LINE_BYTES, body -> {}, progress);
            JsonFiles.parse(page.body(), Path.of(repository, "listing")).list().stream()
                    .filter(entry -> entry.get("type").text().equals("file"))
                    .forEach(entry -> files.add(RemoteFile.of(entry.node())));
            next = page.next();
            progress.report(
                    "listing " + repository, files.size(), next.isPresent() ? Progress.UNKNOWN : files.size(), "files");
        }
        return files;
    }

    private URI address(String path) {
        return hub.at("datasets/" + repository + "/resolve/" + revision + "/" + path);
    }
}
