package io.github.stbench.simulator.generator;

import io.github.stbench.core.dataset.Manifest;
import io.github.stbench.core.json.Json;
import io.github.stbench.core.suite.Progress;
import io.github.stbench.simulator.layout.ShiftFolder;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;

/** One run of the generator: plans the missing shifts, so that the number of frames is known, then films them in turn. */
final class Generation {
    private final Cache cache;
    private final Manifest manifest;
    private final Progress progress;
    private long total;
    private long done;

    Generation(Cache cache, Manifest manifest, Progress progress) {
        this.cache = cache;
        this.manifest = manifest;
        this.progress = progress;
    }

    void run(List<Outline> missing, int workers) {
        cache.publish(List.of(Path.of(Manifest.FILE_NAME)), draft -> {
            Files.writeString(draft.resolve(Manifest.FILE_NAME), Json.document(manifest));
            return true;
        });
        Workers.run(workers, () -> generate(missing));
    }

    private void generate(List<Outline> missing) {
        List<Take> takes = missing.parallelStream().map(Take::first).toList();
        total = takes.stream().mapToLong(take -> take.shift().frames().size()).sum();
        advance(0, 0);
        for (Take first : takes) {
            // A further take adds nothing to the count, which keeps the total steady.
            long end = done + first.shift().frames().size();
            Take take = first;
            while (!take.outline().isIn(cache) && !publish(take, () -> advance(1, end))) {
                take = take.next();
            }
            advance(total, end);
        }
    }

    private boolean publish(Take take, Runnable afterEachFrame) {
        Outline outline = take.outline();
        return cache.publish(
                ShiftFolder.contents(outline.id(), outline.windows()),
                draft -> take.produce(new ShiftFolder(draft, outline.id()), manifest.seed(), afterEachFrame));
    }

    private synchronized void advance(long frames, long limit) {
        done = Math.min(limit, done + frames);
        progress.report("generating " + manifest.suite(), done, total, "frames");
    }
}
