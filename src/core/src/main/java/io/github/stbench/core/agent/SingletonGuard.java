package io.github.stbench.core.agent;

import io.github.stbench.core.BadInputException;
import java.lang.ref.WeakReference;
import java.lang.reflect.Field;
import java.lang.reflect.Modifier;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.Set;

/** Cases overlap in their frames, so an agent that serves two of them could score on what it saw in the other. */
public final class SingletonGuard {
    private static final List<WeakReference<Object>> USED = new ArrayList<>();

    private SingletonGuard() {}

    /** Refuses a class that allows no new instances. Instances forced from a Kotlin object would share its static fields. */
    public static void requireConstructible(Class<?> type, String remedy) {
        if (type.isEnum()
                || Arrays.stream(type.getDeclaredConstructors())
                        .anyMatch(one -> one.getParameterCount() == 0 && Modifier.isPrivate(one.getModifiers()))) {
            throw new BadInputException(type.getName() + " has a private constructor, as a Kotlin object or another"
                    + " singleton has, and a single instance would carry its memory from case to case; " + remedy);
        }
    }

    /** The one instance of a Kotlin or Scala object, or of a Java singleton. */
    static Optional<Field> singletonOf(Class<?> type) {
        int shared = Modifier.PUBLIC | Modifier.STATIC | Modifier.FINAL;
        return Arrays.stream(type.getDeclaredFields())
                .filter(field -> field.getType() == type && (field.getModifiers() & shared) == shared)
                .filter(field -> Set.of("INSTANCE", "MODULE$").contains(field.getName()))
                .findFirst();
    }

    /** Notes an agent as used, and tells whether it is so for the first time in this JVM. */
    static synchronized boolean isFirstUse(Object agent) {
        USED.removeIf(used -> used.refersTo(null));
        return USED.stream().noneMatch(used -> used.refersTo(agent)) && USED.add(new WeakReference<>(agent));
    }
}
