package io.github.stbench.cli;

import io.github.stbench.core.BadInputException;
import io.github.stbench.core.OptionValueParser;
import io.github.stbench.core.RedactedOutput;
import io.github.stbench.core.Text;
import io.github.stbench.core.UserPath;
import io.github.stbench.core.agent.AgentParams;
import io.github.stbench.core.agent.AgentUnderTest;
import io.github.stbench.core.agent.LanguageModelAgent;
import io.github.stbench.core.dataset.CaseInfo;
import io.github.stbench.core.identity.NonDefaultStreamSettings;
import io.github.stbench.core.results.ComparableRuns;
import io.github.stbench.core.results.OutputFolderKind;
import io.github.stbench.core.results.OwnFileKind;
import io.github.stbench.core.results.RunFolder;
import io.github.stbench.core.results.ShardMarker;
import io.github.stbench.core.results.StoredRun;
import io.github.stbench.core.run.CaseOptions;
import io.github.stbench.core.run.CostForecast;
import io.github.stbench.core.run.RunPlan;
import io.github.stbench.core.run.SchedulingOptions;
import io.github.stbench.core.run.SpendCap;
import io.github.stbench.core.scoring.CellWeights;
import io.github.stbench.core.stream.Conditions;
import io.github.stbench.core.suite.Shard;
import io.github.stbench.core.suite.Suite;
import io.github.stbench.core.suite.SuiteResolver;
import io.github.stbench.report.ComparisonMarkdown;
import io.github.stbench.report.ConsoleSummary;
import io.github.stbench.report.DistanceMarkdown;
import io.github.stbench.report.ResultsMarkdown;
import io.github.stbench.report.StepSummary;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
        name = "eval",
        description = {
            "Runs a system over many cases and scores it, or compares runs.",
            "Repeating a command goes on where it stopped: finished cases are kept."
        },
        customSynopsis = {
            "stbench eval [OPTIONS] SYSTEM",
            "       stbench eval compare [--out FILE] RUN RUN...",
            "       stbench eval distance [--data DIR] [--out FILE] RUN [REFERENCE...]"
        },
        footer = {
            "%nExamples:",
            "  stbench eval sample --seed 7",
            "  stbench eval sample --conditions all",
            "  stbench eval com.example.Memory --classpath target/classes --sensors detections --param radius=0.3,0.6",
            "  stbench eval my_agent/agent.py:MyAgent --data data --local --select length=short --workers 4",
            "  stbench eval com.example.MyAgent --classpath target/classes --sandbox bubblewrap",
            "  stbench eval \"exec:node agent.js\" --shard 2/8 --out runs/part2",
            "  stbench eval claude:sonnet --select length=short --reasoning medium --max-usd 20",
            "  stbench eval openai:gemma3 --base-url http://localhost:11434/v1",
            "  stbench eval compare runs/floor runs/mine"
        })
final class EvalCommand extends Subcommand {
    @Parameters(
            paramLabel = "SYSTEM",
            arity = "1..*",
            description = AgentOptions.FORMS + " Or compare, followed by 2 to 26 runs.")
    private List<String> words = new ArrayList<>();

    @Mixin
    private final CaseSourceOptions data = new CaseSourceOptions();

    @Option(names = "--out", paramLabel = "DIR", description = "Where results go; under runs/ by default.")
    private @Nullable Path out;

    @Option(names = "--fresh", description = "Deletes the folder's earlier results rather than going on from them.")
    private boolean fresh;

    @Option(names = "--workers", paramLabel = "N", description = "How many cases run at once; 1 by default.")
    private int workers = 1;

    @Option(
            names = "--shard",
            paramLabel = "I/N",
            description = "Runs only the I-th of N parts, balanced by frames. See merge.")
    private @Nullable String shard;

    @Option(
            names = "--max-usd",
            paramLabel = "USD",
            description =
                    "Starts no case, and makes no call of a priced model, that could take the folder's cost past this.")
    private @Nullable Double maxUsd;

    @Option(
            names = "--case-usd",
            paramLabel = "USD",
            description =
                    "What to set aside for each case, or each repeat of it, under --max-usd; by default the forecast for a priced model.")
    private @Nullable Double caseUsd;

    @Option(
            names = "--dry-run",
            description = "Lists the cases, their frames and a language model's likely cost, and runs nothing.")
    private boolean dryRun;

    @Mixin
    private final AgentOptions options = new AgentOptions();

    @Mixin
    private final StreamFlags stream = new StreamFlags();

    @Option(
            names = "--arms",
            paramLabel = "LEVER=A,B",
            description = "Makes a run for each of during=on,off or brief=correct,neutral, and compares them.")
    private @Nullable String arms;

