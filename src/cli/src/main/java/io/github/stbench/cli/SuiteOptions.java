package io.github.stbench.cli;

import static io.github.stbench.cli.Subcommand.refuseIf;
import static java.util.Objects.requireNonNullElse;
import static java.util.stream.Collectors.joining;

import io.github.stbench.core.download.OfficialSuite;
import io.github.stbench.core.suite.CacheFolder;
import io.github.stbench.core.suite.Suite;
import io.github.stbench.core.suite.SuiteOverrides;
import io.github.stbench.core.suite.SuiteProvider;
import io.github.stbench.core.suite.SuiteResolver;
import java.nio.file.Path;
import java.util.Iterator;
import java.util.List;
import java.util.Locale;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

final class SuiteOptions {
    @Option(
            names = "--suite",
            paramLabel = "NAME",
            completionCandidates = Names.class,
            description = "One of: ${COMPLETION-CANDIDATES}. The default is smoke.")
    private @Nullable String name;

    @Option(
            names = "--seed",
            paramLabel = "N",
            description =
                    "What a generated suite is drawn from; 1 by default. Another seed is a held-out set, and 1,2,3 pools three.")
    private @Nullable String seed;

    @Option(
            names = "--revision",
            paramLabel = "TAG",
            description = "The release of --suite official; " + OfficialSuite.REVISION + " by default.")
    private @Nullable String revision;

    static final class Names implements Iterable<String> {
        @Override
        public Iterator<String> iterator() {
            return SuiteResolver.providers().stream()
                    .map(SuiteProvider::name)
                    .sorted()
                    .iterator();
        }
    }

    boolean given() {
        return name != null || seed != null || revision != null;
    }

    Suite suite() {
        return suite(SuiteOverrides.NONE);
    }

    Suite suite(SuiteOverrides changes) {
        return suite(seeds(), changes);
    }

    Suite suite(List<Long> drawnFrom, SuiteOverrides changes) {
        boolean official = name().strip().equalsIgnoreCase(OfficialSuite.NAME);
        refuseIf(seed != null && official, "the official dataset has no seed; leave --seed out");
        refuseIf(revision != null && !official, "--revision is for --suite official; add that or leave it out");
        Path cache = CacheFolder.locate().toAbsolutePath();
        if (revision != null && changes.equals(SuiteOverrides.NONE)) {
            return OfficialSuite.inCache(cache, revision.strip());
        }
        return SuiteResolver.named(name(), drawnFrom, changes, cache);
    }

    /** For a folder's name, such as {@code smoke-7}. */
    String label() {
        return name().toLowerCase(Locale.ROOT)
                + (seeds().equals(List.of(SuiteResolver.DEFAULT_SEED))
                        ? ""
                        : seeds().stream().map(String::valueOf).collect(joining("+", "-", "")))
                + (revision == null || revision.strip().equals(OfficialSuite.REVISION) ? "" : "-" + revision.strip());
    }

    private List<Long> seeds() {
        return seed == null ? List.of(SuiteResolver.DEFAULT_SEED) : SuiteResolver.parseSeeds(seed);
    }

    private String name() {
        return requireNonNullElse(name, SuiteResolver.DEFAULT_NAME);
    }
}
