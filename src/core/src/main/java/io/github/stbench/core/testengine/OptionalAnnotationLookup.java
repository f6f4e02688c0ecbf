package io.github.stbench.core.testengine;

import java.lang.annotation.Annotation;
import java.lang.reflect.Field;
import java.lang.reflect.Method;
import java.util.List;
import java.util.Optional;
import org.junit.platform.commons.support.AnnotationSupport;
import org.junit.platform.commons.support.HierarchyTraversalMode;
import org.junit.platform.commons.support.ReflectionSupport;

/** An annotation that may be missing from the class path, and is then found nowhere. */
public record OptionalAnnotationLookup(String name) {

    /** One in {@code org.junit.jupiter.api} or below it. */
    public static OptionalAnnotationLookup jupiter(String name) {
        return new OptionalAnnotationLookup("org.junit.jupiter.api." + name);
    }

    public boolean isOn(Class<?> type) {
        return on(type).isPresent();
    }

    public List<Method> methodsOf(Class<?> type) {
        return methodsOf(type, HierarchyTraversalMode.TOP_DOWN);
    }

    public List<Field> fieldsOf(Class<?> type) {
        return load(type)
                .map(annotation -> AnnotationSupport.findAnnotatedFields(type, annotation))
                .orElse(List.of());
    }

    List<Method> methodsOf(Class<?> type, HierarchyTraversalMode order) {
        return load(type)
                .map(annotation -> AnnotationSupport.findAnnotatedMethods(type, annotation, order))
                .orElse(List.of());
    }

    Optional<Object> valueOn(Class<?> type) {
        return on(type).map(OptionalAnnotationLookup::value);
    }

    List<Object> valuesOn(Class<?> type) {
        return load(type).stream()
                .flatMap(annotation -> AnnotationSupport.findRepeatableAnnotations(type, annotation).stream())
                .map(OptionalAnnotationLookup::value)
                .toList();
    }

    String text() {
        return "@" + name.substring(name.lastIndexOf('.') + 1);
    }

    private Optional<Annotation> on(Class<?> type) {
        return load(type).flatMap(annotation -> AnnotationSupport.findAnnotation(type, annotation));
    }

    private Optional<Class<? extends Annotation>> load(Class<?> user) {
        return ReflectionSupport.tryToLoadClass(name, user.getClassLoader())
                .toOptional()
                .map(type -> type.asSubclass(Annotation.class));
    }

    private static Object value(Annotation annotation) {
        return ReflectionSupport.invokeMethod(
                ReflectionSupport.findMethod(annotation.annotationType(), "value")
                        .orElseThrow(),
                annotation);
    }
}
