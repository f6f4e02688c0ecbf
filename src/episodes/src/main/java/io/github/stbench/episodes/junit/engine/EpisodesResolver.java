package io.github.stbench.episodes.junit.engine;

import static java.util.stream.Collectors.toCollection;

import io.github.stbench.core.testclass.TestClass;
import io.github.stbench.episodes.junit.Episodes;
import java.lang.reflect.Modifier;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.junit.platform.commons.support.AnnotationSupport;
import org.junit.platform.commons.support.ReflectionSupport;
import org.junit.platform.engine.DiscoverySelector;
import org.junit.platform.engine.TestDescriptor;
import org.junit.platform.engine.UniqueId;
import org.junit.platform.engine.discovery.ClassSelector;
import org.junit.platform.engine.discovery.DiscoverySelectors;
import org.junit.platform.engine.discovery.MethodSelector;
import org.junit.platform.engine.discovery.UniqueIdSelector;
import org.junit.platform.engine.support.discovery.SelectorResolver;

/** Resolves annotated classes, and their tests by name or by unique id. */
final class EpisodesResolver implements SelectorResolver {
    private final TestDescriptor engine;
    private final Map<Class<?>, ClassNode> nodes = new HashMap<>();

    EpisodesResolver(TestDescriptor engine) {
        this.engine = engine;
    }

    static boolean hasEpisodes(Class<?> candidate) {
        return AnnotationSupport.isAnnotated(candidate, Episodes.class)
                && !Modifier.isAbstract(candidate.getModifiers());
    }

    /** Those among a class and the ones nested in it. */
    static List<Class<?>> within(Class<?> type) {
        return new TestClass(type)
                .withNested().stream().filter(EpisodesResolver::hasEpisodes).toList();
    }

    @Override
    public Resolution resolve(ClassSelector selector, Context context) {
        Class<?> type = selector.getJavaClass();
        Set<DiscoverySelector> nested = within(type).stream()
                .filter(found -> !found.equals(type))
                .map(DiscoverySelectors::selectClass)
                .collect(toCollection(LinkedHashSet::new));
        if (!hasEpisodes(type)) {
            return nested.isEmpty() ? Resolution.unresolved() : Resolution.selectors(nested);
        }
        ClassNode node = nodes.computeIfAbsent(type, unused -> new ClassNode(engine.getUniqueId(), type));
        engine.addChild(node);
        return Resolution.match(Match.exact(node, () -> {
            Set<DiscoverySelector> below = new LinkedHashSet<>(selectorsOfTests(node));
            below.addAll(nested);
            return below;
        }));
    }

    @Override
    public Resolution resolve(MethodSelector selector, Context context) {
        return test(selector.getJavaClass(), selector.getMethodName(), context);
    }

    @Override
    public Resolution resolve(UniqueIdSelector selector, Context context) {
        UniqueId id = selector.getUniqueId();
        boolean isClass = id.getLastSegment().getType().equals(ClassNode.SEGMENT);
        return ReflectionSupport.tryToLoadClass(
                        (isClass ? id : id.removeLastSegment()).getLastSegment().getValue())
                .toOptional()
                .map(type -> isClass
                        ? resolve(DiscoverySelectors.selectClass(type), context)
                        : test(type, id.getLastSegment().getValue(), context))
                .orElseGet(Resolution::unresolved);
    }

    private static Set<UniqueIdSelector> selectorsOfTests(ClassNode node) {
        return node.declaredTests().stream()
                .map(test -> DiscoverySelectors.selectUniqueId(test.getUniqueId()))
                .collect(toCollection(LinkedHashSet::new));
    }

    private static Resolution test(Class<?> type, String name, Context context) {
        if (!hasEpisodes(type)) {
            return Resolution.unresolved();
        }
        return context.addToParent(
                        () -> DiscoverySelectors.selectClass(type),
                        owner -> ((ClassNode) owner)
                                .declaredTests().stream()
                                        .filter(test -> test.getDisplayName().equals(name))
                                        .findFirst())
                .map(test -> Resolution.match(Match.exact(test)))
                .orElseGet(Resolution::unresolved);
    }
}
