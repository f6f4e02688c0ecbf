package io.github.stbench.core.suite;

import io.github.stbench.core.BadInputException;
import io.github.stbench.core.OptionValueParser;
import io.github.stbench.core.Text;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.ServiceLoader;
import java.util.Set;

public final class SuiteResolver {
    public static final String DEFAULT_NAME = "smoke";
    public static final long DEFAULT_SEED = 1;

    private static final int MOST_SEEDS = 20;

    private SuiteResolver() {}

    /**
     * A suite that some module on the class path provides.
     *
     * @throws BadInputException listing the known names, if none has this one
     */
    public static Suite named(String name, long seed, Path cache) {
        return named(name, seed, SuiteOverrides.NONE, cache);
    }

    /** The same, as a user has changed it. */
    public static Suite named(String name, long seed, SuiteOverrides changes, Path cache) {
        SuiteProvider provider = OptionValueParser.pick("suite", name, providers(), SuiteProvider::name);
        return changes.equals(SuiteOverrides.NONE) ? provider.suite(seed, cache) : provider.suite(seed, changes, cache);
    }

    /** The same for one seed or several, which are pooled. */
    public static Suite named(String name, List<Long> seeds, SuiteOverrides changes, Path cache) {
        List<Suite> parts =
                seeds.stream().map(seed -> named(name, seed, changes, cache)).toList();
        return parts.size() == 1 ? parts.get(0) : new PooledSuite(parts, cache);
    }

    /** Reads seeds that are separated by commas, and sorts them. */
    public static List<Long> parseSeeds(String typed) {
        List<Long> seeds;
        try {
            seeds = Arrays.stream(typed.split(",", -1))
                    .map(String::strip)
                    .map(Long::valueOf)
                    .sorted()
                    .toList();
        } catch (NumberFormatException e) {
            throw new BadInputException(
                    "the seed must be a whole number, or several as in 1,2,3, not \"" + Text.oneLine(typed, 80) + "\"");
        }
        if (seeds.size() > MOST_SEEDS || Set.copyOf(seeds).size() < seeds.size()) {
            throw new BadInputException(
                    "a run takes up to " + MOST_SEEDS + " seeds, each once, not " + Text.oneLine(typed, 80));
        }
        return seeds;
    }

    public static List<SuiteProvider> providers() {
        return ServiceLoader.load(SuiteProvider.class, SuiteProvider.class.getClassLoader()).stream()
                .map(ServiceLoader.Provider::get)
                .toList();
    }

    public static Suite inFolder(Path root) {
        return new FolderSuite(root.toAbsolutePath().normalize());
    }
}
