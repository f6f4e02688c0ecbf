package io.github.stbench.simulator.generator;

import io.github.stbench.core.BadInputException;
import io.github.stbench.core.dataset.Manifest;
import io.github.stbench.core.json.Json;
import io.github.stbench.core.suite.Progress;
import io.github.stbench.simulator.layout.ShiftFolder;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Queue;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.stream.IntStream;

/** One run of the generator: plans the missing shifts, so that the number of frames is known, then films them in turn. */
final class Generation {
    /** One can be filmed while another is examined, which keeps few cores busy. More would only take memory. */
    private static final int SHIFTS_AT_ONCE = 2;

    /** A robot that sees anything at all needs one or two. */
    private static final int MOST_TAKES_FILMED = 12;

    static final Cache.Part MANIFEST = new Cache.Part("manifest", List.of(Path.of(Manifest.FILE_NAME)));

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
        cache.publish(MANIFEST, draft -> {
            Files.writeString(draft.resolve(Manifest.FILE_NAME), Json.document(manifest));
            return true;
        });
        Workers.run(workers, () -> generate(missing, Math.min(workers, SHIFTS_AT_ONCE)));
    }

    private void generate(List<Outline> missing, int lanes) {
        Queue<Take> takes = new ConcurrentLinkedQueue<>(
                missing.parallelStream().map(Take::first).toList());
        total = takes.stream().mapToLong(take -> take.shift().frames().size()).sum();
        advance(0);
        IntStream.range(0, lanes).parallel().forEach(lane -> {
            try {
                for (Take take = takes.poll(); take != null; take = takes.poll()) {
                    complete(take);
                }
            } finally {
                // If this lane failed, the other must not go on alone.
                takes.clear();
            }
        });
    }

    /** A further take adds nothing to the count of frames, which keeps the total steady. */
    private void complete(Take first) {
        AtomicInteger uncounted = new AtomicInteger(first.shift().frames().size());
        Take take = first;
        int filmed = 0;
        while (!cache.holds(take.outline().files())
                && !publish(take, () -> advance(uncounted.getAndDecrement() > 0 ? 1 : 0))) {
            if (++filmed == MOST_TAKES_FILMED) {
                throw new BadInputException("in " + filmed + " worlds in a row, a case of the "
                        + take.outline().part().job().robot().spec().name()
                        + " had no fair question; give its camera more pixels, or a better view of the way ahead");
            }
            take = take.next();
        }
        advance(Math.max(0, uncounted.get()));
    }

    private boolean publish(Take take, Runnable afterEachFrame) {
        Outline outline = take.outline();
        return cache.publish(
                outline.files(),
                draft -> take.produce(new ShiftFolder(draft, outline.id()), manifest.seed(), afterEachFrame));
    }

    private synchronized void advance(long frames) {
        done += frames;
        progress.report("generating " + manifest.suite(), done, total, "frames");
    }
}
