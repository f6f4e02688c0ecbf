package io.github.stbench.core.suite;

import io.github.stbench.core.OptionValueParser;
import java.nio.file.Path;
import java.util.List;
import java.util.ServiceLoader;

public final class SuiteResolver {
    public static final String DEFAULT_NAME = "smoke";
    public static final long DEFAULT_SEED = 1;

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

    public static List<SuiteProvider> providers() {
        return ServiceLoader.load(SuiteProvider.class, SuiteProvider.class.getClassLoader()).stream()
                .map(ServiceLoader.Provider::get)
                .toList();
    }

    public static Suite inFolder(Path root) {
        return new FolderSuite(root.toAbsolutePath().normalize());
    }
}
