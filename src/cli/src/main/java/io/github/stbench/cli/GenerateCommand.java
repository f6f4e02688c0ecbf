package io.github.stbench.cli;

import static java.util.Objects.requireNonNullElse;

import io.github.stbench.core.Text;
import io.github.stbench.core.dataset.CaseInfo;
import io.github.stbench.core.download.OfficialSuite;
import io.github.stbench.core.suite.Suite;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

@Command(
        name = "generate",
        description =
                "Generates a suite into the cache and, with --out, writes it as a dataset folder in the official layout.",
        footer = {
            "%nExamples:",
            "  stbench generate --suite smoke --seed 7 --out data",
            "  stbench generate --robot my-robot.json"
        })
final class GenerateCommand extends Subcommand {
    @Mixin
    private final SuiteOptions named = new SuiteOptions();

    @Mixin
    private final SuiteOverrideOptions changes = new SuiteOverrideOptions();

    @Option(
            names = "--out",
            paramLabel = "DIR",
            description = "A new or empty folder, or one that an interrupted generate left.")
    private @Nullable Path out;

    @Option(
            names = "--depth",
            description = "Also writes the depth images, which check --data and the detections channel need.")
    private boolean depth;

    @Override
    public Integer call() {
        Suite suite = named.suite(changes.load());
        refuseIf(suite instanceof OfficialSuite, "the official dataset is not generated; use stbench download");
        Optional<DatasetCopy> copy = Optional.ofNullable(out)
                .map(folder -> new DatasetCopy(folder.toAbsolutePath().normalize()));
        List<CaseInfo> cases = suite.cases();
        try (ProgressConsole console = console()) {
            suite.prepare(cases, console);
            if (depth) {
                suite.prepareDepth(cases, console);
            }
        }
        copy.ifPresent(folder -> folder.write(suite.folder(), cases, depth));
        out().println(Text.count(cases.size(), "case") + " in " + requireNonNullElse(out, suite.folder()));
        return ExitCode.DONE;
    }
}
