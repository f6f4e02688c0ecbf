package io.github.stbench.cli;

import static java.util.Objects.requireNonNullElse;

import io.github.stbench.core.BadInputException;
import io.github.stbench.core.OptionValueParser;
import io.github.stbench.core.Text;
import io.github.stbench.core.baseline.BaselineFile;
import io.github.stbench.core.baseline.BaselineGate;
import io.github.stbench.core.baseline.BaselineTolerance;
import io.github.stbench.core.dataset.CaseSelection;
import io.github.stbench.core.gate.GateLimit;
import io.github.stbench.core.gate.GateMeasure;
import io.github.stbench.core.gate.GateVerdict;
import io.github.stbench.core.gate.ScoreGate;
import io.github.stbench.core.gate.ScoredRun;
import io.github.stbench.core.results.RunResults;
import io.github.stbench.core.results.StoredRun;
import io.github.stbench.core.results.ViewerLinks;
import io.github.stbench.core.scoring.AgeBand;
import io.github.stbench.core.scoring.NowOrMemory;
import io.github.stbench.report.ConsoleSummary;
import io.github.stbench.report.StepSummary;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Model.OptionSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
        name = "gate",
        description =
                "Holds a stored run against limits or a baseline, in each place on its own. Exits with 3 if one is missed or the run is unfinished.",
        footer = {
            "%nExamples:",
            "  stbench gate runs/mine --min-score 0.2 --max-catastrophes 0",
            "  stbench gate runs/mine --place apartment --column memory --min-lead 0.1",
            "  stbench gate runs/mine --baseline baseline.jsonl --update",
            "  stbench gate runs/mine --baseline baseline.jsonl --max-drop 0.02"
        })
final class GateCommand extends Subcommand {
    private static final String REPEATABLE = " Repeat it to hold each of several to the limits.";

    @Parameters(paramLabel = "RUN", description = "A run's folder, or its results.json.")
    private Path run = Path.of("");

    @Option(names = "--min-score", paramLabel = "X", description = "The least score that passes.")
    private @Nullable Double minScore;

    @Option(names = "--min-lead", paramLabel = "X", description = "The least lead over always saying unknown.")
    private @Nullable Double minLead;

    @Option(names = "--max-catastrophes", paramLabel = "N", description = "The most catastrophes that pass.")
    private @Nullable Integer maxCatastrophes;

    @Option(
            names = "--max-catastrophe-rate",
            paramLabel = "X",
            description = "The same as a share, 0 to 1, of the answers that risked one.")
    private @Nullable Double maxRate;

    @Option(
            names = "--on-interval",
            description = "Judges the worse end of the 95%% interval. It takes 10 shifts a place.")
    private boolean interval;

    @Option(names = "--place", paramLabel = "NAME", description = "Narrows the gate to a place." + REPEATABLE)
    private List<String> places = new ArrayList<>();

    @Option(names = "--job", paramLabel = "NAME", description = "Narrows the gate to a job." + REPEATABLE)
    private List<String> jobs = new ArrayList<>();

    @Option(names = "--column", paramLabel = "now|memory", description = "Narrows the gate to a column." + REPEATABLE)
    private List<String> columns = new ArrayList<>();

    @Option(
            names = "--family",
            paramLabel = "NAME",
            description = "Narrows the gate to a family of questions." + REPEATABLE)
    private List<String> families = new ArrayList<>();

    @Option(
            names = "--age",
            paramLabel = "BAND",
            description =
                    "Narrows the gate to an age of the evidence: now, recent, task, earlier, day or days." + REPEATABLE)
    private List<String> ages = new ArrayList<>();

    @Option(
            names = "--allow-errors",
            description = "Lets questions that the agent broke on score -1, rather than fail the gate.")
    private boolean allowErrors;

    @Option(
            names = "--baseline",
            paramLabel = "FILE",
            description = "Compares the whole run with this baseline, question by question.")
    private @Nullable Path baseline;

    @Option(names = "--update", description = "Records the run in the baseline instead.")
    private boolean update;

    @Option(
            names = "--max-drop",
            paramLabel = "X",
            description =
                    "How far a place's score, or either column of it, may fall below the baseline's; 0.05 by default.")
    private @Nullable Double maxDrop;

    @Option(names = "--allow-new-catastrophes", description = "Lets a catastrophe that the baseline lacks pass.")
    private boolean allowNewCatastrophes;

