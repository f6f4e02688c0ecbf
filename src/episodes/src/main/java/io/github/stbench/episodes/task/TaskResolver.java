package io.github.stbench.episodes.task;

import io.github.stbench.core.BadInputException;
import io.github.stbench.core.OptionValueParser;
import io.github.stbench.core.UserPath;
import java.nio.file.Files;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.function.Supplier;
import java.util.stream.Stream;

public final class TaskResolver {
    /** A task that is drawn only if it is selected. */
    private record NamedTask(String id, DifficultyTier tier, Supplier<EpisodeTask> task) {
        static NamedTask of(EpisodeTask task) {
            return new NamedTask(task.id(), task.tier(), () -> task);
        }

        /** A bake-off task also goes by its number. */
        boolean isCalled(String typed) {
            return id.equalsIgnoreCase(typed) || id.startsWith(typed + "-") || id.startsWith("0" + typed + "-");
        }
    }

    private TaskResolver() {}

    /**
     * Some tasks of a set, in the set's order.
     *
     * @param set {@code bakeoff}, {@code matrix}, a task file or a folder of them
     * @param seed draws the matrix
     * @param only ids, or their first words, such as {@code 4} or {@code fetch}; none for all
     * @throws BadInputException if that leaves none, or a word matches nothing
     */
    public static List<EpisodeTask> select(String set, long seed, Optional<String> tier, List<String> only) {
        List<NamedTask> all = entries(set, seed);
        Optional<DifficultyTier> chosen = tier.map(word -> OptionValueParser.pick("tier", word, DifficultyTier.class));
        List<String> words =
                only.stream().map(word -> word.strip().toLowerCase(Locale.ROOT)).toList();
        for (String word : words) {
            if (all.stream().noneMatch(entry -> entry.isCalled(word))) {
                throw OptionValueParser.unknown(
                        "task", word, all.stream().map(NamedTask::id).toList());
            }
        }
        List<EpisodeTask> selected = all.stream()
                .filter(entry -> chosen.isEmpty() || chosen.get() == entry.tier())
                .filter(entry -> words.isEmpty() || words.stream().anyMatch(entry::isCalled))
                .map(entry -> entry.task().get())
                .toList();
        if (selected.isEmpty()) {
            throw new BadInputException(
                    "no task of " + set + " is selected; choose another tier, or other ids, or leave one out");
        }
        return selected;
    }

    private static List<NamedTask> entries(String set, long seed) {
        if (set.equalsIgnoreCase(BakeoffTasks.NAME)) {
            return BakeoffTasks.tasks().stream().map(NamedTask::of).toList();
        }
        if (set.equalsIgnoreCase(TieredApartmentTaskGenerator.NAME)) {
            return Stream.of(TaskCategory.values())
                    .flatMap(category -> Stream.of(DifficultyTier.values())
                            .map(tier -> new NamedTask(
                                    TieredApartmentTaskGenerator.id(category, tier),
                                    tier,
                                    () -> TieredApartmentTaskGenerator.task(category, tier, seed))))
                    .toList();
        }
        if (set.isBlank() || !Files.exists(UserPath.of(set))) {
            throw OptionValueParser.unknown(
                    "task set, file or folder", set, List.of(BakeoffTasks.NAME, TieredApartmentTaskGenerator.NAME));
        }
        return TaskFile.readAll(UserPath.of(set)).stream().map(NamedTask::of).toList();
    }
}
