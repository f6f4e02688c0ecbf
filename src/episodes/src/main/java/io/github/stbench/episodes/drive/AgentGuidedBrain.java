package io.github.stbench.episodes.drive;

import io.github.stbench.bridges.process.TempFolder;
import io.github.stbench.core.RedactedOutput;
import io.github.stbench.core.agent.AgentSession;
import io.github.stbench.core.agent.AgentUnderTest;
import io.github.stbench.core.agent.GoldFolders;
import io.github.stbench.core.agent.LanguageModelAgent;
import io.github.stbench.core.run.CallWatchdog;
import io.github.stbench.core.stream.Conditions;
import io.github.stbench.core.suite.CacheFolder;
import io.github.stbench.episodes.RoboException;
import io.github.stbench.episodes.brain.BrainContext;
import io.github.stbench.episodes.brain.BrainUnderTest;
import io.github.stbench.episodes.brain.UnscorableException;
import io.github.stbench.episodes.trial.TrialFolder;
import io.github.stbench.llm.journal.ModelFailureException;
import java.nio.file.Path;
import java.util.Optional;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.atomic.AtomicReference;
import org.jspecify.annotations.Nullable;

/** The controller, guided by an agent that is launched anew for each episode. */
record AgentGuidedBrain(String name, String code, AgentUnderTest agent, Conditions conditions)
        implements BrainUnderTest {

    @Override
    public boolean callsModel() {
        return agent instanceof LanguageModelAgent;
    }

    @Override
    public void preflight() {
        Path cache = CacheFolder.locate();
        agent.preflight(new GoldFolders(cache, cache, cache));
    }

    /** Uses its own thread, since an agent in another process is stopped by an abort and not by an interrupt. */
    @Override
    public int play(BrainContext context) throws Exception {
        TempFolder scratch = TempFolder.create();
        AtomicReference<@Nullable AgentSession> opened = new AtomicReference<>();
        try {
            return CallWatchdog.supervise(
                    "stbench-guide",
                    watchdog -> launch(context, scratch.path(), opened),
                    cause -> Optional.ofNullable(opened.get()).ifPresent(session -> session.abort(cause)));
        } catch (ExecutionException e) {
            if (e.getCause() instanceof ModelFailureException unreachable) {
                throw new UnscorableException(unreachable.detail(), unreachable);
            }
            throw e.getCause() instanceof Exception cause ? cause : e;
        } finally {
            scratch.delete();
        }
    }

    private int launch(BrainContext context, Path folder, AtomicReference<@Nullable AgentSession> opened)
            throws Exception {
        EpisodeAsCase asCase = new EpisodeAsCase(folder, context.truth().task(), conditions);
        AgentUnderTest.Launched launched = agent.launch(new GoldFolders(folder, folder, folder));
        try {
            AgentSession session = launched.open(asCase.empty());
            opened.set(session);
            try {
                drive(context, new AgentAsNavigationGuide(context, asCase, agent, session));
            } finally {
                session.close();
                RedactedOutput.write(context.agentFolder().resolve(TrialFolder.STDERR), session.printed());
            }
        } finally {
            launched.close();
        }
        return 0;
    }

    private static void drive(BrainContext context, AgentAsNavigationGuide guide) throws Exception {
        try {
            new NavigationController(context.robo(), guide).run();
        } catch (RoboException ended) {
            guide.finish();
            throw ended;
        }
        guide.finish();
    }
}
