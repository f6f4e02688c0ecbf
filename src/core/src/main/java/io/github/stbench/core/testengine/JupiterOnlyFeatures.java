package io.github.stbench.core.testengine;

import java.lang.reflect.Member;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.util.List;
import java.util.function.Function;
import java.util.stream.Stream;

/** Finds what a class asks of JUnit that our engines cannot give, so that it is refused and never just ignored. */
public final class JupiterOnlyFeatures {
    private static final List<OptionalAnnotationLookup> ON_CLASSES =
            annotations(List.of("Timeout", "ClassTemplate"), List.of("Ignore", "runner.RunWith"));
    private static final List<OptionalAnnotationLookup> ON_METHODS =
            annotations(List.of("BeforeEach", "AfterEach"), List.of("Before", "After", "BeforeClass", "AfterClass"));
    private static final List<OptionalAnnotationLookup> ON_FIELDS =
            annotations(List.of("extension.RegisterExtension"), List.of("Rule", "ClassRule"));

    /** On an instance's field these serve the class's own test methods alone. */
    private static final List<OptionalAnnotationLookup> ON_STATIC_FIELDS =
            annotations(List.of("io.TempDir", "AutoClose", "extension.ExtendWith"), List.of());

    private JupiterOnlyFeatures() {}

    /**
     * Each such feature, named as in "@BeforeEach on MyTest.reset".
     *
     * @param hasLifecycle whether the engine uses a {@link LifecycleInvoker}
     */
    public static List<String> of(TestClass testClass, boolean hasLifecycle) {
        return testClass.scopes().stream()
                .flatMap(scope -> in(scope, hasLifecycle))
                .toList();
    }

    private static Stream<String> in(Class<?> scope, boolean hasLifecycle) {
        Stream<String> annotations =
                ON_CLASSES.stream().filter(annotation -> annotation.isOn(scope)).map(OptionalAnnotationLookup::text);
        Stream<String> extensions = new JupiterConditions(scope)
                .otherExtensions().stream().map(type -> "the extension " + type.getSimpleName());
        return Stream.of(
                        inheritance(scope),
                        Stream.concat(annotations, extensions).map(feature -> feature + " on " + scope.getSimpleName()),
                        members(ON_METHODS, annotation -> annotation.methodsOf(scope).stream(), ""),
                        members(ON_FIELDS, annotation -> annotation.fieldsOf(scope).stream(), ""),
                        members(
                                ON_STATIC_FIELDS,
                                annotation ->
                                        annotation.fieldsOf(scope).stream().filter(JupiterOnlyFeatures::isStatic),
                                ""),
                        members(
                                List.of(LifecycleInvoker.BEFORE_ALL, LifecycleInvoker.AFTER_ALL),
                                annotation -> annotation.methodsOf(scope).stream()
                                        .filter(method -> !hasLifecycle || !canBeCalled(method, scope)),
                                hasLifecycle ? " unless it is static and has no parameters" : ""))
                .flatMap(Function.identity());
    }

    /** Jupiter would run the inner classes once in each subclass, under that one's conditions and set-up. */
    private static Stream<String> inheritance(Class<?> scope) {
        return Modifier.isAbstract(scope.getModifiers())
                ? Stream.of("the subclasses of the abstract class " + scope.getSimpleName() + " around it")
                : Stream.empty();
    }

    private static boolean canBeCalled(Method method, Class<?> scope) {
        return method.getParameterCount() == 0 && (isStatic(method) || !TestClass.isInner(scope));
    }

    private static boolean isStatic(Member member) {
        return Modifier.isStatic(member.getModifiers());
    }

    private static Stream<String> members(
            List<OptionalAnnotationLookup> annotations,
            Function<OptionalAnnotationLookup, Stream<? extends Member>> find,
            String remark) {
        return annotations.stream()
                .flatMap(annotation -> find.apply(annotation)
                        .map(member -> annotation.text() + " on "
                                + member.getDeclaringClass().getSimpleName() + "." + member.getName() + remark));
    }

    private static List<OptionalAnnotationLookup> annotations(List<String> jupiter, List<String> junit4) {
        return Stream.concat(
                        jupiter.stream().map(OptionalAnnotationLookup::jupiter),
                        junit4.stream().map(name -> new OptionalAnnotationLookup("org.junit." + name)))
                .toList();
    }
}
