package io.github.stbench.core.agent;

import static java.util.Objects.requireNonNull;

import io.github.stbench.core.BadInputException;
import io.github.stbench.core.OptionValueParser;
import io.github.stbench.core.Text;
import io.github.stbench.core.json.JacksonVersion;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.ServiceLoader;
import java.util.regex.Pattern;

public final class AgentResolver {
    private static final Pattern CLASS_NAME =
            Pattern.compile("\\p{javaJavaIdentifierStart}[\\p{javaJavaIdentifierPart}.]*");
    private static final Pattern LANGUAGE_MODEL = Pattern.compile("(claude|codex|openai):.*");

    private AgentResolver() {}

    /**
     * Asks each provider, and then takes the text for the name of a Java class.
     *
     * @throws BadInputException if it is neither, or the options do not suit it
     */
    public static AgentUnderTest resolve(AgentSpec spec, ClassLoader loader) {
        prepareJvm();
        List<AgentProvider> providers =
                ServiceLoader.load(AgentProvider.class, AgentProvider.class.getClassLoader()).stream()
                        .map(ServiceLoader.Provider::get)
                        .toList();
        AgentUnderTest agent = providers.stream()
                .flatMap(provider -> provider.resolve(spec, loader).stream())
                .findFirst()
                .or(() -> javaClass(spec, loader).map(type -> new InProcessAgent(type).with(spec.params())))
                .orElseThrow(() -> unknown(spec.text(), providers));
        if (spec.wantsSandbox()
                && !agent.sandbox().equals(requireNonNull(spec.sandbox()).word())) {
            throw new BadInputException(spec.text() + " cannot run in a sandbox; only Python and Java agents can");
        }
        if (!spec.mounts().isEmpty() && agent.kind() != AgentUnderTest.Hosting.EXTERNAL) {
            throw new BadInputException(
                    "mounts are for agents in a process of their own, which " + spec.text() + " is not");
        }
        if (!spec.model().equals(ModelOptions.NONE) && !(agent instanceof LanguageModelAgent)) {
            throw new BadInputException(
                    "reasoning, text only, a base URL, a memory, compacting and a limit on frames are for language models, which "
                            + spec.text() + " is not");
        }
        if (!AgentParams.in(agent.parameters()).equals(spec.params())) {
            throw new BadInputException("params are for your own agents, which " + spec.text() + " is not");
        }
        return agent;
    }

    /** Sees to it that this JVM can read a dataset and decode its pictures. */
    public static void prepareJvm() {
        JacksonVersion.requireSupported();
        HeadlessModeSwitch.detect();
    }

    /** The class that the text names, if there is one. It is not initialised yet. */
    public static Optional<Class<?>> javaClass(AgentSpec spec, ClassLoader parent) {
        if (!CLASS_NAME.matcher(spec.text()).matches()) {
            return Optional.empty();
        }
        ClassLoader loader = spec.classPath().isEmpty()
                ? parent
                : new AgentClassLoader(spec.classPath().stream().map(Path::of).toList(), parent);
        try {
            return Optional.of(Class.forName(spec.text(), false, loader));
        } catch (ClassNotFoundException e) {
            return Optional.empty();
        } catch (LinkageError e) {
            throw new BadInputException(spec.text() + " cannot be loaded (" + Text.describe(e)
                    + "); check its class path and Java version");
        }
    }

    private static BadInputException unknown(String text, List<AgentProvider> providers) {
        if (LANGUAGE_MODEL.matcher(text).matches()) {
            return new BadInputException(Text.oneLine(text, 80)
                    + ": language models need io.github.stbench:stbench-llm; add it in test scope");
        }
        return OptionValueParser.unknown(
                "class or system",
                text,
                providers.stream().map(AgentProvider::form).toList());
    }
}
