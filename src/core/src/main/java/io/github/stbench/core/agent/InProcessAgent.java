package io.github.stbench.core.agent;

import io.github.stbench.Agent;
import io.github.stbench.AgentFactory;
import io.github.stbench.Params;
import io.github.stbench.core.BadInputException;
import io.github.stbench.core.Disk;
import io.github.stbench.core.dataset.Case;
import java.lang.reflect.Constructor;
import java.lang.reflect.Field;
import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Modifier;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;

/**
 * An {@link Agent} or {@link AgentFactory} class, run in this JVM.
 *
 * @param decodeAhead whether staging decodes each picture, which keeps decoding out of the agent's time
 */
public record InProcessAgent(String name, Class<?> type, boolean decodeAhead, AgentParams params)
        implements AgentUnderTest {

    public InProcessAgent {
        if (!Agent.class.isAssignableFrom(type) && !AgentFactory.class.isAssignableFrom(type)) {
            throw new BadInputException(
                    type.getName() + " implements neither " + Agent.class.getName() + " nor AgentFactory");
        }
        if (!AgentFactory.class.isAssignableFrom(type)) {
            SingletonGuard.requireConstructible(
                    type, "make it an ordinary class, and keep what all cases may share in an AgentFactory");
        } else if (SingletonGuard.singletonOf(type).isEmpty()) {
            SingletonGuard.requireConstructible(type, "give it one that is not private, or a public static INSTANCE");
        }
    }

    public InProcessAgent(Class<?> type) {
        this(type.getName(), type, false, AgentParams.NONE);
    }

    public InProcessAgent with(AgentParams given) {
        if (!given.equals(AgentParams.NONE) && constructorOfParams().isEmpty()) {
            throw new BadInputException("params are set, but " + name
                    + " has no constructor that takes Params; add one, or leave them out");
        }
        return new InProcessAgent(name, type, decodeAhead, given);
    }

    @Override
    public Map<String, String> parameters() {
        return params.asParameters();
    }

    @Override
    public Hosting kind() {
        return Hosting.IN_PROCESS;
    }

    @Override
    public String sandbox() {
        return SandboxKind.NONE.word();
    }

    @Override
    public String code() {
        return CodeHash.of(classPath(), file -> true);
    }

    @Override
    public AgentDependencyCollector inputs() {
        List<Path> others = isIsolated() ? List.of() : BuildClassPath.besides(classPath());
        List<Path> code = Stream.concat(classPath().stream(), others.stream().filter(Files::isDirectory))
                .toList();
        AgentDependencyCollector inputs = AgentDependencyCollector.ofCode(code)
                .properties(AgentPropertyFilter.properties(code))
                .environment()
                .filesNamedInCode(Path.of(""))
                .background("java", Runtime.version() + " " + AgentPropertyFilter.allProperties());
        return others.isEmpty() ? inputs : inputs.value("the class path", BuildClassPath.hash(others));
    }

    /** Whether it has a class path of its own, apart from the JVM's. */
    public boolean isIsolated() {
        return type.getClassLoader() instanceof AgentClassLoader;
    }

    /** Where the class came from, and what else the user put on its own loader's path. */
    public List<Path> classPath() {
        Stream<Path> added =
                type.getClassLoader() instanceof AgentClassLoader loader ? loader.entries().stream() : Stream.empty();
        return Stream.concat(CodeHash.sourceOf(type).stream(), added)
                .map(Disk::real)
                .distinct()
                .toList();
    }

    @Override
    public Launched launch(GoldFolders goldFolders) throws Exception {
        AgentFactory factory = factory();
        return new Launched() {
            @Override
            public AgentSession open(Case played) throws Exception {
                return sessionOf(factory);
            }

            @Override
            public void close() {
                factory.close();
            }
        };
    }

    /** Builds the factory, or makes one of the agent's constructor. */
    public AgentFactory factory() throws Exception {
        useAgentsLoader();
        Optional<Field> singleton = SingletonGuard.singletonOf(type);
        if (AgentFactory.class.isAssignableFrom(type) && singleton.isPresent() && params.equals(AgentParams.NONE)) {
            singleton.get().setAccessible(true);
            return (AgentFactory) singleton.get().get(null);
        }
        Constructor<?> constructor = constructor();
        ReadTrackingParams given = new ReadTrackingParams(params);
        Object[] arguments = constructor.getParameterCount() == 0 ? new Object[0] : new Object[] {given};
        AgentFactory factory = AgentFactory.class.isAssignableFrom(type)
                ? (AgentFactory) construct(constructor, arguments)
                : () -> (Agent) construct(constructor, arguments);
        return new AgentFactory() {
            @Override
            public Agent create() throws Exception {
                return given.requireAllReadBy(factory.create());
            }

            @Override
            public void close() {
                factory.close();
            }
        };
    }

    public AgentSession sessionOf(AgentFactory factory) throws Exception {
        useAgentsLoader();
        Agent agent = factory.create();
        if (agent == null) {
            throw new ContractViolationException(type, "create", "returned null; return a new agent");
        }
        if (!SingletonGuard.isFirstUse(agent)) {
            throw new ContractViolationException(
                    type,
                    "create",
                    "returned the same agent twice; build a new one on each call, and share only what it is built from");
        }
        return new JavaAgentSession(agent, decodeAhead);
    }

    /** Libraries find their services and resources through the thread's loader. Each case has a thread of its own. */
    private void useAgentsLoader() {
        if (type.getClassLoader() instanceof AgentClassLoader loader) {
            Thread.currentThread().setContextClassLoader(loader);
        }
    }

    private Constructor<?> constructor() {
        if (Modifier.isAbstract(type.getModifiers())) {
            throw new ContractViolationException(
                    type, "<init>", "cannot be called on an abstract type; name a class that implements it");
        }
        try {
            Optional<Constructor<?>> ofParams = constructorOfParams();
            Constructor<?> constructor = ofParams.isPresent() ? ofParams.get() : type.getDeclaredConstructor();
            constructor.setAccessible(true);
            return constructor;
        } catch (NoSuchMethodException e) {
            boolean inner = type.isMemberClass() && !Modifier.isStatic(type.getModifiers());
            throw new ContractViolationException(
                    type,
                    "<init>",
                    inner
                            ? "needs an outer instance; make the class static"
                            : "needs parameters; add a constructor without any, or build the agent in an AgentFactory");
        }
    }

    private Optional<Constructor<?>> constructorOfParams() {
        return Arrays.stream(type.getDeclaredConstructors())
                .filter(one -> Arrays.equals(one.getParameterTypes(), new Class<?>[] {Params.class}))
                .findFirst();
    }

    /** Throws what the constructor threw, not reflection's wrapper. */
    private static Object construct(Constructor<?> constructor, Object[] arguments) throws Exception {
        try {
            return constructor.newInstance(arguments);
        } catch (InvocationTargetException e) {
            if (e.getCause() instanceof Error error) {
                throw error;
            }
            throw e.getCause() instanceof Exception cause ? cause : e;
        }
    }
}
