package io.github.stbench.simulator.generator;

import io.github.stbench.core.dataset.CaseInfo;
import io.github.stbench.questions.random.SeededRandom;
import io.github.stbench.simulator.dataset.CaseTaskRange;
import io.github.stbench.simulator.dataset.SimulatedShiftWriter;
import io.github.stbench.simulator.robots.TaskTimeSpread;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** The facts of a shift that need no simulation: its id, its number of tasks and its cases. */
record ShiftSpec(String id, SuiteRecipe.JobShifts part, int tasks, List<CaseTaskRange> windows) {

    /** The fewest and the most tasks of a short, a medium and a long case. */
    private static final int[][] CASE_SIZES = {{1, 1}, {2, 3}, {4, 6}};

    static List<ShiftSpec> of(SuiteRecipe recipe, long seed) {
        return IntStream.range(0, recipe.parts().size())
                .boxed()
                .flatMap(index -> {
                    SuiteRecipe.JobShifts part = recipe.parts().get(index);
                    return IntStream.range(0, part.shifts())
                            .mapToObj(shift -> draw(
                                    SeededRandom.id(
                                            recipe.name(),
                                            seed,
                                            part.place().layout(),
                                            part.job().id(),
                                            part.leastTasks(),
                                            recipe.shiftsLike(index) + shift),
                                    part));
                })
                .toList();
    }

    /** One case of each length that fits or, over days, one of the whole shift. */
    private static ShiftSpec draw(String id, SuiteRecipe.JobShifts part) {
        SeededRandom random = SeededRandom.of(id, "outline");
        int tasks = random.count(part.leastTasks(), part.mostTasks());
        if (part.rules().calendar() == TaskTimeSpread.DAYS) {
            return new ShiftSpec(
                    id, part, tasks, List.of(new CaseTaskRange(SeededRandom.id(id, "case"), 0, tasks - 1)));
        }
        List<CaseTaskRange> windows = new ArrayList<>();
        for (int[] sizes : CASE_SIZES) {
            if (sizes[0] <= tasks) {
                int size = random.count(sizes[0], Math.min(sizes[1], tasks));
                int first = random.count(0, tasks - size);
                windows.add(new CaseTaskRange(SeededRandom.id(id, "case", sizes[0]), first, first + size - 1));
            }
        }
        return new ShiftSpec(id, part, tasks, List.copyOf(windows));
    }

    CachedSuiteFolder.CachedFiles files() {
        return new CachedSuiteFolder.CachedFiles(id, SimulatedShiftWriter.contents(id, windows));
    }

    Stream<CaseInfo> cases() {
        return windows.stream()
                .map(window -> new CaseInfo(
                        window.id(),
                        id,
                        part.place().layout(),
                        part.job().robot().id(),
                        part.job().id(),
                        window.length()));
    }
}
