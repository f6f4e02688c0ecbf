package io.github.stbench.episodes.study;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.toSet;

import io.github.stbench.core.BadInputException;
import io.github.stbench.core.Sha256;
import io.github.stbench.core.Text;
import io.github.stbench.core.agent.AgentUnderTest;
import io.github.stbench.core.agent.GoldFolders;
import io.github.stbench.core.agent.LanguageModelAgent;
import io.github.stbench.core.dataset.CaseInfo;
import io.github.stbench.core.dataset.CaseSelection;
import io.github.stbench.core.dataset.Dataset;
import io.github.stbench.core.results.OutputFolderKind;
import io.github.stbench.core.results.RunFolder;
import io.github.stbench.core.results.RunResults;
import io.github.stbench.core.run.AgentTimeouts;
import io.github.stbench.core.run.CaseOptions;
import io.github.stbench.core.run.Run;
import io.github.stbench.core.run.RunListener;
import io.github.stbench.core.run.RunPlan;
import io.github.stbench.core.run.SchedulingOptions;
import io.github.stbench.core.run.SpendLimiter;
import io.github.stbench.core.statistics.PlaceScoreStatistics;
import io.github.stbench.core.statistics.ScoreRow;
import io.github.stbench.core.stream.Conditions;
import io.github.stbench.core.stream.StreamWrappers;
import io.github.stbench.core.suite.CacheFolder;
import io.github.stbench.core.suite.ProgressListener;
import io.github.stbench.core.suite.Suite;
import io.github.stbench.episodes.brain.BrainUnderTest;
import io.github.stbench.episodes.drive.DriveBrainProvider;
import io.github.stbench.episodes.drive.GuideName;
import io.github.stbench.episodes.drive.ReaderFlaws;
import io.github.stbench.episodes.run.EpisodeLimits;
import io.github.stbench.episodes.run.EpisodesRunner;
import io.github.stbench.episodes.task.DrivingTrip;
import io.github.stbench.episodes.trial.StoredTrial;
import io.github.stbench.simulator.validity.DepthSource;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.Function;
import java.util.stream.IntStream;

/**
 * Scores some agents on the helper's questions, and has each guide the same controller through the same episodes.
 *
 * @param episodes so many {@linkplain DrivingTrip#numbered trips}
 * @param resume whether finished cases and scored trials in the folder are kept
 */