    @Option(
            names = "--cells-from",
            paramLabel = "DIR",
            description = "Weighs the headline's cells as this dataset does.")
    private @Nullable Path cellsFrom;

    @Override
    public Integer call() throws InterruptedException {
        if (words.get(0).equals("distance")) {
            return distance(words.stream().skip(1).map(UserPath::of).toList());
        }
        if (words.get(0).equals("compare")) {
            return compare(words.stream().skip(1).map(UserPath::of).toList(), out);
        }
        if (words.size() > 1) {
            throw new BadInputException("one SYSTEM is expected, but \"" + Text.oneLine(words.get(1), 80)
                    + "\" follows it" + OptionValueParser.hint(words.get(0), List.of("compare"))
                    + "; put a command with spaces in quotes");
        }
        List<AgentParams> sweep = options.sweep();
        refuseIf(
                Stream.of(sweep.size() > 1, stream.asksAllConditions(), arms != null)
                                .filter(asked -> asked)
                                .count()
                        > 1,
                "a sweep, --arms and --conditions all each change one thing; keep one");
        if (arms != null) {
            return evaluateEach(
                    words.get(0),
                    "arms",
                    stream.arms(arms).stream()
                            .map(arm ->
                                    new Variant(arm.getKey() + "-" + arm.getValue(), Map.ofEntries(arm), sweep.get(0)))
                            .toList());
        }
        if (stream.asksAllConditions()) {
            return evaluateEach(
                    words.get(0),
                    Conditions.NAME,
                    Arrays.stream(Conditions.values())
                            .map(conditions -> new Variant(
                                    conditions.word(), Map.of(Conditions.NAME, conditions.word()), sweep.get(0)))
                            .toList());
        }
        List<Variant> variants = sweep.stream()
                .map(params -> new Variant(params.label(), Map.of(), params))
                .toList();
        return variants.size() > 1
                ? evaluateEach(words.get(0), "sweep", variants)
                : evaluate(words.get(0), variants.get(0), out, 1);
    }

    /** One of the runs that a command makes. Its settings stand in place of those that were typed. */
    private record Variant(String folder, Map<String, String> settings, AgentParams params) {}

    /** A run for each in a folder of its own, and one report on them all. */
    private int evaluateEach(String name, String kind, List<Variant> variants) throws InterruptedException {
        refuseIf(
                shard != null,
                "this makes " + variants.size() + " runs; with --shard, run each on its own and use eval compare");
        Path folder = out != null
                ? out
                : DefaultOutputFolder.of(
                        name, kind + data.suffix() + options.calls().memorySuffix());
        Path report = folder.resolve(kind + ".md");
        OwnFileKind.COMPARISON.requireReplaceable(report);
        List<Path> runs = new ArrayList<>();
        int worst = ExitCode.DONE;
        for (Variant variant : variants) {
            Path run = folder.resolve(variant.folder());
            runs.add(run);
            worst = Math.max(worst, evaluate(name, variant, run, variants.size()));
        }
        return dryRun || runs.size() < 2 ? worst : Math.max(worst, compare(runs, report));
    }

    /** It is no subcommand: as in the Python tool, the word stands where an agent would. */
    private int compare(List<Path> runs, @Nullable Path file) {
        Optional<CellWeights> weights = weights();
        ComparableRuns comparison = ComparableRuns.of(runs.stream()
                .map(run -> StoredRun.open(run).results())
                .map(results -> weights.map(results::weighted).orElse(results))
                .toList());
        String page = ComparisonMarkdown.of(comparison);
        if (file != null) {
            OwnFileKind.COMPARISON.requireReplaceable(file);
            RedactedOutput.write(file, page);
        }
        StepSummary.add(comparison);
        out().println(page);
        return ExitCode.DONE;
    }

    private int distance(List<Path> runs) {
        refuseIf(runs.isEmpty(), "eval distance takes a run, and then any runs to hold it against");
        Suite suite = data.suite();
        List<StoredRun> stored = runs.stream().map(StoredRun::open).toList();
        suite.prepare(
                suite.cases().stream()
                        .filter(info -> stored.get(0).results().cases().stream()
                                .anyMatch(entry -> entry.id().equals(info.id())))
                        .toList(),
                console());
        String page = DistanceMarkdown.of(
                stored.get(0), stored.stream().skip(1).map(StoredRun::results).toList(), suite.dataset());
        if (out != null) {
            OwnFileKind.COMPARISON.requireReplaceable(out);
            RedactedOutput.write(out, page);
        }
        out().println(page);
        return ExitCode.DONE;
    }

    private Optional<CellWeights> weights() {
        return Optional.ofNullable(cellsFrom)
                .map(root -> SuiteResolver.inFolder(root).dataset().weights());
    }

