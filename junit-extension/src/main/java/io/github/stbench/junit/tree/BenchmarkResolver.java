package io.github.stbench.junit.tree;

import static java.util.stream.Collectors.joining;

import io.github.stbench.junit.config.Declaration;
import io.github.stbench.junit.config.Settings;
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
import org.junit.platform.engine.discovery.MethodSelector;
import org.junit.platform.engine.discovery.UniqueIdSelector;
import org.junit.platform.engine.support.descriptor.EngineDescriptor;
import org.junit.platform.engine.support.discovery.EngineDiscoveryRequestResolver;
import org.junit.platform.engine.support.discovery.SelectorResolver;

/** Resolves classes, method names and unique ids. All three come down to test names within a class. */
public final class BenchmarkResolver implements SelectorResolver {
    private final TestDescriptor engine;
    private final Settings settings;
    private final String mavenPatterns;
    private final Map<Class<?>, ClassSelection> selections = new LinkedHashMap<>();

    private BenchmarkResolver(TestDescriptor engine, ConfigurationParameters parameters) {
        this.engine = engine;
        this.settings = Settings.from(parameters);
        this.mavenPatterns = parameters.get("test").orElse("");
    }

    /** Hangs what the request selects under the engine's descriptor. */
    public static void discover(EngineDiscoveryRequest request, TestDescriptor engine) {
        BenchmarkResolver resolver = new BenchmarkResolver(engine, request.getConfigurationParameters());
        EngineDiscoveryRequestResolver.builder()
                .addClassContainerSelectorResolver(Declaration::isBenchmark)
                .addSelectorResolver(resolver)
                .build()
                .resolve(request, engine);
        for (ClassSelection selection : resolver.selections.values()) {
            selection.populate();
            if (!selection.node().getChildren().isEmpty()) {
                engine.addChild(selection.node());
            }
        }
    }

    @Override
    public Resolution resolve(ClassSelector selector, Context context) {
        return selectionOf(selector.getJavaClass())
                .map(selection -> {
                    selection.selectAll(MavenPatterns.of(selector.getJavaClass(), mavenPatterns));
                    return resolved(selection.node().getUniqueId());
                })
                .orElseGet(Resolution::unresolved);
    }

    @Override
    public Resolution resolve(MethodSelector selector, Context context) {
        return selectionOf(selector.getJavaClass())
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
        return ReflectionSupport.tryToLoadClass(own.get(0).getValue())
                .toOptional()
                .flatMap(this::selectionOf)
                .map(selection -> {
                    if (own.size() == 1) {
                        selection.selectAll(MavenPatterns.NONE);
                    } else {
                        selection.select(own.stream()
                                .skip(1)
                                .map(BenchmarkResolver::namePart)
                                .collect(joining("_")));
                    }
                    return resolved(selector.getUniqueId());
                })
                .orElseGet(Resolution::unresolved);
    }

    private Optional<ClassSelection> selectionOf(Class<?> candidate) {
        return Optional.<Class<?>>of(candidate)
                .filter(Declaration::isBenchmark)
                .map(type -> selections.computeIfAbsent(
                        type,
                        unused -> new ClassSelection(
                                new ClassNode(engine.getUniqueId(), Declaration.of(type), settings))));
    }

    private static String namePart(UniqueId.Segment segment) {
        boolean numbered = segment.getType().equals(GateNode.SEGMENT)
                && !Set.of(BaselineNode.NAME, LatencyNode.NAME).contains(segment.getValue());
        return numbered ? GateNode.SEGMENT + "_" + segment.getValue() : segment.getValue();
    }

    /** The platform wants a descriptor now, but members are made once all selectors are in, and questions later still. */
    private static Resolution resolved(UniqueId id) {
        return Resolution.match(Match.exact(new EngineDescriptor(id, "selected")));
    }
}
