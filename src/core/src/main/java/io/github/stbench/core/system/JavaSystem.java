package io.github.stbench.core.system;

import io.github.stbench.Agent;
import io.github.stbench.AgentFactory;
import io.github.stbench.core.BadInputException;
import io.github.stbench.core.Text;
import java.lang.reflect.Constructor;
import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Modifier;

/**
 * An {@link Agent} or {@link AgentFactory} class, run in this JVM.
 *
 * @param decodeAhead whether staging decodes each picture, which keeps decoding out of the agent's time
 */
public record JavaSystem(Class<?> type, boolean decodeAhead) implements SystemUnderTest {

    public JavaSystem {
        if (!Agent.class.isAssignableFrom(type) && !AgentFactory.class.isAssignableFrom(type)) {
            throw new BadInputException(
                    type.getName() + " implements neither " + Agent.class.getName() + " nor AgentFactory");
        }
    }

    public JavaSystem(Class<?> type) {
        this(type, false);
    }

    /** The class of that name, which is not initialised yet. */
    public static JavaSystem named(String className, ClassLoader loader) {
        try {
            return new JavaSystem(Class.forName(className, false, loader));
        } catch (ClassNotFoundException e) {
            throw new BadInputException(
                    "there is no class " + Text.oneLine(className, 200) + " on the class path; give its full name");
        }
    }

    @Override
    public String name() {
        return type.getName();
    }

    @Override
    public String sandbox() {
        return "none";
    }

    @Override
    public Launched launch() throws Exception {
        Constructor<?> constructor = constructor();
        AgentFactory factory = AgentFactory.class.isAssignableFrom(type)
                ? (AgentFactory) construct(constructor)
                : () -> (Agent) construct(constructor);
        return new Launched() {
            @Override
            public Session open() throws Exception {
                Agent agent = factory.create();
                if (agent == null) {
                    throw new ContractViolation(type, "create", "returned null; return a new agent");
                }
                return new JavaSession(agent, decodeAhead);
            }

            @Override
            public void close() {
                factory.close();
            }
        };
    }

    private Constructor<?> constructor() {
        if (Modifier.isAbstract(type.getModifiers())) {
            throw new ContractViolation(
                    type, "<init>", "cannot be called on an abstract type; name a class that implements it");
        }
        try {
            Constructor<?> constructor = type.getDeclaredConstructor();
            constructor.setAccessible(true);
            return constructor;
        } catch (NoSuchMethodException e) {
            boolean inner = type.isMemberClass() && !Modifier.isStatic(type.getModifiers());
            throw new ContractViolation(
                    type,
                    "<init>",
                    inner
                            ? "needs an outer instance; make the class static"
                            : "needs parameters; add a constructor without any, or build the agent in an AgentFactory");
        }
    }

    /** Throws what the constructor threw, not reflection's wrapper. */
    private static Object construct(Constructor<?> constructor) throws Exception {
        try {
            return constructor.newInstance();
        } catch (InvocationTargetException e) {
            if (e.getCause() instanceof Error error) {
                throw error;
            }
            throw e.getCause() instanceof Exception cause ? cause : e;
        }
    }
}
