package io.github.stbench.episodes.study;

import io.github.stbench.core.BadInputException;
import io.github.stbench.core.Sha256;
import io.github.stbench.core.Text;
import io.github.stbench.core.dataset.CaseInfo;
import io.github.stbench.core.dataset.Dataset;
import io.github.stbench.core.dataset.Selection;
import io.github.stbench.core.results.OutputFolder;
import io.github.stbench.core.results.Results;
import io.github.stbench.core.results.RunFolder;
import io.github.stbench.core.run.CaseOptions;
import io.github.stbench.core.run.Run;
import io.github.stbench.core.run.RunListener;
import io.github.stbench.core.run.RunPlan;
import io.github.stbench.core.run.Schedule;
import io.github.stbench.core.statistics.Row;
import io.github.stbench.core.statistics.Sample;
import io.github.stbench.core.suite.CacheFolder;
import io.github.stbench.core.suite.Progress;
import io.github.stbench.core.suite.Suite;
import io.github.stbench.core.system.LanguageModel;
import io.github.stbench.core.system.Surroundings;
import io.github.stbench.core.system.SystemUnderTest;
import io.github.stbench.episodes.brain.Contestant;
import io.github.stbench.episodes.drive.DriveBrains;
import io.github.stbench.episodes.drive.Flaw;
import io.github.stbench.episodes.run.Contest;
import io.github.stbench.episodes.run.Settings;
import io.github.stbench.episodes.task.Category;
import io.github.stbench.episodes.task.EpisodeTask;
import io.github.stbench.episodes.task.Matrix;
import io.github.stbench.episodes.task.Mode;
import io.github.stbench.episodes.task.Tier;
import io.github.stbench.episodes.trial.Trial;
import io.github.stbench.episodes.trial.Verdict;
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
public record Study(Suite suite, int episodes, Path out, boolean resume, Progress progress) {
    /** Of graded quality. */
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

    private static final List<Tier> TIERS = List.of(Tier.EASY, Tier.MEDIUM, Tier.HARD);
    private static final int FEWEST_AGENTS = 3;

    /** An agent broke or did not finish, so there is nothing fair to compare. */
    public static final class Unfinished extends RuntimeException {
        Unfinished(String why) {
            super(why, null, false, false);
        }
    }

    /** Puts the benchmark's questions to one agent. */
    private interface Examination {
        List<Row> take(Dataset dataset) throws InterruptedException;
    }

    private record Entrant(String name, Contestant driver, Examination examination) {}

    /** Refuses, before anything runs, an agent that is unknown or would run up a bill. */
    public Findings run(List<String> agents, Function<String, SystemUnderTest> systems) throws InterruptedException {
        List<CaseInfo> cases = new Selection(List.of(), List.of("helper"), List.of(), List.of()).from(suite.cases());
        ReaderAnswers reader = new ReaderAnswers(suite, cases, progress);
        List<Entrant> entrants = agents.stream()
                .map(name -> Flaw.ofReader(name)
                        .map(flaw -> new Entrant(
                                name, DriveBrains.guidedBy(name, flaw), dataset -> reader.graded(dataset, flaw)))
                        .orElseGet(() -> entrant(systems.apply(name), cases)))
                .toList();
        if (entrants.stream().map(Entrant::name).distinct().count() < Math.max(FEWEST_AGENTS, entrants.size())) {
            throw new BadInputException("a study ranks " + FEWEST_AGENTS + " agents or more, each named once");
        }
        OutputFolder.STUDY.require(out);
        Dataset dataset = Dataset.open(suite.prepare(cases, progress));
        List<EpisodeTask> tasks =
                IntStream.range(0, episodes).mapToObj(Study::task).toList();
        List<Standing> standings = new ArrayList<>();
        for (Entrant entrant : entrants) {
            List<Verdict> driven = drive(entrant.driver(), tasks);
            Sample answered = new Sample(entrant.examination().take(dataset), dataset.weights());
            standings.add(Standing.of(entrant.name(), answered, driven));
        }
        return new Findings(dataset.provenance(), standings);
    }

    private Entrant entrant(SystemUnderTest system, List<CaseInfo> cases) {
        if (system instanceof LanguageModel) {
            throw new BadInputException("a study has no spend cap, so it takes no language model; score "
                    + Text.oneLine(system.name(), 80) + " with eval, and let it drive with episodes");
        }
        return new Entrant(system.name(), DriveBrains.guidedBy(system), dataset -> answer(system, dataset, cases));
    }

    private static EpisodeTask task(int index) {
        EpisodeTask task = Matrix.task(Category.NAVIGATE, TIERS.get(index % TIERS.size()), index + 1);
        return task.withRules(task.rules().withMode(Mode.VISION));
    }

    private List<Verdict> drive(Contestant driver, List<EpisodeTask> tasks) throws InterruptedException {
        AtomicInteger done = new AtomicInteger();
        List<Trial> trials = new Contest(Settings.DEFAULT.withRecord(false), out.resolve("episodes"), resume)
                .run(
                        List.of(driver),
                        tasks,
                        trial -> progress.report(driver.name(), done.incrementAndGet(), tasks.size(), "episodes"));
        for (Trial trial : trials) {
            if (trial.broke()) {
                throw new Unfinished(trial.folder() + ": " + trial.detail());
            }
        }
        return trials.stream().flatMap(trial -> trial.verdict().stream()).toList();
    }

    private List<Row> answer(SystemUnderTest system, Dataset dataset, List<CaseInfo> cases)
            throws InterruptedException {
        String hash = Sha256.hex(system.name(), dataset.provenance()).substring(0, 6);
        Path own =
                out.resolve("questions").resolve(Text.oneLine(system.name(), 60).replaceAll("\\W+", "_") + "__" + hash);
        RunPlan plan = new RunPlan(
                system,
                new Surroundings(dataset.root(), CacheFolder.locate(), own),
                dataset,
                cases,
                CaseOptions.DEFAULT,
                Schedule.inTurn(resume));
        try (RunFolder folder = RunFolder.open(own);
                Run run = Run.start(plan, folder, RunListener.DEAF)) {
            for (int i = 0; i < cases.size(); i++) {
                run.await(cases.get(i));
                progress.report(system.name(), i + 1, cases.size(), "cases");
            }
            Results results = run.finish().results();
            if (results.partial()) {
                throw new Unfinished(own + ": " + system.name() + " did not finish every case");
            }
            return results.rows();
        }
    }
}
