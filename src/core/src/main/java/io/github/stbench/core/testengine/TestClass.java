package io.github.stbench.core.testengine;

import static java.util.Comparator.comparing;
import static java.util.Objects.requireNonNull;

import java.lang.reflect.Modifier;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;

/** A class that may carry our annotations. As in Jupiter, what is said of a class holds for its inner classes too. */
public record TestClass(Class<?> type) {
    /** Gradle hands static nested classes to the engines itself, perhaps in another JVM than the class around them. */
    private static final boolean STATIC_ONES_ARE_SELECTED = BuildTool.CURRENT == BuildTool.GRADLE;

    /** This class and all that are nested in it or its superclasses, which Surefire never selects. None is abstract. */
    public List<Class<?>> withNested() {
        Set<Class<?>> found = new LinkedHashSet<>();
        collect(type, found);
        return found.stream()
                .filter(candidate -> !Modifier.isAbstract(candidate.getModifiers()) && !candidate.isAnonymousClass())
                .toList();
    }

    /** The classes that this one is an inner class of, outermost first, and then itself. */
    public List<Class<?>> scopes() {
        if (!isInner(type)) {
            return List.of(type);
        }
        List<Class<?>> outer = new TestClass(requireNonNull(type.getEnclosingClass())).scopes();
        return Stream.concat(outer.stream(), Stream.of(type)).toList();
    }

    /** The values of {@code @Tag}. */
    public List<String> tags() {
        return scopes().stream()
                .flatMap(scope -> OptionalAnnotationLookup.jupiter("Tag").valuesOn(scope).stream())
                .map(String.class::cast)
                .toList();
    }

    /**
     * Why {@code @Disabled} or a condition such as {@code @EnabledOnOs} keeps the class from running. A condition is the
     * user's code, and may throw.
     */
    public Optional<String> disabled() {
        return scopes().stream()
                .flatMap(scope -> new JupiterConditions(scope).disabled().stream())
                .findFirst();
    }

    static boolean isInner(Class<?> candidate) {
        return candidate.isMemberClass() && !Modifier.isStatic(candidate.getModifiers());
    }

    private static void collect(Class<?> outer, Set<Class<?>> found) {
        if (!found.add(outer)) {
            return;
        }
        for (Class<?> owner = outer; owner != null && owner.getClassLoader() != null; owner = owner.getSuperclass()) {
            members(owner)
                    .filter(member -> isInner(member) || !STATIC_ONES_ARE_SELECTED)
                    .forEach(member -> collect(member, found));
        }
    }

    /** Any class of the project comes by here, and one with a missing optional dependency is none of our business. */
    private static Stream<Class<?>> members(Class<?> owner) {
        try {
            return Stream.of(owner.getDeclaredClasses()).sorted(comparing(Class::getName));
        } catch (LinkageError unloadable) {
            return Stream.empty();
        }
    }
}
