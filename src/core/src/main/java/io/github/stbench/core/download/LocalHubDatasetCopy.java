package io.github.stbench.core.download;

import io.github.stbench.core.BadInputException;
import io.github.stbench.core.Disk;
import io.github.stbench.core.InputLimits;
import io.github.stbench.core.json.JsonFiles;
import io.github.stbench.core.json.LocatedJson;
import io.github.stbench.core.suite.ProgressListener;
import java.io.IOException;
import java.net.URI;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.Function;

/** A local copy of part of one revision of a Hub dataset. A file gets its name only once its size and hash are right. */
record LocalHubDatasetCopy(HubClient hub, String repository, String revision, Path folder, HubFileListing listing) {
    private static final int PARALLEL_FILES = 8;

    LocalHubDatasetCopy(HubClient hub, String repository, String revision, Path folder) {
        this(hub, repository, revision, folder, new HubFileListing(hub, repository, revision, folder));
    }

    /** A small JSON file: the local copy if that is sound, or else the Hub's, which is not stored. */
    LocatedJson peek(String path) {
        byte[] content = Optional.ofNullable(listing.known().get(path))
                .flatMap(file -> soundCopy(file, folder))
                .orElseGet(() -> hub.get(address(path), InputLimits.LINE_BYTES, body -> {}, ProgressListener.SILENT)
                        .body());
        return JsonFiles.parse(content, Path.of(repository, path));
    }

    /** The revision's paths, once anything has been fetched. */
    Set<String> paths() {
        return listing.known().keySet();
    }

    /**
     * Fetches those of the files that are missing or damaged.
     *
     * @param others copies of other revisions, from which a file that has not changed is taken
     */
    void fetch(Collection<String> paths, List<Path> others, String work, ProgressListener progress) {
        List<RemoteFile> wanted = paths.stream()
                .distinct()
                .map(path -> listing.lookUp(path, progress))
                .toList();
        List<RemoteFile> missing = wanted.parallelStream()
                .filter(file -> soundCopy(file, folder).isEmpty())
                .toList();
        AtomicInteger done = new AtomicInteger();
        if (!missing.isEmpty()) {
            progress.report(work, 0, missing.size(), "files");
        }
        inParallel(missing, file -> {
            Disk.write(
                    folder.resolve(file.path()),
                    others.stream()
                            .flatMap(other -> soundCopy(file, other).stream())
                            .findFirst()
                            .orElseGet(() -> download(file, progress)));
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

    private byte[] download(RemoteFile file, ProgressListener progress) {
        HubClient.BodyCheck intact = body -> {
            if (!file.matches(body)) {
                // A branch or a tag may have moved since it was listed, so the next run needs a new listing.
                listing.refresh(progress);
                throw new HubClient.Transient("what arrived has another size or hash than the listing gives");
            }
        };
        return hub.get(address(file.path()), (int) file.size(), intact, progress)
                .body();
    }

    private static Optional<byte[]> soundCopy(RemoteFile file, Path copy) {
        Path local = copy.resolve(file.path());
        try {
            return Files.size(local) == file.size()
                    ? Optional.of(Files.readAllBytes(local)).filter(file::matches)
                    : Optional.empty();
        } catch (IOException absent) {
            return Optional.empty();
        }
    }

    private URI address(String path) {
        return hub.at("datasets/" + repository + "/resolve/" + revision + "/" + path);
    }
}
