package io.github.stbench.episodes.brain;

import io.github.stbench.core.BadInputException;
import io.github.stbench.core.Disk;
import io.github.stbench.core.agent.AgentDependencyCollector;
import io.github.stbench.core.agent.AgentPropertyFilter;
import io.github.stbench.core.agent.AgentResolver;
import io.github.stbench.core.agent.CodeHash;
import io.github.stbench.core.agent.SingletonGuard;
import io.github.stbench.episodes.Brain;
import java.lang.reflect.Constructor;
import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Modifier;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;

public final class JavaClassBrainLauncher implements BrainUnderTest {
    private final Constructor<? extends Brain> constructor;
    private final List<Path> code;

    /** Refuses a class of which no brain can be made. */
    public JavaClassBrainLauncher(Class<?> type) {
        this(type, List.of());
    }

    JavaClassBrainLauncher(Class<?> type, List<String> classPath) {
        code = Stream.concat(
                        CodeHash.sourceOf(type).stream(), classPath.stream().map(Path::of))
                .map(Disk::real)
                .distinct()
                .toList();
        if (!Brain.class.isAssignableFrom(type) || Modifier.isAbstract(type.getModifiers())) {
            throw new BadInputException(type.getName() + " is not a class that implements " + Brain.class.getName());
        }
        SingletonGuard.requireConstructible(type, "make it an ordinary class");
        AgentResolver.prepareJvm();
        try {
            constructor = type.asSubclass(Brain.class).getDeclaredConstructor();
            constructor.setAccessible(true);
        } catch (NoSuchMethodException e) {
            throw new BadInputException(
                    type.getName() + " needs a constructor without parameters, and to be static if it is nested");
        }
    }

    @Override
    public String name() {
        return constructor.getDeclaringClass().getName();
    }

    @Override
    public String code() {
        return AgentDependencyCollector.ofCode(code)
                .properties(AgentPropertyFilter.properties(code))
                .environment()
                .filesNamedInCode(Path.of(""))
                .foldedInto(CodeHash.of(code, file -> true));
    }

    @Override
    public int play(BrainContext context) throws Exception {
        // Libraries find their services and resources through the thread's loader.
        Thread.currentThread()
                .setContextClassLoader(constructor.getDeclaringClass().getClassLoader());
        try {
            constructor.newInstance().run(context.robo());
        } catch (InvocationTargetException e) {
            throw e.getCause() instanceof Exception cause ? cause : e;
        }
        return 0;
    }
}
