package io.github.stbench.episodes.brain;

import io.github.stbench.core.OptionValueParser;
import io.github.stbench.core.agent.AgentResolver;
import io.github.stbench.core.agent.AgentSpec;
import java.util.List;
import java.util.ServiceLoader;
import java.util.stream.Stream;

public final class BrainResolver {
    private static final List<BrainUnderTest> BUILT_IN = List.of(
            BrainUnderTest.of("oracle", context -> new OracleBrain(context.truth())),
            BrainUnderTest.of("noop", context -> robo -> {}),
            BrainUnderTest.of("stop", context -> robo -> robo.done("I have stopped.")),
            BrainUnderTest.of("keywords", context -> new KeywordBrain()));

    private BrainResolver() {}

    /**
     * Tries the built-in brains, then each provider, and then takes the text for the name of a Java class.
     *
     * @throws BadInputException if it is none of them
     */
    public static BrainUnderTest resolve(BrainSpec spec, ClassLoader loader) {
        AgentResolver.prepareJvm();
        List<BrainProvider> providers =
                ServiceLoader.load(BrainProvider.class, BrainResolver.class.getClassLoader()).stream()
                        .map(ServiceLoader.Provider::get)
                        .toList();
        AgentSpec asClass = AgentSpec.local(spec.text(), spec.classPath());
        return BUILT_IN.stream()
                .filter(brain -> brain.name().equalsIgnoreCase(spec.text()))
                .findFirst()
                .or(() -> providers.stream()
                        .flatMap(provider -> provider.resolve(spec, loader).stream())
                        .findFirst())
                .or(() -> AgentResolver.javaClass(asClass, loader)
                        .map(type -> new JavaClassBrainLauncher(type, spec.classPath())))
                .orElseThrow(() -> OptionValueParser.unknown(
                        "class or brain",
                        spec.text(),
                        Stream.concat(
                                        BUILT_IN.stream().map(BrainUnderTest::name),
                                        providers.stream().map(BrainProvider::form))
                                .toList()));
    }
}
