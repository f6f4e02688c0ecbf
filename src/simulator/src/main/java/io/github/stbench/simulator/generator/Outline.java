package io.github.stbench.simulator.generator;

import io.github.stbench.core.dataset.CaseInfo;
import io.github.stbench.questions.chance.Dice;
import io.github.stbench.simulator.layout.ShiftFolder;
import io.github.stbench.simulator.layout.Window;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** What hashes alone say of a shift: its id, its number of tasks and its cases. */
record Outline(String id, Recipe.Part part, int tasks, List<Window> windows) {

    /** The fewest and the most tasks of a short, a medium and a long case. */
    private static final int[][] CASE_SIZES = {{1, 1}, {2, 3}, {4, 6}};

    static List<Outline> of(Recipe recipe, long seed) {
        return recipe.parts().stream()
                .flatMap(part -> IntStream.range(0, part.shifts())
                        .mapToObj(index -> draw(
                                Dice.id(
                                        recipe.name(),
                                        seed,
                                        part.place().layout(),
                                        part.job().id(),
                                        part.leastTasks(),
                                        index),
                                part)))
                .toList();
    }

    /** One case of each length that fits. */
    private static Outline draw(String id, Recipe.Part part) {
        Dice dice = Dice.of(id, "outline");
        int tasks = dice.count(part.leastTasks(), part.mostTasks());
        List<Window> windows = new ArrayList<>();
        for (int[] sizes : CASE_SIZES) {
            if (sizes[0] <= tasks) {
                int size = dice.count(sizes[0], Math.min(sizes[1], tasks));
                int first = dice.count(0, tasks - size);
                windows.add(new Window(Dice.id(id, "case", sizes[0]), first, first + size - 1));
            }
        }
        return new Outline(id, part, tasks, List.copyOf(windows));
    }

    Cache.Part files() {
        return new Cache.Part(id, ShiftFolder.contents(id, windows));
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
