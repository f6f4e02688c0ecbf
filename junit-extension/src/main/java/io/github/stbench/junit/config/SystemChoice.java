package io.github.stbench.junit.config;

import io.github.stbench.Agent;
import io.github.stbench.AgentFactory;
import io.github.stbench.core.BadInputException;
import io.github.stbench.core.Choices;
import io.github.stbench.core.UserPath;
import io.github.stbench.core.system.ModelOptions;
import io.github.stbench.core.system.Sandbox;
import io.github.stbench.core.system.SystemSpec;
import io.github.stbench.core.system.SystemUnderTest;
import io.github.stbench.core.system.Systems;
import io.github.stbench.core.testclass.ClassLifecycle;
import io.github.stbench.core.testclass.TestClass;
import io.github.stbench.core.testengine.Key;
import io.github.stbench.core.testengine.TestSettings;
import io.github.stbench.junit.SpatiotemporalBench;
import java.io.File;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.junit.platform.commons.support.ReflectionSupport;

/** The system that a class names or supplies, unless {@code stbench.system} names another. */
record SystemChoice(SystemSpec spec, SystemUnderTest system) {

    static SystemChoice resolve(Declaration declared, TestSettings settings) {
        Sandbox sandbox = Choices.pick(
                "sandbox",
                settings.text(Key.SANDBOX).orElse(Sandbox.NONE.word()),
                List.of(Sandbox.values()),
                Sandbox::word);
        Optional<SystemUnderTest> supplied =
                declared.supplied().filter(system -> settings.text(Key.SYSTEM).isEmpty());
        SystemSpec spec = new SystemSpec(
                settings.text(Key.SYSTEM)
                        .or(() -> supplied.map(SystemUnderTest::name))
                        .orElseGet(() -> named(declared)),
                sandbox,
                settings.text(Key.PYTHON).map(UserPath::expand).orElse(null),
                settings.text(Key.IMAGE).orElse(null),
                sandbox == Sandbox.NONE ? List.of() : classPath(),
                SystemSpec.parseMounts(settings.list(Key.MOUNT)),
                new ModelOptions(
                        settings.text(Key.REASONING).orElse(null),
                        settings.flag(Key.TEXT_ONLY, false),
                        settings.text(Key.BASE_URL).orElse(null),
                        settings.count(Key.MAX_FRAMES).orElse(null)));
        if (supplied.isPresent() && (spec.wantsSandbox() || declared.latency().isPresent())) {
            throw new BadInputException("a supplier cannot leave this JVM, as a sandbox and @Latency require;"
                    + " for those, build the agent in an AgentFactory and name that in @SpatiotemporalBench");
        }
        SystemUnderTest system = supplied.orElseGet(
                () -> Systems.resolve(spec, declared.testClass().getClassLoader()));
        boolean leavesJvm = system.kind() == SystemUnderTest.Kind.IN_PROCESS
                ? declared.latency().isPresent()
                : spec.wantsSandbox() && namesAClass(spec, declared);
        if (leavesJvm && hasBeforeAll(declared)) {
            throw new BadInputException(
                    "what @BeforeAll sets up for " + declared.testClass().getName()
                            + " does not reach the other JVM that a sandbox and @Latency run the agent in;"
                            + " move it to the constructor of an AgentFactory");
        }
        return new SystemChoice(spec, system);
    }

    private static boolean namesAClass(SystemSpec spec, Declaration declared) {
        return ReflectionSupport.tryToLoadClass(
                        spec.text(), declared.testClass().getClassLoader())
                .toOptional()
                .isPresent();
    }

    private static boolean hasBeforeAll(Declaration declared) {
        return new TestClass(declared.testClass())
                .scopes().stream()
                        .anyMatch(scope ->
                                !ClassLifecycle.BEFORE_ALL.methodsOf(scope).isEmpty());
    }

    /** In a sandbox a Java agent has only the class path that it is given. */
    private static List<String> classPath() {
        return Arrays.stream(System.getProperty("java.class.path", "").split(File.pathSeparator, -1))
                .filter(entry -> !entry.isEmpty() && Files.exists(Path.of(entry)))
                .toList();
    }

    private static String named(Declaration declared) {
        SpatiotemporalBench bench = declared.bench().orElseThrow();
        List<String> named = Stream.concat(
                        Stream.of(bench.agent(), bench.factory())
                                .filter(type -> type != Agent.class && type != AgentFactory.class)
                                .map(Class::getName),
                        Declaration.ifSet(bench.system()).stream())
                .toList();
        if (named.size() != 1) {
            throw new BadInputException(
                    "@SpatiotemporalBench on " + declared.testClass().getName()
                            + " needs exactly one of agent = MyAgent.class, factory and system");
        }
        return named.get(0);
    }
}
