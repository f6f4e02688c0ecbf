package io.github.stbench.core.testengine;

import io.github.stbench.core.BadInputException;
import java.lang.reflect.InvocationHandler;
import java.lang.reflect.Method;
import java.lang.reflect.Proxy;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.junit.platform.commons.support.ReflectionSupport;

/** Asks Jupiter's own conditions, and the user's, whether one class is to run. */
record JupiterConditions(Class<?> type) {
    private static final String EXTENSIONS = "org.junit.jupiter.api.extension";
    private static final Set<String> MARKERS = Set.of("Extension", "TestInstantiationAwareExtension");

    Optional<String> disabled() {
        return OptionalAnnotationLookup.jupiter("Disabled")
                .valueOn(type)
                .map(reason -> reason.toString().isBlank() ? type.getName() + " is @Disabled" : reason.toString())
                .or(() -> extensions()
                        .filter(JupiterConditions::isOnlyACondition)
                        .flatMap(condition -> evaluate(condition).stream())
                        .findFirst());
    }

    /** The extensions that do more than switch the class off. */
    List<Class<?>> otherExtensions() {
        return extensions().filter(extension -> !isOnlyACondition(extension)).toList();
    }

    /** Annotations such as {@code @EnabledOnOs} name their condition by {@code @ExtendWith}. */
    private Stream<Class<?>> extensions() {
        return OptionalAnnotationLookup.jupiter("extension.ExtendWith").valuesOn(type).stream()
                .flatMap(classes -> Stream.of((Class<?>[]) classes));
    }

    private static boolean isOnlyACondition(Class<?> extension) {
        return supertypes(extension)
                .filter(role -> role.getPackageName().equals(EXTENSIONS))
                .map(Class::getSimpleName)
                .filter(role -> !MARKERS.contains(role))
                .collect(Collectors.toSet())
                .equals(Set.of("ExecutionCondition"));
    }

    private static Stream<Class<?>> supertypes(Class<?> of) {
        return Stream.<Class<?>>concat(Stream.ofNullable(of.getSuperclass()), Stream.of(of.getInterfaces()))
                .flatMap(parent -> Stream.concat(Stream.of(parent), supertypes(parent)));
    }

    private Optional<String> evaluate(Class<?> condition) {
        Class<?> contextType = extensionType("ExtensionContext");
        InvocationHandler answers = (proxy, method, arguments) -> method.isDefault()
                ? InvocationHandler.invokeDefault(proxy, method, arguments)
                : answer(method, condition);
        Object context = Proxy.newProxyInstance(contextType.getClassLoader(), new Class<?>[] {contextType}, answers);
        Method evaluate = ReflectionSupport.findMethod(
                        extensionType("ExecutionCondition"), "evaluateExecutionCondition", contextType)
                .orElseThrow();
        Object result = ReflectionSupport.invokeMethod(evaluate, ReflectionSupport.newInstance(condition), context);
        if (!Boolean.TRUE.equals(get(result, "isDisabled"))) {
            return Optional.empty();
        }
        return Optional.of(
                get(result, "getReason") instanceof Optional<?> reason && reason.isPresent()
                        ? reason.get().toString()
                        : "disabled by " + condition.getName());
    }

    /** What Jupiter's context of a class would say. */
    private Object answer(Method asked, Class<?> condition) {
        return switch (asked.getName()) {
            case "getElement", "getTestClass" -> Optional.of(type);
            case "getTestMethod", "getTestInstance", "getTestInstances", "getExecutionException" -> Optional.empty();
            case "getDisplayName", "toString" -> type.getSimpleName();
            case "getTags" -> Set.copyOf(new TestClass(type).tags());
            default ->
                throw new BadInputException("the condition " + condition.getName() + " on " + type.getName()
                        + " calls ExtensionContext." + asked.getName() + "(), which only Jupiter can answer;"
                        + " use @EnabledIf with a static method instead");
        };
    }

    private Class<?> extensionType(String simpleName) {
        return ReflectionSupport.tryToLoadClass(EXTENSIONS + "." + simpleName, type.getClassLoader())
                .getOrThrow(IllegalStateException::new);
    }

    private static @Nullable Object get(Object target, String getter) {
        return ReflectionSupport.invokeMethod(
                ReflectionSupport.findMethod(target.getClass(), getter).orElseThrow(), target);
    }
}
