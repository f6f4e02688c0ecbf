package io.github.stbench.cli;

import static java.util.Objects.requireNonNullElse;

import io.github.stbench.core.BadInputException;
import io.github.stbench.core.Choices;
import io.github.stbench.core.Text;
import io.github.stbench.core.baseline.BaselineFile;
import io.github.stbench.core.baseline.BaselineGate;
import io.github.stbench.core.baseline.Tolerance;
import io.github.stbench.core.dataset.Selection;
import io.github.stbench.core.gate.Gate;
import io.github.stbench.core.gate.Limit;
import io.github.stbench.core.gate.Measure;
import io.github.stbench.core.gate.ScoredRun;
import io.github.stbench.core.gate.Verdict;
import io.github.stbench.core.results.Results;
import io.github.stbench.core.results.StoredRun;
import io.github.stbench.core.results.ViewPage;
import io.github.stbench.core.scoring.Scope;
import io.github.stbench.report.ConsoleSummary;
import io.github.stbench.report.StepSummary;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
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
final class GateCommand extends Action {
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

    @Option(names = "--place", paramLabel = "NAME", description = "Narrows the gate to a place.")
    private @Nullable String place;

    @Option(names = "--job", paramLabel = "NAME", description = "Narrows the gate to a job.")
    private @Nullable String job;

    @Option(names = "--column", paramLabel = "now|memory", description = "Narrows the gate to a column.")
    private @Nullable String column;

    @Option(names = "--family", paramLabel = "NAME", description = "Narrows the gate to a family of questions.")
    private @Nullable String family;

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
            description = "How far a place's score may fall below the baseline's; 0.05 by default.")
    private @Nullable Double maxDrop;

    @Option(names = "--allow-new-catastrophes", description = "Lets a catastrophe that the baseline lacks pass.")
    private boolean allowNewCatastrophes;

    @Override
    public Integer call() {
        Optional<BaselineGate> regression = baselineGate();
        Optional<Gate> gate = regression.isPresent() && limits().isEmpty() ? Optional.empty() : Optional.of(gate());
        StoredRun stored = StoredRun.open(run);
        Results results = stored.results();
        if (results.shard() != null) {
            throw new BadInputException(
                    run + " is only " + results.shard().text() + "; join the shards with stbench merge first");
        }
        ScoredRun scored = new ScoredRun(stored.cases(), results.weights(), stored.folder());
        List<Verdict> verdicts = new ArrayList<>();
        gate.ifPresent(limits -> verdicts.add(limits.judge(scored, !allowErrors)));
        regression.ifPresent(against -> verdicts.add(
                update
                        ? against.record(scored, results.identity())
                        : against.judge(scored, results.identity(), !allowErrors)));
        print(results, verdicts, scored);
        StepSummary.add(results, verdicts);
        return verdicts.stream().anyMatch(verdict -> verdict.status() == Verdict.Status.FAILED)
                ? Exit.GATE_MISSED
                : Exit.DONE;
    }

    private void print(Results results, List<Verdict> verdicts, ScoredRun scored) {
        out().println(ConsoleSummary.of(results, verdicts, scored.folder()));

        List<String> evidence = verdicts.stream()
                .flatMap(verdict -> verdict.evidence().stream())
                .toList();
        evidence.forEach(out()::println);
        Path page = ViewPage.in(scored.folder()).file();
        if (!Files.exists(page)
                && evidence.stream().anyMatch(line -> line.contains(page.toUri().toString()))) {
            out().println("The links need the run's page: stbench view " + Text.quoted(run));
        }
    }

    private Optional<BaselineGate> baselineGate() {
        if (baseline == null) {
            if (update || maxDrop != null || allowNewCatastrophes) {
                throw new BadInputException("--update, --max-drop and --allow-new-catastrophes need --baseline FILE");
            }
            return Optional.empty();
        }
        if (limits().isEmpty()
                && (interval || Stream.of(place, job, column, family).anyMatch(Objects::nonNull))) {
            throw new BadInputException(
                    "a baseline covers the whole run; --place, --job, --column, --family and --on-interval"
                            + " need a limit such as --min-score");
        }
        String command = "stbench gate " + Text.quoted(run) + " --baseline " + Text.quoted(baseline) + " --update";
        return Optional.of(new BaselineGate(
                new BaselineFile(baseline),
                new Tolerance(requireNonNullElse(maxDrop, Tolerance.DEFAULT_DROP), !allowNewCatastrophes),
                command));
    }

    private Gate gate() {
        return new Gate(
                new Selection(
                        Stream.ofNullable(place).toList(),
                        Stream.ofNullable(job).toList(),
                        List.of(),
                        List.of()),
                Optional.ofNullable(column).map(word -> Choices.pick("column", word, Scope.class)),
                Optional.ofNullable(family),
                limits(),
                interval);
    }

    private List<Limit> limits() {
        return Stream.of(
                        limit(Measure.SCORE, minScore),
                        limit(Measure.LEAD, minLead),
                        limit(Measure.CATASTROPHES, maxCatastrophes),
                        limit(Measure.CATASTROPHE_RATE, maxRate))
                .flatMap(Optional::stream)
                .toList();
    }

    private static Optional<Limit> limit(Measure measure, @Nullable Number value) {
        return Optional.ofNullable(value).map(set -> new Limit(measure, set.doubleValue()));
    }
}
