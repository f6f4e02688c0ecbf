package io.github.stbench.junit.config;

import io.github.stbench.Agent;
import io.github.stbench.AgentFactory;
import io.github.stbench.core.BadInputException;
import io.github.stbench.core.OptionValueParser;
import io.github.stbench.core.UserPath;
import io.github.stbench.core.agent.AgentParams;
import io.github.stbench.core.agent.AgentResolver;
import io.github.stbench.core.agent.AgentSpec;
import io.github.stbench.core.agent.AgentUnderTest;
import io.github.stbench.core.agent.ModelOptions;
import io.github.stbench.core.agent.SandboxKind;
import io.github.stbench.core.testengine.LifecycleInvoker;
import io.github.stbench.core.testengine.SettingKey;
import io.github.stbench.core.testengine.TestClass;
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

/** The agent that a class names or supplies, unless {@code stbench.system} names another. */
record AgentChoice(AgentSpec spec, AgentUnderTest agent) {

    static AgentChoice resolve(BenchmarkDeclaration declared, TestSettings settings, AgentParams params) {
        SandboxKind sandbox = OptionValueParser.pick(
                "sandbox", settings.text(SettingKey.SANDBOX).orElse("none"), SandboxKind.class);
        Optional<AgentUnderTest> supplied = declared.supplied()
                .filter(agent -> settings.text(SettingKey.SYSTEM).isEmpty())
                .map(agent -> agent.with(params));
        AgentSpec spec = new AgentSpec(
                settings.text(SettingKey.SYSTEM)
                        .or(() -> supplied.map(AgentUnderTest::name))
                        .orElseGet(() -> named(declared)),
                sandbox,
                settings.text(SettingKey.PYTHON).map(UserPath::expand).orElse(null),
                settings.text(SettingKey.IMAGE).orElse(null),
                sandbox == SandboxKind.NONE ? List.of() : classPath(),
                AgentSpec.parseMounts(settings.list(SettingKey.MOUNT)),
                new ModelOptions(
                        settings.text(SettingKey.REASONING).orElse(null),
                        settings.flag(SettingKey.TEXT_ONLY, false),
                        settings.text(SettingKey.BASE_URL).orElse(null),
                        settings.count(SettingKey.MAX_FRAMES).orElse(null),
                        settings.text(SettingKey.MEMORY).orElse(null),
                        settings.count(SettingKey.COMPACT_AT).orElse(null)),
                params);
        if (supplied.isPresent() && (spec.wantsSandbox() || declared.measuresLatency())) {
            throw new BadInputException("a supplier cannot leave this JVM, as a sandbox and @Latency require;"
                    + " for those, build the agent in an AgentFactory and name that in @SpatiotemporalBench");
        }
        AgentUnderTest agent = supplied.orElseGet(
                () -> AgentResolver.resolve(spec, declared.testClass().getClassLoader()));
        boolean leavesJvm = agent.kind() == AgentUnderTest.Hosting.IN_PROCESS
                ? declared.measuresLatency()
                : spec.wantsSandbox() && namesAClass(spec, declared);
        if (leavesJvm && hasBeforeAll(declared)) {
            throw new BadInputException(
                    "what @BeforeAll sets up for " + declared.testClass().getName()
                            + " does not reach the other JVM that a sandbox and @Latency run the agent in;"
                            + " move it to the constructor of an AgentFactory");
        }
        return new AgentChoice(spec, agent);
    }

    private static boolean namesAClass(AgentSpec spec, BenchmarkDeclaration declared) {
        return ReflectionSupport.tryToLoadClass(
                        spec.text(), declared.testClass().getClassLoader())
                .toOptional()
                .isPresent();
    }

    private static boolean hasBeforeAll(BenchmarkDeclaration declared) {
        return new TestClass(declared.testClass())
                .scopes().stream()
                        .anyMatch(scope ->
                                !LifecycleInvoker.BEFORE_ALL.methodsOf(scope).isEmpty());
    }

    /** In a sandbox a Java agent has only the class path that it is given. */
    private static List<String> classPath() {
        return Arrays.stream(System.getProperty("java.class.path", "").split(File.pathSeparator, -1))
                .filter(entry -> !entry.isEmpty() && Files.exists(Path.of(entry)))
                .toList();
    }

    private static String named(BenchmarkDeclaration declared) {
        SpatiotemporalBench bench = declared.bench().orElseThrow();
        List<String> named = Stream.concat(
                        Stream.of(bench.agent(), bench.factory())
                                .filter(type -> type != Agent.class && type != AgentFactory.class)
                                .map(Class::getName),
                        BenchmarkDeclaration.ifSet(bench.system()).stream())
                .toList();
        if (named.size() != 1) {
            throw new BadInputException(
                    "@SpatiotemporalBench on " + declared.testClass().getName()
                            + " needs exactly one of agent = MyAgent.class, factory and system");
        }
        return named.get(0);
    }
}
