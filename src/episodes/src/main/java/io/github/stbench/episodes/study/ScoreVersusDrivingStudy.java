package io.github.stbench.episodes.study;

import io.github.stbench.core.BadInputException;
import io.github.stbench.core.Sha256;
import io.github.stbench.core.Text;
import io.github.stbench.core.agent.AgentUnderTest;
import io.github.stbench.core.agent.GoldFolders;
import io.github.stbench.core.agent.LanguageModelAgent;
import io.github.stbench.core.dataset.CaseInfo;
import io.github.stbench.core.dataset.CaseSelection;
import io.github.stbench.core.dataset.Dataset;
import io.github.stbench.core.dataset.QuestionSetIdentity;
import io.github.stbench.core.results.OutputFolderKind;
import io.github.stbench.core.results.RunFolder;
import io.github.stbench.core.results.RunResults;
import io.github.stbench.core.run.CaseOptions;
import io.github.stbench.core.run.Run;
import io.github.stbench.core.run.RunListener;
import io.github.stbench.core.run.RunPlan;
import io.github.stbench.core.run.SchedulingOptions;
import io.github.stbench.core.statistics.PlaceScoreStatistics;
import io.github.stbench.core.statistics.ScoreRow;
import io.github.stbench.core.suite.CacheFolder;
import io.github.stbench.core.suite.ProgressListener;
import io.github.stbench.core.suite.Suite;
import io.github.stbench.episodes.brain.BrainUnderTest;
import io.github.stbench.episodes.drive.AnswerNoise;
import io.github.stbench.episodes.drive.DriveBrainProvider;
import io.github.stbench.episodes.run.EpisodeLimits;
import io.github.stbench.episodes.run.EpisodesRunner;
import io.github.stbench.episodes.task.DifficultyTier;
import io.github.stbench.episodes.task.EpisodeTask;
import io.github.stbench.episodes.task.ObservationMode;
import io.github.stbench.episodes.task.TaskCategory;
import io.github.stbench.episodes.task.TieredApartmentTaskGenerator;
import io.github.stbench.episodes.trial.StoredTrial;
import io.github.stbench.episodes.trial.TaskVerdict;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.Function;
import java.util.stream.IntStream;

/**
 * Scores some agents on the helper's questions, and has each guide the same controller through the same episodes.
 *
 * @param episodes so many navigate tasks, from seed 1 on, easy, medium and hard in turn
 * @param resume whether finished cases and scored trials in the folder are kept
 */
public record ScoreVersusDrivingStudy(Suite suite, int episodes, Path out, boolean resume, ProgressListener progress) {
    /** From perfect to useless, so that there is a ranking to compare. */
    public static final List<String> USUAL_AGENTS = List.of(
            "reader",
            "reader:noise=0.1",
            "reader:noise=0.2",
            "reader:noise=0.4",
            "reader:noise=0.8",
            "reader:bias=0.25",
            "reader:bias=1",
            "sample",
            "all_unknown");

    private static final List<DifficultyTier> TIERS =
            List.of(DifficultyTier.EASY, DifficultyTier.MEDIUM, DifficultyTier.HARD);
    private static final int FEWEST_AGENTS = 3;

    /** An agent broke or did not finish, so there is nothing fair to compare. */
    public static final class Unfinished extends RuntimeException {
        Unfinished(String why) {
            super(why, null, false, false);
        }
    }

    /** Puts the benchmark's questions to one agent. */
    private interface Questioning {
        List<ScoreRow> ask(Dataset dataset) throws InterruptedException;
    }

    private record StudiedAgent(String name, BrainUnderTest driver, Questioning questioning) {}

