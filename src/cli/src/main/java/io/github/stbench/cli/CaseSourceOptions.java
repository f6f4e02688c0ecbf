package io.github.stbench.cli;

import io.github.stbench.core.BadInputException;
import io.github.stbench.core.dataset.CaseInfo;
import io.github.stbench.core.suite.Suite;
import io.github.stbench.core.suite.SuiteResolver;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** The options that say where cases come from, and which. */
final class CaseSourceOptions {
    @Option(
            names = "--data",
            paramLabel = "DIR",
            description = "A dataset folder in the official layout, instead of a suite.")
    private @Nullable Path data;

    @Mixin
    private final SuiteOptions named = new SuiteOptions();

    @Mixin
    private final SuiteOverrideOptions changes = new SuiteOverrideOptions();

    @Mixin
    private final SelectionOptions selection = new SelectionOptions();

    Suite suite() {
        if (data != null && (named.given() || changes.given())) {
            throw new BadInputException(
                    "--data names a folder, so --suite, --seed, --revision, --robot, --tasks and --moving do not apply; keep one or the other");
        }
        return data == null ? named.suite(changes.load()) : SuiteResolver.inFolder(data);
    }

    /** The same generated suite, drawn from another seed. */
    Suite suite(long seed) {
        return named.suite(List.of(seed), changes.load());
    }

    List<CaseInfo> cases(Suite suite) {
        return selection.from(suite.cases());
    }

    /** What tells runs on different suites apart in a default folder's name. */
    String suffix() {
        return data == null
                ? "-" + named.label()
                        + changes.load().words().stream()
                                .map(word -> "-" + word)
                                .collect(Collectors.joining())
                : "";
    }
}
