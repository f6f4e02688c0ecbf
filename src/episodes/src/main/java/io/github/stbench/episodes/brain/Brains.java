package io.github.stbench.episodes.brain;

import io.github.stbench.core.Choices;
import io.github.stbench.core.system.SystemSpec;
import io.github.stbench.core.system.Systems;
import java.util.List;
import java.util.ServiceLoader;
import java.util.stream.Stream;

/** Finds the brain that a user names. */
public final class Brains {
    private static final List<Contestant> BUILT_IN = List.of(
            Contestant.of("oracle", seat -> new Oracle(seat.truth())),
            Contestant.of("noop", seat -> robo -> {}),
            Contestant.of("stop", seat -> robo -> robo.done("I have stopped.")),
            Contestant.of("keywords", seat -> new Keywords()));

    private Brains() {}

    /**
     * Tries the built-in brains, then each provider, and then takes the text for the name of a Java class.
     *
     * @throws BadInputException if it is none of them
     */
    public static Contestant resolve(BrainSpec spec, ClassLoader loader) {
        Systems.prepareJvm();
        List<BrainProvider> providers = ServiceLoader.load(BrainProvider.class, Brains.class.getClassLoader()).stream()
                .map(ServiceLoader.Provider::get)
                .toList();
        SystemSpec asClass = SystemSpec.local(spec.text(), spec.classPath());
        return BUILT_IN.stream()
                .filter(brain -> brain.name().equalsIgnoreCase(spec.text()))
                .findFirst()
                .or(() -> providers.stream()
                        .flatMap(provider -> provider.resolve(spec, loader).stream())
                        .findFirst())
                .or(() -> Systems.javaClass(asClass, loader).map(type -> new JavaBrain(type, spec.classPath())))
                .orElseThrow(() -> Choices.unknown(
                        "class or brain",
                        spec.text(),
                        Stream.concat(
                                        BUILT_IN.stream().map(Contestant::name),
                                        providers.stream().map(BrainProvider::form))
                                .toList()));
    }
}