    @Override
    public Integer call() {
        refuseOverwrittenOptions();
        Optional<BaselineGate> regression = baselineGate();
        List<ScoreGate> gates = regression.isPresent() && limits().isEmpty() ? List.of() : gates();
        StoredRun stored = StoredRun.open(run);
        RunResults results = stored.results();
        if (results.shard() != null && results.shard().count() > 1) {
            throw new BadInputException(
                    run + " is only " + results.shard().text() + "; join the shards with stbench merge first");
        }
        ScoredRun scored = new ScoredRun(stored.cases(), results.weights(), stored.folder());
        List<GateVerdict> verdicts = new ArrayList<>();
        gates.stream()
                .filter(gate -> !isSpare(gate.cases(), scored))
                .forEach(gate -> verdicts.add(gate.judge(scored, !allowErrors)));
        regression.ifPresent(against -> verdicts.add(
                update
                        ? against.record(scored, results.identity())
                        : against.judge(scored, results.identity(), !allowErrors)));
        print(results, verdicts, scored);
        StepSummary.add(results, verdicts);
        return verdicts.stream().anyMatch(verdict -> verdict.status() == GateVerdict.VerdictStatus.FAILED)
                ? ExitCode.GATE_MISSED
                : ExitCode.DONE;
    }

    private void print(RunResults results, List<GateVerdict> verdicts, ScoredRun scored) {
        out().println(ConsoleSummary.of(results, verdicts, scored.folder()));

        List<String> evidence = verdicts.stream()
                .flatMap(verdict -> verdict.evidence().stream())
                .toList();
        evidence.forEach(out()::println);
        Path page = ViewerLinks.in(scored.folder()).file();
        if (!Files.exists(page)
                && evidence.stream().anyMatch(line -> line.contains(page.toUri().toString()))) {
            out().println("The links need the run's page: stbench view " + Text.quoted(run));
        }
    }

    private Optional<BaselineGate> baselineGate() {
        if (baseline == null) {
            refuseIf(
                    update || maxDrop != null || allowNewCatastrophes,
                    "--update, --max-drop and --allow-new-catastrophes need --baseline FILE");
            return Optional.empty();
        }
        refuseIf(
                limits().isEmpty()
                        && (interval
                                || !Stream.of(places, jobs, columns, families, ages)
                                        .allMatch(List::isEmpty)),
                "a baseline covers the whole run; --place, --job, --column, --family, --age and --on-interval"
                        + " need a limit such as --min-score");
        String command = "stbench gate " + Text.quoted(run) + " --baseline " + Text.quoted(baseline) + " --update";
        return Optional.of(new BaselineGate(
                new BaselineFile(baseline),
                new BaselineTolerance(
                        requireNonNullElse(maxDrop, BaselineTolerance.DEFAULT_DROP), !allowNewCatastrophes),
                command));
    }

    /** Elsewhere the last value counts, as in argparse. Here that would drop a limit or a baseline without a word. */
    private void refuseOverwrittenOptions() {
        for (OptionSpec option : spec().commandLine().getParseResult().matchedOptionsSet()) {
            refuseIf(
                    !option.isMultiValue()
                            && Set.copyOf(option.originalStringValues()).size() > 1,
                    option.longestName() + " is given more than once, but takes one value; run gate once for each");
        }
    }

    /** One for each combination of the values given. */
    private List<ScoreGate> gates() {
        List<ScoreGate> gates = new ArrayList<>();
        for (Optional<String> place : eachOrNone(places)) {
            for (Optional<String> job : eachOrNone(jobs)) {
                CaseSelection cases =
                        CaseSelection.of(place.stream().toList(), job.stream().toList());
                for (Optional<String> column : eachOrNone(columns)) {
                    Optional<NowOrMemory> scope =
                            column.map(word -> OptionValueParser.pick("column", word, NowOrMemory.class));
                    for (Optional<String> age : eachOrNone(ages)) {
                        Optional<AgeBand> band = age.map(word -> OptionValueParser.pick("age", word, AgeBand.class));
                        eachOrNone(families)
                                .forEach(family ->
                                        gates.add(new ScoreGate(cases, scope, family, band, limits(), interval)));
                    }
                }
            }
        }
        return gates;
    }

    /** Whether a job is simply not done in a place, while other pairs judge both that job and that place. */
    private boolean isSpare(CaseSelection pair, ScoredRun scored) {
        Predicate<CaseSelection> hasCases = selection -> scored.infos().stream().anyMatch(selection::matches);
        return !hasCases.test(pair)
                && hasCases.test(CaseSelection.of(pair.places(), jobs))
                && hasCases.test(CaseSelection.of(places, pair.jobs()));
    }

    private static List<Optional<String>> eachOrNone(List<String> values) {
        return values.isEmpty()
                ? List.of(Optional.empty())
                : values.stream().distinct().map(Optional::of).toList();
    }

    private List<GateLimit> limits() {
        return Stream.of(
                        limit(GateMeasure.SCORE, minScore),
                        limit(GateMeasure.LEAD, minLead),
                        limit(GateMeasure.CATASTROPHES, maxCatastrophes),
                        limit(GateMeasure.CATASTROPHE_RATE, maxRate))
                .flatMap(Optional::stream)
                .toList();
    }

    private static Optional<GateLimit> limit(GateMeasure measure, @Nullable Number value) {
        return Optional.ofNullable(value).map(set -> new GateLimit(measure, set.doubleValue()));
    }
}
