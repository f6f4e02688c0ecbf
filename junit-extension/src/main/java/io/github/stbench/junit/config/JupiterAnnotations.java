package io.github.stbench.junit.config;

import java.lang.annotation.Annotation;
import java.lang.reflect.Method;
import java.util.List;
import java.util.Optional;
import org.junit.platform.commons.support.AnnotationSupport;
import org.junit.platform.commons.support.ReflectionSupport;

/** A class's {@code @Tag} and {@code @Disabled}, found by name because a project need not have Jupiter. */
record JupiterAnnotations(Class<?> testClass) {
    List<String> tags() {
        return type("Tag").stream()
                .flatMap(tag -> AnnotationSupport.findRepeatableAnnotations(testClass, tag).stream())
                .map(JupiterAnnotations::value)
                .toList();
    }

    Optional<String> disabled() {
        return type("Disabled")
                .flatMap(disabled -> AnnotationSupport.findAnnotation(testClass, disabled))
                .map(JupiterAnnotations::value)
                .map(reason -> reason.isBlank() ? testClass.getName() + " is @Disabled" : reason);
    }

    private Optional<Class<? extends Annotation>> type(String simpleName) {
        return ReflectionSupport.tryToLoadClass("org.junit.jupiter.api." + simpleName, testClass.getClassLoader())
                .toOptional()
                .map(type -> type.asSubclass(Annotation.class));
    }

    private static String value(Annotation annotation) {
        Method value = ReflectionSupport.findMethod(annotation.annotationType(), "value")
                .orElseThrow();
        return (String) ReflectionSupport.invokeMethod(value, annotation);
    }
}