    /** Refuses, before anything runs, an agent that is unknown or would run up a bill. */
    public StudyResults run(List<String> names, Function<String, AgentUnderTest> agents) throws InterruptedException {
        List<CaseInfo> cases =
                new CaseSelection(List.of(), List.of("helper"), List.of(), List.of()).from(suite.cases());
        PerfectReaderAnswers reader = new PerfectReaderAnswers(suite, cases, progress);
        List<StudiedAgent> studied = names.stream()
                .map(name -> AnswerNoise.ofReader(name)
                        .map(noise -> new StudiedAgent(
                                name,
                                DriveBrainProvider.guidedBy(name, noise),
                                dataset -> reader.graded(dataset, noise)))
                        .orElseGet(() -> studiedAgent(agents.apply(name), cases)))
                .toList();
        if (studied.stream().map(StudiedAgent::name).distinct().count() < Math.max(FEWEST_AGENTS, studied.size())) {
            throw new BadInputException("a study ranks " + FEWEST_AGENTS + " agents or more, each named once");
        }
        OutputFolderKind.STUDY.require(out);
        Dataset dataset = Dataset.open(suite.prepare(cases, progress));
        List<EpisodeTask> tasks = IntStream.range(0, episodes)
                .mapToObj(ScoreVersusDrivingStudy::task)
                .toList();
        List<AgentStudyResult> results = new ArrayList<>();
        for (StudiedAgent one : studied) {
            List<TaskVerdict> driven = drive(one.driver(), tasks);
            PlaceScoreStatistics answered =
                    new PlaceScoreStatistics(one.questioning().ask(dataset), dataset.weights());
            results.add(AgentStudyResult.of(one.name(), answered, driven));
        }
        return new StudyResults(dataset.provenance(), results);
    }

    private StudiedAgent studiedAgent(AgentUnderTest agent, List<CaseInfo> cases) {
        if (agent instanceof LanguageModelAgent) {
            throw new BadInputException("a study has no spend cap, so it takes no language model; score "
                    + Text.oneLine(agent.name(), 80) + " with eval, and let it drive with episodes");
        }
        return new StudiedAgent(
                agent.name(), DriveBrainProvider.guidedBy(agent), dataset -> answer(agent, dataset, cases));
    }

    private static EpisodeTask task(int index) {
        EpisodeTask task =
                TieredApartmentTaskGenerator.task(TaskCategory.NAVIGATE, TIERS.get(index % TIERS.size()), index + 1);
        return task.withRules(task.rules().withMode(ObservationMode.VISION));
    }

    private List<TaskVerdict> drive(BrainUnderTest driver, List<EpisodeTask> tasks) throws InterruptedException {
        AtomicInteger done = new AtomicInteger();
        List<StoredTrial> trials = new EpisodesRunner(
                        EpisodeLimits.DEFAULT.withRecord(false), out.resolve("episodes"), resume)
                .run(
                        List.of(driver),
                        tasks,
                        trial -> progress.report(driver.name(), done.incrementAndGet(), tasks.size(), "episodes"));
        for (StoredTrial trial : trials) {
            if (trial.broke()) {
                throw new Unfinished(trial.folder() + ": " + trial.detail());
            }
        }
        return trials.stream().flatMap(trial -> trial.verdict().stream()).toList();
    }

    private List<ScoreRow> answer(AgentUnderTest agent, Dataset dataset, List<CaseInfo> cases)
            throws InterruptedException {
        QuestionSetIdentity data = dataset.provenance();
        // Stored studies have their folders under the hash of this text.
        String questions = "Provenance[suite=" + data.suite() + ", seed=" + data.seed() + ", fingerprint="
                + data.fingerprint() + "]";
        String hash = Sha256.hex(agent.name(), questions).substring(0, 6);
        Path own =
                out.resolve("questions").resolve(Text.oneLine(agent.name(), 60).replaceAll("\\W+", "_") + "__" + hash);
        RunPlan plan = new RunPlan(
                agent,
                new GoldFolders(dataset.root(), CacheFolder.locate(), own),
                dataset,
                cases,
                CaseOptions.DEFAULT,
                SchedulingOptions.inTurn(resume));
        try (RunFolder folder = RunFolder.open(own);
                Run run = Run.start(plan, folder, RunListener.DEAF)) {
            for (int i = 0; i < cases.size(); i++) {
                run.await(cases.get(i));
                progress.report(agent.name(), i + 1, cases.size(), "cases");
            }
            RunResults results = run.finish().results();
            if (results.partial()) {
                throw new Unfinished(own + ": " + agent.name() + " did not finish every case");
            }
            return results.rows();
        }
    }
}
