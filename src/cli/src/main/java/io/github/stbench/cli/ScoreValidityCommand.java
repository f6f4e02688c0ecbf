package io.github.stbench.cli;

import static java.util.Objects.requireNonNull;

import io.github.stbench.core.BadInputException;
import io.github.stbench.core.OptionValueParser;
import io.github.stbench.core.RedactedOutput;
import io.github.stbench.core.Text;
import io.github.stbench.core.dataset.CaseInfo;
import io.github.stbench.core.dataset.Dataset;
import io.github.stbench.core.json.Json;
import io.github.stbench.core.results.OwnFileKind;
import io.github.stbench.core.suite.Suite;
import io.github.stbench.core.suite.SuiteResolver;
import io.github.stbench.report.text.TextTable;
import io.github.stbench.simulator.validity.GateStrictness;
import io.github.stbench.simulator.validity.ValidityCheck;
import io.github.stbench.simulator.validity.ValidityReport;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.OptionSpec;
import picocli.CommandLine.Option;

@Command(
        name = "check",
        description =
                "Tests whether the score is valid: a perfect reader must earn it, and no shortcut may. Give several seeds to check them, each alone and all together.",
        footer = {
            "%nExamples:",
            "  stbench check --suite standard --seed 7 --verdict evidence --out check.json",
            "  stbench check --suite week --seed 7 --seed 8 --verdict evidence"
        })
final class ScoreValidityCommand extends Subcommand {
    private static final int MOST_WORKERS = 1024;

    @Mixin
    private final CaseSourceOptions data = new CaseSourceOptions();

    @Option(
            names = "--verdict",
            paramLabel = "READING",
            description = "The reading that the exit code follows: interval (the default), point or evidence.")
    private String verdict = GateStrictness.INTERVAL.word();

    @Option(names = "--workers", paramLabel = "N", description = "Threads; by default one for each core.")
    private int workers = Runtime.getRuntime().availableProcessors();

    @Option(names = "--out", paramLabel = "FILE", description = "Also writes every finding as JSON.")
    private @Nullable Path out;

    @Option(names = "--verbose", description = "Also prints each finding's system and interval.")
    private boolean verbose;

    @Option(
            names = {"--answers", "--reuse"},
            hidden = true)
    private @Nullable String notOffered;

    @Override
    public Integer call() {
        refuseIf(notOffered != null, "--answers and --reuse are not offered yet");
        GateStrictness strictness = OptionValueParser.pick("--verdict", verdict, GateStrictness.class);
        refuseIf(workers < 1 || workers > MOST_WORKERS, "--workers takes 1 to " + MOST_WORKERS + ", not " + workers);
        Suite suite = data.suite();
        List<CaseInfo> cases = data.cases(suite);
        if (out != null) {
            Dataset.requireOutside(suite.folder(), out);
            if (Files.isDirectory(out)) {
                throw new BadInputException(out + " is a folder; --out takes the name of a file, such as check.json");
            }
            OwnFileKind.CHECK_REPORT.requireReplaceable(out);
        }
        ValidityReport report;
        try (ProgressConsole console = console()) {
            List<Suite> seeds = seeds();
            report = seeds.size() < 2
                    ? ValidityCheck.run(suite, cases, workers, console)
                    : ValidityCheck.run(seeds, data::cases, workers, console, one -> printSeed(one, strictness));
        }
        print(report, strictness);
        if (out != null) {
            RedactedOutput.write(out.toAbsolutePath(), Json.document(report));
        }
        return report.passes(strictness) ? ExitCode.DONE : ExitCode.PARTIAL;
    }

    private List<Suite> seeds() {
        OptionSpec option = spec().commandLine().getParseResult().matchedOption("--seed");
        return option == null
                ? List.of()
                : option.stringValues().stream()
                        .flatMap(typed -> SuiteResolver.parseSeeds(typed).stream())
                        .distinct()
                        .map(data::suite)
                        .toList();
    }

    private void printSeed(ValidityReport report, GateStrictness strictness) {
        String seed = "seed " + requireNonNull(report.data()).seed() + ": ";
        report.failures(strictness).forEach(line -> err().println(seed + line));
        out().println(seed + verdict(report, strictness));
    }

    private static String verdict(ValidityReport report, GateStrictness strictness) {
        List<String> failures = report.failures(strictness);
        String outcome = failures.isEmpty()
                ? "All " + Text.count(report.groups().size(), "group") + " pass"
                : Text.count(failures.size(), "failure");
        return outcome + " under the " + strictness.word() + " reading.";
    }

    private void print(ValidityReport report, GateStrictness strictness) {
        List<List<String>> rows = report.table(strictness);
        TextTable table = new TextTable(rows.get(0).toArray());
        rows.stream().skip(1).forEach(row -> table.row(row.toArray()));
        table.plain().forEach(out()::println);
        if (verbose) {
            report.details().forEach(err()::println);
        }
        report.failures(strictness).forEach(err()::println);
        long passed =
                report.seeds().stream().filter(seed -> seed.passes(strictness)).count();
        out().println((report.seeds().isEmpty()
                        ? ""
                        : passed + " of " + report.seeds().size() + " seeds pass alone. Together: ")
                + verdict(report, strictness));
    }
}