    private int evaluate(String name, Variant variant, @Nullable Path named, int sharing) throws InterruptedException {
        AgentUnderTest agent = options.agent(name, variant.params());
        CaseOptions each = stream.caseOptions(agent, options.repeats(), options.calls(), variant.settings());
        refuseIf(workers < 1, "--workers takes 1 or more, not " + workers);
        refuseIf(
                caseUsd != null && !(caseUsd > 0 && Double.isFinite(caseUsd)),
                "--case-usd takes an amount above 0, not " + caseUsd);
        Suite suite = data.suite();
        List<CaseInfo> selected = data.cases(suite);
        Optional<Shard> part = Optional.ofNullable(shard).map(Shard::parse);
        List<CaseInfo> cases = part.map(own -> own.of(selected, suite)).orElse(selected);
        Path folder = named != null
                ? named
                : defaultFolder(
                        variant.params().equals(AgentParams.NONE)
                                ? name
                                : name + "-" + variant.params().label(),
                        each.settingsFor(agent),
                        part);
        if (dryRun) {
            return list(agent, suite, cases, folder);
        }
        OutputFolderKind.RUN.require(folder);
        Optional<CellWeights> weights = weights();
        Optional<SpendCap> cap = spendCap(agent, suite, cases, sharing);

        SuiteRunner evaluation = new SuiteRunner(agent, suite, cases, folder, console(), err());
        RunPlan plan = evaluation.plan(
                each, new SchedulingOptions(workers, !fresh, cap, part.map(own -> ShardMarker.of(own, selected))));
        try (RunFolder locked = RunFolder.open(folder)) {
            SuiteRunner.Outcome outcome =
                    evaluation.run(weights.map(plan::weighted).orElse(plan), locked);
            out().println();
            out().print(ResultsMarkdown.of(outcome.results()));
            out().println(ConsoleSummary.of(outcome.results(), List.of(), locked.path()));
            outcome.notNew().ifPresent(out()::println);
            return outcome.exitCode();
        }
    }

    /** @param sharing how many runs get an equal part of the cap */
    private Optional<SpendCap> spendCap(AgentUnderTest agent, Suite suite, List<CaseInfo> cases, int sharing) {
        if (maxUsd == null && caseUsd == null) {
            return Optional.empty();
        }
        if (maxUsd == null) {
            throw new BadInputException("--case-usd needs --max-usd");
        }
        refuseIf(
                agent.kind() == AgentUnderTest.Hosting.BUILT_IN,
                agent.name() + " costs nothing; leave --max-usd and --case-usd out");
        return Optional.of(
                caseUsd == null
                        ? SpendCap.forecast(maxUsd / sharing, agent, suite, cases, options.repeats(), "--case-usd")
                        : new SpendCap(maxUsd / sharing, caseUsd * options.repeats()));
    }

    private Path defaultFolder(String name, NonDefaultStreamSettings settings, Optional<Shard> part) {
        String repeats = options.repeats() == 1 ? "" : "-repeats-" + options.repeats();
        String ofShard = part.isPresent()
                ? "-shard-" + part.get().index() + "-of-" + part.get().count()
                : "";
        String rest = DefaultOutputFolder.channelAndSuffix(settings)
                + data.suffix()
                + repeats
                + ofShard
                + options.calls().memorySuffix();
        return DefaultOutputFolder.of(name, rest);
    }

    private int list(AgentUnderTest agent, Suite suite, List<CaseInfo> cases, Path folder) {
        Map<CaseInfo, Integer> frames = suite.frames(cases);
        cases.forEach(info -> out().println(Text.oneLine(
                String.join(" ", info.id(), info.layout(), info.job(), info.length(), frames.get(info) + " frames"),
                200)));
        out().println(Text.count(cases.size(), "case") + ", "
                + Text.count(frames.values().stream().mapToLong(n -> n).sum(), "frame")
                + (options.repeats() == 1 ? "" : ", " + options.repeats() + " times over")
                + cost(agent, suite, cases)
                + "; results would go to " + folder);
        return ExitCode.DONE;
    }

    private String cost(AgentUnderTest agent, Suite suite, List<CaseInfo> cases) {
        if (caseUsd != null) {
            return ", about $" + Text.fixed(caseUsd * cases.size() * options.repeats(), 2);
        }
        if (!(agent instanceof LanguageModelAgent model)) {
            return "";
        }
        CostForecast forecast = CostForecast.of(model, suite, cases);
        return ", roughly " + Text.fixed(forecast.inputTokens() / 1e6 * options.repeats(), 1) + " million input tokens"
                + forecast.usd()
                        .map(usd -> " and $" + Text.fixed(usd.getSum() * options.repeats(), 2))
                        .orElse(" at no known price");
    }
}
