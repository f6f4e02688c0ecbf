package io.github.stbench.simulator.generator;

import io.github.stbench.core.BadInputException;
import io.github.stbench.core.dataset.GeneratedManifest;
import io.github.stbench.core.json.Json;
import io.github.stbench.core.suite.ProgressListener;
import io.github.stbench.simulator.dataset.SimulatedShiftWriter;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Queue;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.stream.IntStream;

/**
 * One run of the generator: plans the missing shifts, so that the number of frames is known, then renders them in turn.
 */
final class GenerationRun {
    /** One is rendered while another's questions are generated. More would only take memory. */
    private static final int SHIFTS_AT_ONCE = 2;

    /** Two shifts of more tasks than this might not fit in a heap of 1 GB together. */
    private static final int MOST_TASKS_AT_ONCE = 30;

    /** A robot whose camera is of any use needs only one or two. */
    private static final int MOST_ATTEMPTS_RENDERED = 12;

    static final CachedSuiteFolder.CachedFiles MANIFEST =
            new CachedSuiteFolder.CachedFiles("manifest", List.of(Path.of(GeneratedManifest.FILE_NAME)));

    private final CachedSuiteFolder cache;
    private final GeneratedManifest manifest;
    private final ProgressListener progress;
    private long total;
    private long done;

    GenerationRun(CachedSuiteFolder cache, GeneratedManifest manifest, ProgressListener progress) {
        this.cache = cache;
        this.manifest = manifest;
        this.progress = progress;
    }

    void run(List<ShiftSpec> missing, int workers) {
        cache.publish(MANIFEST, draft -> {
            Files.writeString(draft.resolve(GeneratedManifest.FILE_NAME), Json.document(manifest));
            return true;
        });
        boolean areLong = missing.stream().anyMatch(spec -> spec.tasks() > MOST_TASKS_AT_ONCE);
        WorkerPool.run(workers, () -> generate(missing, areLong ? 1 : Math.min(workers, SHIFTS_AT_ONCE)));
    }

    private void generate(List<ShiftSpec> missing, int lanes) {
        Queue<ShiftAttempt> attempts = new ConcurrentLinkedQueue<>(
                missing.parallelStream().map(ShiftAttempt::first).toList());
        total = attempts.stream()
                .mapToLong(attempt -> attempt.shift().frames().size())
                .sum();
        advance(0);
        IntStream.range(0, lanes).parallel().forEach(lane -> {
            try {
                for (ShiftAttempt attempt = attempts.poll(); attempt != null; attempt = attempts.poll()) {
                    complete(attempt);
                }
            } finally {
                // If this thread failed, the other must stop too.
                attempts.clear();
            }
        });
    }

    /** A further attempt adds nothing to the count of frames, which keeps the total steady. */
    private void complete(ShiftAttempt first) {
        AtomicInteger uncounted = new AtomicInteger(first.shift().frames().size());
        ShiftAttempt attempt = first;
        int rendered = 0;
        while (!cache.holds(attempt.spec().files())
                && !publish(attempt, () -> advance(uncounted.getAndDecrement() > 0 ? 1 : 0))) {
            if (++rendered == MOST_ATTEMPTS_RENDERED) {
                throw new BadInputException("in " + rendered + " worlds in a row, a case of the "
                        + attempt.spec().part().job().robot().spec().name()
                        + " had no fair question; give its camera more pixels, or a better view of the way ahead");
            }
            attempt = attempt.next();
        }
        advance(Math.max(0, uncounted.get()));
    }

    private boolean publish(ShiftAttempt attempt, Runnable afterEachFrame) {
        ShiftSpec spec = attempt.spec();
        return cache.publish(
                spec.files(),
                draft -> attempt.produce(new SimulatedShiftWriter(draft, spec.id()), manifest.seed(), afterEachFrame));
    }

    private synchronized void advance(long frames) {
        done += frames;
        progress.report("generating " + manifest.suite(), done, total, "frames");
    }
}