public record ScoreVersusDrivingStudy(
        Suite suite, int episodes, int workers, Path out, boolean resume, ProgressListener progress) {
    /** An agent broke or did not finish, so there is nothing fair to compare. */
    public static final class Unfinished extends RuntimeException {
        Unfinished(String why) {
            super(why, null, false, false);
        }
    }

    private sealed interface Entrant {
        String name();

        BrainUnderTest driver();
    }

    private record FlawedReader(String name, BrainUnderTest driver, ReaderFlaws flaws) implements Entrant {}

    private record CameraAgent(String name, BrainUnderTest driver, AgentUnderTest agent, Conditions conditions)
            implements Entrant {}

    /** Refuses, before anything runs, an agent that is unknown or would run up a bill. */
    public StudyResults run(List<String> names, Function<String, AgentUnderTest> agents) throws InterruptedException {
        List<CaseInfo> cases =
                new CaseSelection(List.of(), List.of("helper"), List.of(), List.of()).from(suite.cases());
        List<Entrant> entrants =
                names.stream().map(name -> entrant(name, agents)).toList();
        if (entrants.stream().map(Entrant::name).distinct().count()
                < Math.max(StudyResults.FEWEST_AGENTS, entrants.size())) {
            throw new BadInputException(
                    "a study ranks " + StudyResults.FEWEST_AGENTS + " agents or more, each named once");
        }
        OutputFolderKind.STUDY.require(out);
        DepthSource depths = new DepthSource(suite);
        suite.prepare(cases, progress);
        Set<ReaderFlaws> readers =
                names.stream().flatMap(name -> ReaderFlaws.of(name).stream()).collect(toSet());
        Dataset dataset = Dataset.open(readers.isEmpty() ? suite.folder() : depths.prepare(cases, progress));
        Map<ReaderFlaws, List<ScoreRow>> read =
                readers.isEmpty() ? Map.of() : PerfectReaderAnswers.graded(readers, depths, dataset, cases, progress);
        List<DrivingTrip> trips = IntStream.range(0, episodes)
                .parallel()
                .mapToObj(DrivingTrip::numbered)
                .toList();
        List<AgentStudyResult> results = new ArrayList<>();
        for (Entrant one : entrants) {
            List<AgentStudyResult.DrivenTrip> driven = drive(one.driver(), trips);
            List<ScoreRow> rows = one instanceof FlawedReader reader
                    ? requireNonNull(read.get(reader.flaws()))
                    : answer((CameraAgent) one, dataset, cases);
            results.add(AgentStudyResult.of(
                    one.name(),
                    one instanceof FlawedReader,
                    new PlaceScoreStatistics(rows, dataset.weights()),
                    driven));
        }
        return new StudyResults(dataset.provenance(), results);
    }

    private static Entrant entrant(String typed, Function<String, AgentUnderTest> agents) {
        Optional<ReaderFlaws> flaws = ReaderFlaws.of(typed);
        if (flaws.isPresent()) {
            return new FlawedReader(typed, DriveBrainProvider.guidedBy(typed, flaws.get()), flaws.get());
        }
        GuideName name = GuideName.of(typed);
        AgentUnderTest agent = agents.apply(name.agent());
        if (agent instanceof LanguageModelAgent) {
            throw new BadInputException("a study has no spend cap, so it takes no language model; score "
                    + Text.oneLine(agent.name(), 80) + " with eval, and let it drive with episodes");
        }
        return new CameraAgent(
                agent.name() + name.suffix(), DriveBrainProvider.guidedBy(agent, name), agent, name.conditions());
    }

    private List<AgentStudyResult.DrivenTrip> drive(BrainUnderTest driver, List<DrivingTrip> trips)
            throws InterruptedException {
        AtomicInteger done = new AtomicInteger();
        List<StoredTrial> trials = new EpisodesRunner(
                        EpisodeLimits.DEFAULT.withRecord(false),
                        out.resolve("episodes"),
                        resume,
                        new SpendLimiter(Optional.empty()),
                        workers)
                .run(
                        List.of(driver),
                        trips.stream().map(DrivingTrip::task).toList(),
                        trial -> progress.report(driver.name(), done.incrementAndGet(), trips.size(), "episodes"));
        for (StoredTrial trial : trials) {
            if (trial.broke()) {
                throw new Unfinished(trial.folder() + ": " + trial.detail());
            }
        }
        return IntStream.range(0, trips.size())
                .mapToObj(i -> new AgentStudyResult.DrivenTrip(
                        trips.get(i), trials.get(i).verdict().orElseThrow()))
                .toList();
    }

    private List<ScoreRow> answer(CameraAgent entrant, Dataset dataset, List<CaseInfo> cases)
            throws InterruptedException {
        String hash =
                Sha256.hex(entrant.name(), dataset.provenance().fingerprint()).substring(0, 6);
        Path own = out.resolve("questions")
                .resolve(Text.oneLine(entrant.name(), 60).replaceAll("\\W+", "_") + "__" + hash);
        RunPlan plan = new RunPlan(
                entrant.agent(),
                new GoldFolders(dataset.root(), CacheFolder.locate(), own),
                dataset,
                cases,
                new CaseOptions(
                        StreamWrappers.of(
                                Map.of(Conditions.NAME, entrant.conditions().word())),
                        1,
                        AgentTimeouts.PROTOCOL),
                new SchedulingOptions(workers, resume, Optional.empty(), Optional.empty()));
        try (RunFolder folder = RunFolder.open(own);
                Run run = Run.start(plan, folder, RunListener.DEAF)) {
            for (int i = 0; i < cases.size(); i++) {
                run.await(cases.get(i));
                progress.report(entrant.name(), i + 1, cases.size(), "cases");
            }
            RunResults results = run.finish().results();
            if (results.partial()) {
                throw new Unfinished(own + ": " + entrant.name() + " did not finish every case");
            }
            return results.rows();
        }
    }
}
