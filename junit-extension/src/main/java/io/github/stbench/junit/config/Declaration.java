package io.github.stbench.junit.config;

import io.github.stbench.junit.Gate;
import io.github.stbench.junit.Latency;
import io.github.stbench.junit.SpatiotemporalBench;
import java.lang.annotation.Annotation;
import java.lang.reflect.Modifier;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.junit.platform.commons.support.AnnotationSupport;
import org.junit.platform.commons.support.ReflectionSupport;

/** A benchmark class's annotations. Reading them cannot fail, so its gates are tests even when all else is wrong. */
public record Declaration(Class<?> testClass, SpatiotemporalBench bench, List<Gate> gates, Optional<Latency> latency) {

    public static boolean isBenchmark(Class<?> candidate) {
        return !Modifier.isAbstract(candidate.getModifiers())
                && !candidate.isAnonymousClass()
                && AnnotationSupport.isAnnotated(candidate, SpatiotemporalBench.class);
    }

    public static Declaration of(Class<?> testClass) {
        return new Declaration(
                testClass,
                AnnotationSupport.findAnnotation(testClass, SpatiotemporalBench.class)
                        .orElseThrow(),
                AnnotationSupport.findRepeatableAnnotations(testClass, Gate.class),
                AnnotationSupport.findAnnotation(testClass, Latency.class));
    }

    public List<String> tags() {
        List<String> jupiter = jupiter("Tag")
                .map(tag -> values(AnnotationSupport.findRepeatableAnnotations(testClass, tag)))
                .orElse(List.of());
        return Stream.of(List.of("stbench"), List.of(bench.tags()), jupiter)
                .flatMap(List::stream)
                .toList();
    }

    /** Why the class is not to run. */
    public Optional<String> disabled() {
        return Optional.of(bench.disabled())
                .filter(reason -> !reason.isBlank())
                .or(() -> jupiter("Disabled")
                        .flatMap(disabled -> AnnotationSupport.findAnnotation(testClass, disabled))
                        .map(found -> values(List.of(found)).get(0))
                        .map(reason -> reason.isBlank() ? testClass.getName() + " is @Disabled" : reason));
    }

    /** By name, because a project need not have Jupiter. */
    private Optional<Class<? extends Annotation>> jupiter(String simpleName) {
        return ReflectionSupport.tryToLoadClass("org.junit.jupiter.api." + simpleName, testClass.getClassLoader())
                .toOptional()
                .map(type -> type.asSubclass(Annotation.class));
    }

    private static List<String> values(List<? extends Annotation> annotations) {
        return annotations.stream()
                .map(annotation -> (String) ReflectionSupport.invokeMethod(
                        ReflectionSupport.findMethod(annotation.annotationType(), "value")
                                .orElseThrow(),
                        annotation))
                .toList();
    }
}
