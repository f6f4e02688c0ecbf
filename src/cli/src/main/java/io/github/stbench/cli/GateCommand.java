package io.github.stbench.cli;

import io.github.stbench.core.BadInputException;
import io.github.stbench.core.Choices;
import io.github.stbench.core.dataset.Selection;
import io.github.stbench.core.gate.Gate;
import io.github.stbench.core.gate.Limit;
import io.github.stbench.core.gate.Measure;
import io.github.stbench.core.gate.Verdict;
import io.github.stbench.core.results.Results;
import io.github.stbench.core.results.StoredRun;
import io.github.stbench.core.scoring.Scope;
import io.github.stbench.report.ConsoleSummary;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
        name = "gate",
        description =
                "Holds a stored run against limits, in each place on its own. Exits with 3 if one is missed or the run is unfinished.",
        footer = {
            "%nExamples:",
            "  stbench gate runs/mine --min-score 0.2 --max-catastrophes 0",
            "  stbench gate runs/mine --place apartment --column memory --min-lead 0.1"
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
            names = "--interval",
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

    @Override
    public Integer call() {
        Gate gate = new Gate(
                new Selection(
                        Stream.ofNullable(place).toList(),
                        Stream.ofNullable(job).toList(),
                        List.of(),
                        List.of()),
                Optional.ofNullable(column)
                        .map(word -> Choices.pick("column", word, List.of(Scope.values()), Scope::word)),
                Optional.ofNullable(family),
                Stream.of(
                                limit(Measure.SCORE, minScore),
                                limit(Measure.LEAD, minLead),
                                limit(Measure.CATASTROPHES, maxCatastrophes),
                                limit(Measure.CATASTROPHE_RATE, maxRate))
                        .flatMap(Optional::stream)
                        .toList(),
                interval);
        StoredRun stored = StoredRun.open(run);
        Results results = stored.results();
        if (results.shard() != null) {
            throw new BadInputException(
                    run + " is only " + results.shard().text() + "; join the shards with stbench merge first");
        }
        Verdict verdict = gate.judge(stored.cases(), results.weights(), !allowErrors);
        out().println(ConsoleSummary.of(results, List.of(verdict), stored.folder()));
        verdict.evidence().forEach(out()::println);
        return verdict.status() == Verdict.Status.PASSED ? Exit.DONE : Exit.GATE_MISSED;
    }

    private static Optional<Limit> limit(Measure measure, @Nullable Number value) {
        return Optional.ofNullable(value).map(set -> new Limit(measure, set.doubleValue()));
    }
}
