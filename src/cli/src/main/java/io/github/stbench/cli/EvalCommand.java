package io.github.stbench.cli;

import io.github.stbench.core.BadInputException;
import io.github.stbench.core.Choices;
import io.github.stbench.core.Text;
import io.github.stbench.core.dataset.CaseInfo;
import io.github.stbench.core.identity.StreamSettings;
import io.github.stbench.core.results.OutputFolder;
import io.github.stbench.core.results.RunFolder;
import io.github.stbench.core.results.ShardOf;
import io.github.stbench.core.run.CaseOptions;
import io.github.stbench.core.run.Forecast;
import io.github.stbench.core.run.RunPlan;
import io.github.stbench.core.run.Schedule;
import io.github.stbench.core.run.SpendCap;
import io.github.stbench.core.suite.Shard;
import io.github.stbench.core.suite.Suite;
import io.github.stbench.core.system.LanguageModel;
import io.github.stbench.core.system.SystemUnderTest;
import io.github.stbench.report.ConsoleSummary;
import io.github.stbench.report.ResultsMarkdown;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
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
        customSynopsis = {"stbench eval [OPTIONS] SYSTEM", "       stbench eval compare [--out FILE] RUN RUN..."},
        footer = {
            "%nExamples:",
            "  stbench eval sample --seed 7",
            "  stbench eval my_agent/agent.py:MyAgent --data data --local --select length=short --workers 4",
            "  stbench eval com.example.MyAgent --classpath target/classes --sandbox bubblewrap",
            "  stbench eval \"exec:node agent.js\" --shard 2/8 --out runs/part2",
            "  stbench eval claude:sonnet --select length=short --reasoning medium --max-usd 20",
            "  stbench eval openai:gemma3 --base-url http://localhost:11434/v1",
            "  stbench eval compare runs/floor runs/mine"
        })
final class EvalCommand extends Action {
    @Parameters(
            paramLabel = "SYSTEM",
            arity = "1..*",
            description = SystemOptions.FORMS + " Or compare, followed by 2 to 26 runs.")
    private List<String> words = new ArrayList<>();

    @Mixin
    private final DataOptions data = new DataOptions();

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
            description = "Starts no case that could take the folder's total cost past this.")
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
    private final SystemOptions options = new SystemOptions();

    @Mixin
    private final StreamFlags stream = new StreamFlags();

    @Option(
            names = {"--arms", "--cells-from", "--memory", "--compact-at"},
            hidden = true,
            arity = "0..1")
    private @Nullable String notOffered;

    @Override
    public Integer call() throws InterruptedException {
        if (notOffered != null || words.get(0).equals("distance")) {
            throw new BadInputException(
                    "--arms, --cells-from, --memory, --compact-at and eval distance are not offered yet");
        }
        if (words.get(0).equals("compare")) {
            return Compare.run(words.subList(1, words.size()), out, out());
        }
        if (words.size() > 1) {
            throw new BadInputException(
                    "one SYSTEM is expected, but \"" + Text.oneLine(words.get(1), 80) + "\" follows it"
                            + Choices.hint(words.get(0), List.of("compare")) + "; put a command with spaces in quotes");
        }
        return evaluate(words.get(0));
    }

    private int evaluate(String name) throws InterruptedException {
        SystemUnderTest system = options.system(name);
        CaseOptions each = stream.caseOptions(system, options.repeats(), options.messages());
        refuseIf(workers < 1, "--workers takes 1 or more, not " + workers);
        refuseIf(
                caseUsd != null && !(caseUsd > 0 && Double.isFinite(caseUsd)),
                "--case-usd takes an amount above 0, not " + caseUsd);
        Suite suite = data.suite();
        List<CaseInfo> selected = data.cases(suite);
        Optional<Shard> part = Optional.ofNullable(shard).map(Shard::parse);
        List<CaseInfo> cases = part.map(own -> own.of(selected, suite)).orElse(selected);
        Path folder = out != null ? out : defaultFolder(name, each.settingsFor(system), part);
        if (dryRun) {
            return list(system, suite, cases, folder);
        }
        OutputFolder.RUN.require(folder);
        Optional<SpendCap> cap = spendCap(system, suite, cases);

        Evaluation evaluation = new Evaluation(system, suite, cases, folder, screen(), err());
        RunPlan plan =
                evaluation.plan(each, new Schedule(workers, !fresh, cap, part.map(own -> ShardOf.of(own, selected))));
        try (RunFolder locked = RunFolder.open(folder)) {
            Evaluation.Outcome outcome = evaluation.run(plan, locked);
            out().println();
            out().print(ResultsMarkdown.of(outcome.results()));
            out().println(ConsoleSummary.of(outcome.results(), List.of(), locked.path()));
            outcome.notNew().ifPresent(out()::println);
            return outcome.exitCode();
        }
    }

    private Optional<SpendCap> spendCap(SystemUnderTest system, Suite suite, List<CaseInfo> cases) {
        if (maxUsd == null && caseUsd == null) {
            return Optional.empty();
        }
        if (maxUsd == null) {
            throw new BadInputException("--case-usd needs --max-usd");
        }
        if (system.kind() == SystemUnderTest.Kind.BUILT_IN) {
            throw new BadInputException(system.name() + " costs nothing; leave --max-usd and --case-usd out");
        }
        return Optional.of(
                caseUsd == null
                        ? SpendCap.forecast(maxUsd, system, suite, cases, options.repeats(), "--case-usd")
                        : new SpendCap(maxUsd, caseUsd * options.repeats()));
    }

    private Path defaultFolder(String name, StreamSettings settings, Optional<Shard> part) {
        return DefaultFolder.of(
                name,
                DefaultFolder.channelAndSuffix(settings)
                        + data.suffix()
                        + (options.repeats() == 1 ? "" : "-repeats-" + options.repeats())
                        + part.map(own -> "-shard-" + own.index() + "-of-" + own.count())
                                .orElse(""));
    }

    private int list(SystemUnderTest system, Suite suite, List<CaseInfo> cases, Path folder) {
        Map<CaseInfo, Integer> frames = suite.frames(cases);
        cases.forEach(info -> out().println(Text.oneLine(
                String.join(" ", info.id(), info.layout(), info.job(), info.length(), frames.get(info) + " frames"),
                200)));
        out().println(Text.count(cases.size(), "case") + ", "
                + Text.count(frames.values().stream().mapToLong(n -> n).sum(), "frame")
                + (options.repeats() == 1 ? "" : ", " + options.repeats() + " times over")
                + cost(system, suite, cases)
                + "; results would go to " + folder);
        return Exit.DONE;
    }

    private String cost(SystemUnderTest system, Suite suite, List<CaseInfo> cases) {
        if (caseUsd != null) {
            return ", about $" + Text.fixed(caseUsd * cases.size() * options.repeats(), 2);
        }
        if (!(system instanceof LanguageModel model)) {
            return "";
        }
        Forecast forecast = Forecast.of(model, suite, cases);
        return ", roughly " + Text.fixed(forecast.inputTokens() / 1e6 * options.repeats(), 1) + " million input tokens"
                + forecast.usd()
                        .map(usd -> " and $" + Text.fixed(usd.getSum() * options.repeats(), 2))
                        .orElse(" at no known price");
    }
}
