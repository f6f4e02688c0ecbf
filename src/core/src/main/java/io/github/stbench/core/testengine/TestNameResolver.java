package io.github.stbench.core.testengine;

import static java.util.stream.Collectors.joining;

import java.lang.reflect.Modifier;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import org.junit.platform.commons.support.ReflectionSupport;
import org.junit.platform.engine.ConfigurationParameters;
import org.junit.platform.engine.EngineDiscoveryRequest;
import org.junit.platform.engine.TestDescriptor;
import org.junit.platform.engine.UniqueId;
import org.junit.platform.engine.discovery.ClassSelector;
import org.junit.platform.engine.discovery.DiscoverySelectors;
import org.junit.platform.engine.discovery.MethodSelector;
import org.junit.platform.engine.discovery.UniqueIdSelector;
import org.junit.platform.engine.support.descriptor.EngineDescriptor;
import org.junit.platform.engine.support.discovery.EngineDiscoveryRequestResolver;
import org.junit.platform.engine.support.discovery.SelectorResolver;

/**
 * Resolves classes, method names and unique ids. All three come down to test names within a class.
 *
 * <p>A class brings along those nested in it.
 */
final class TestNameResolver implements SelectorResolver {
    private final AnnotatedClassEngine owner;
    private final TestDescriptor engine;
    private final TestSettings settings;
    private final String mavenPatterns;
    private final Map<Class<?>, TestNameSelection> selections = new LinkedHashMap<>();
    private final Set<Class<?>> selected = new HashSet<>();
    /** Each class that is selected whole, with the selected one that brought it along. */
    private final Map<Class<?>, Class<?>> within = new LinkedHashMap<>();

    /** The nested classes whose tests are selected by id, as in a rerun. */
    private final Set<Class<?>> nestedById = new HashSet<>();

    private TestNameResolver(AnnotatedClassEngine owner, TestDescriptor engine, ConfigurationParameters parameters) {
        this.owner = owner;
        this.engine = engine;
        this.settings = TestSettings.from(parameters);
        this.mavenPatterns = parameters.get("test").orElse("");
    }

    /** Hangs what the request selects under the engine's descriptor. */
    static void discover(AnnotatedClassEngine owner, EngineDiscoveryRequest request, TestDescriptor engine) {
        TestNameResolver resolver = new TestNameResolver(owner, engine, request.getConfigurationParameters());
        EngineDiscoveryRequestResolver.builder()
                .addClassContainerSelectorResolver(candidate ->
                        new TestClass(candidate).withNested().stream().anyMatch(resolver::concernsUs))
                .addSelectorResolver(resolver)
                .build()
                .resolve(request, engine);
        resolver.within.keySet().forEach(resolver::selectWhole);
        for (TestNameSelection selection : resolver.selections.values()) {
            selection.populate();
            if (!selection.node().getChildren().isEmpty()) {
                resolver.parentOf(selection.node().testClass()).addChild(selection.node());
            }
        }
    }

    @Override
    public Resolution resolve(ClassSelector selector, Context context) {
        Class<?> type = selector.getJavaClass();
        selected.add(type);
        List<Class<?>> found = new TestClass(type)
                .withNested().stream().filter(this::concernsUs).toList();
        found.forEach(each -> within.putIfAbsent(each, type));
        return found.isEmpty()
                ? Resolution.unresolved()
                : resolved(engine.getUniqueId().append(TestClassNode.SEGMENT, type.getName()));
    }

    @Override
    public Resolution resolve(MethodSelector selector, Context context) {
        return selectionOf(selector.getJavaClass(), true)
                .filter(selection -> !selection.isJavaMethod(new Glob(selector.getMethodName())))
                .map(selection -> {
                    selection.select(selector.getMethodName());
                    return resolved(selection.node().getUniqueId().append("name", selector.getMethodName()));
                })
                .orElseGet(Resolution::unresolved);
    }

    @Override
    public Resolution resolve(UniqueIdSelector selector, Context context) {
        List<UniqueId.Segment> all = selector.getUniqueId().getSegments();
        List<UniqueId.Segment> own =
                all.subList(engine.getUniqueId().getSegments().size(), all.size());
        Optional<Class<?>> named =
                ReflectionSupport.tryToLoadClass(own.get(0).getValue()).toOptional();
        if (own.get(0).getType().equals(EnclosingClassNode.SEGMENT)) {
            return named.map(type -> Resolution.selectors(Set.of(DiscoverySelectors.selectClass(type))))
                    .orElseGet(Resolution::unresolved);
        }
        named.filter(Class::isMemberClass).ifPresent(nestedById::add);
        return named.flatMap(type -> selectionOf(type, false))
                .map(selection -> {
                    if (own.size() == 1) {
                        selection.selectAll(MavenPatterns.NONE);
                    } else {
                        selection.select(own.stream()
                                .skip(1)
                                .map(TestNameResolver::namePart)
                                .collect(joining("_")));
                    }
                    return resolved(selector.getUniqueId());
                })
                .orElseGet(Resolution::unresolved);
    }

    /** A rerun must find a test under the same class as the first try did, or Surefire counts it twice. */
    private TestDescriptor parentOf(Class<?> type) {
        Class<?> outer = within.getOrDefault(type, nestedById.contains(type) ? type.getNestHost() : type);
        if (selected.contains(type)
                || selections.containsKey(outer)
                || (concernsUs(outer)
                        && owner.nodeOf(engine.getUniqueId(), outer, settings, true)
                                .isPresent())) {
            return engine;
        }
        TestDescriptor node = new EnclosingClassNode(engine.getUniqueId(), outer);
        engine.addChild(node); // unless it is there
        return engine.findByUniqueId(node.getUniqueId()).orElseThrow();
    }

    /** Once all selectors are in, since only they tell whether Jupiter gets a static nested class. */
    private void selectWhole(Class<?> type) {
        List<Class<?>> scopes = new TestClass(type).scopes();
        boolean reached = scopes.stream().anyMatch(scope -> selected.stream().anyMatch(scope::isAssignableFrom))
                || !scopes.get(0).isMemberClass();
        selectionOf(type, reached).ifPresent(selection -> selection.selectAll(MavenPatterns.of(type, mavenPatterns)));
    }

    private Optional<TestNameSelection> selectionOf(Class<?> type, boolean reached) {
        if (!selections.containsKey(type) && concernsUs(type)) {
            owner.nodeOf(engine.getUniqueId(), type, settings, reached)
                    .ifPresent(node -> selections.put(type, new TestNameSelection(node)));
        }
        return Optional.ofNullable(selections.get(type));
    }

    /** Any class of the project comes by here, even one whose fields cannot be loaded. */
    private boolean concernsUs(Class<?> type) {
        try {
            return !Modifier.isAbstract(type.getModifiers()) && !type.isAnonymousClass() && owner.concerns(type);
        } catch (LinkageError unloadable) {
            return false;
        }
    }

    /** A numbered test, such as a gate, has its kind in its name. */
    private static String namePart(UniqueId.Segment segment) {
        return segment.getValue().matches("\\d{1,4}")
                ? segment.getType() + "_" + segment.getValue()
                : segment.getValue();
    }

    /** The platform wants a descriptor now, but members are made once all selectors are in, and questions later still. */
    private static Resolution resolved(UniqueId id) {
        return Resolution.match(Match.exact(new EngineDescriptor(id, "selected")));
    }
}
