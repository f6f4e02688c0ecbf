package io.github.stbench.core.run;

import static java.util.Objects.requireNonNull;

import io.github.stbench.core.BadInputException;
import io.github.stbench.core.Disk;
import io.github.stbench.core.realtime.Headroom;
import io.github.stbench.core.results.RunFolder;
import io.github.stbench.core.results.RunResults;
import io.github.stbench.core.stream.RealTime;
import io.github.stbench.core.stream.StreamWrappers;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.Consumer;

/** Plays a run again in real time, on ever slower computers. */
public final class HeadroomSweep {
    private static final int MOST_SLOWDOWN = 4096;

    private HeadroomSweep() {}

    /**
     * Doubles the slowdown until every place's score has fallen.
     *
     * @param waiting the results of the plan, whose robot waits
     * @throws BadInputException if a case does not finish
     */
    public static Headroom measure(RunPlan plan, RunResults waiting, Consumer<String> status)
            throws InterruptedException {
        Map<String, Headroom.PlaceHeadroom> places = new TreeMap<>();
        waiting.layouts().forEach((layout, place) -> {
            if (place != null && place.headline().mean() != null && place.floor() != null) {
                places.put(layout, new Headroom.PlaceHeadroom(place.headline().mean(), place.floor(), List.of()));
            }
        });
        Headroom headroom = new Headroom(places);
        for (int slowdown = 1; slowdown <= MOST_SLOWDOWN && !headroom.hasFallen(); slowdown *= 2) {
            status.accept("stbench: playing in real time at a slowdown of " + slowdown);
            RunResults slowed = play(plan, slowdown);
            headroom = headroom.plus(
                    slowdown,
                    layout -> requireNonNull(requireNonNull(slowed.layouts().get(layout))
                            .headline()
                            .mean()));
        }
        return headroom;
    }

    private static RunResults play(RunPlan plan, int slowdown) throws InterruptedException {
        Map<String, String> settings = new HashMap<>(plan.options().wrappers().settings());
        settings.put(RealTime.SLOWDOWN, String.valueOf(slowdown));
        CaseOptions options = new CaseOptions(
                StreamWrappers.of(settings), plan.repeats(), plan.options().timeouts());
        RunPlan slowed = new RunPlan(
                plan.agent(),
                plan.goldFolders(),
                plan.dataset(),
                plan.cases(),
                options,
                SchedulingOptions.inTurn(false));
        // Inside the run's folder, which a sandbox hides.
        Path scratch = plan.goldFolders().out().resolve(".headroom");
        try (RunFolder folder = RunFolder.open(scratch);
                Run run = Run.start(slowed, folder, RunListener.DEAF)) {
            RunResults results = run.finish().results();
            results.cases().stream()
                    .filter(entry -> !entry.finished())
                    .findFirst()
                    .ifPresent(entry -> {
                        throw new BadInputException("at a slowdown of " + slowdown + ", case " + entry.id()
                                + " did not finish (" + entry.status() + "); see it with eval --slowdown " + slowdown);
                    });
            return results;
        } finally {
            Disk.delete(scratch);
        }
    }
}
