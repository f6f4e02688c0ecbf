package io.github.stbench.cli;

import io.github.stbench.core.Text;
import io.github.stbench.core.agent.AgentResolver;
import io.github.stbench.core.agent.AgentSpec;
import io.github.stbench.core.agent.AgentUnderTest;
import io.github.stbench.episodes.study.ScoreVersusDrivingStudy;
import io.github.stbench.episodes.study.StudyResults;
import io.github.stbench.episodes.study.UsualAgents;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
        name = "study",
        description = {
            "Tests whether a higher score means better driving: scores agents on the helper's questions, has each guide"
                    + " one controller through the same episodes, and correlates the two.",
            "Repeating a command goes on where it stopped."
        },
        footer = {
            "%nExamples:",
            "  stbench study --seed 1,2,3 --workers 2",
            "  stbench study reader sample com.example.MyAgent@field all_unknown --classpath target/classes"
        })
final class StudyCommand extends Subcommand {
    private static final int MOST_EPISODES = 3000;

    @Parameters(
            paramLabel = "AGENT",
            arity = "0..*",
            description =
                    "A system as for eval, perhaps with @CONDITIONS; reader[:noise=N][:bias=B][:keep=FRAMES][:misses=CHANCE][:delay=FRAMES];"
                            + " or usual, the default, for 77 of graded quality.")
    private List<String> agents = new ArrayList<>();

    @Mixin
    private final SuiteOptions suite = new SuiteOptions();

    @Option(names = "--episodes", paramLabel = "N", description = "For each agent; 40 by default.")
    private int episodes = 40;

    @Option(
            names = "--workers",
            paramLabel = "N",
            description = "How many cases or episodes run at once; 1 by default.")
    private int workers = 1;

    @Mixin
    private final ClassPathOption classPath = new ClassPathOption();

    @Option(names = "--out", paramLabel = "DIR", description = "Where results go; under runs/ by default.")
    private @Nullable Path out;

    @Option(names = "--fresh", description = "Plays every case and episode again, rather than keeping finished ones.")
    private boolean fresh;

    @Override
    public Integer call() throws InterruptedException {
        refuseIf(
                episodes < 2 || episodes > MOST_EPISODES,
                "--episodes takes 2 to " + MOST_EPISODES + ", not " + episodes);
        refuseIf(workers < 1, "--workers takes 1 or more, not " + workers);
        Path folder = out != null ? out : DefaultOutputFolder.of("study", suite.label());
        StudyResults results;
        try (ProgressConsole console = console()) {
            ScoreVersusDrivingStudy study =
                    new ScoreVersusDrivingStudy(suite.suite(), episodes, workers, folder, !fresh, console);
            results = InterruptHandler.unwind(
                    () -> study.run(UsualAgents.expand(agents), this::agent),
                    "repeat the command to go on from what is in " + folder,
                    err());
        } catch (ScoreVersusDrivingStudy.Unfinished e) {
            err().println("stbench study: " + Text.oneLine(String.valueOf(e.getMessage()), 1000));
            return ExitCode.PARTIAL;
        }
        out().println(System.lineSeparator() + results.text());
        results.save(folder);
        out().println("Results: " + folder);
        return ExitCode.DONE;
    }

    private AgentUnderTest agent(String name) {
        return AgentResolver.resolve(AgentSpec.local(name, classPath.entries()), StudyCommand.class.getClassLoader());
    }
}
