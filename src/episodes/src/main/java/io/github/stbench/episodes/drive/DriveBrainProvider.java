package io.github.stbench.episodes.drive;

import io.github.stbench.core.BadInputException;
import io.github.stbench.core.agent.AgentResolver;
import io.github.stbench.core.agent.AgentSpec;
import io.github.stbench.core.agent.AgentUnderTest;
import io.github.stbench.core.agent.LanguageModelAgent;
import io.github.stbench.core.agent.ModelOptions;
import io.github.stbench.episodes.brain.BrainProvider;
import io.github.stbench.episodes.brain.BrainSpec;
import io.github.stbench.episodes.brain.BrainUnderTest;
import java.util.Optional;

/** {@code drive:SYSTEM}: the controller, guided by the perfect reader or by any agent that can be benchmarked. */
public final class DriveBrainProvider implements BrainProvider {
    private static final String PREFIX = "drive:";

    @Override
    public String form() {
        return PREFIX + "SYSTEM";
    }

    @Override
    public Optional<BrainUnderTest> resolve(BrainSpec spec, ClassLoader loader) {
        AgentSpec whole = AgentSpec.local(spec.text(), spec.classPath());
        return whole.after(PREFIX)
                .map(guide -> ReaderFlaws.of(guide)
                        .map(flaws -> guidedBy(guide, flaws))
                        .orElseGet(() -> {
                            GuideName name = GuideName.of(guide);
                            return guidedBy(resolveAgent(whole.withText(name.agent()), spec.model(), loader), name);
                        }));
    }

    public static BrainUnderTest guidedBy(String reader, ReaderFlaws flaws) {
        return BrainUnderTest.of(
                PREFIX + reader,
                context -> robo ->
                        new NavigationController(robo, new NoisyOracleNavigationGuide(context.truth(), flaws)).run());
    }

    /** Refuses an agent that cannot answer new questions. */
    public static BrainUnderTest guidedBy(AgentUnderTest agent, GuideName name) {
        if (agent.kind() == AgentUnderTest.Hosting.RECORDING) {
            throw new BadInputException("stored answers cannot drive; name the system that gave them");
        }

        return new AgentGuidedBrain(
                PREFIX + agent.name() + name.suffix(),
                agent.inputs().foldedInto(agent.code()),
                agent,
                name.conditions());
    }

    /** The options are for whichever brains and judges are language models, and any other agent would refuse them. */
    private static AgentUnderTest resolveAgent(AgentSpec plain, ModelOptions options, ClassLoader loader) {
        AgentUnderTest agent = AgentResolver.resolve(plain, loader);
        return agent instanceof LanguageModelAgent ? AgentResolver.resolve(plain.withModel(options), loader) : agent;
    }
}
