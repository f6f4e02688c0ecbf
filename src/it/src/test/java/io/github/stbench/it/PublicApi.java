package io.github.stbench.it;

import static java.lang.reflect.Modifier.isAbstract;
import static java.lang.reflect.Modifier.isPublic;
import static java.lang.reflect.Modifier.isStatic;
import static java.util.stream.Collectors.joining;

import com.tngtech.archunit.core.domain.JavaClass;
import io.github.stbench.core.testengine.TestSettings;
import java.lang.annotation.Annotation;
import java.lang.reflect.Constructor;
import java.lang.reflect.Executable;
import java.lang.reflect.Field;
import java.lang.reflect.Member;
import java.lang.reflect.Method;
import java.lang.reflect.RecordComponent;
import java.lang.reflect.Type;
import java.util.Arrays;
import java.util.List;
import java.util.Set;
import java.util.SortedSet;
import java.util.TreeSet;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.platform.commons.support.ReflectionSupport;

/** The public API as lines of text, such that a change which would break a user's program loses a line. */
final class PublicApi {
    static final String ROOT = "io.github.stbench";

    /** All that users may program against. */
    static final List<String> PACKAGES = Stream.of(
                    "", ".junit", ".junit.jupiter", ".llm", ".episodes", ".episodes.junit")
            .map(ROOT::concat)
            .toList();

    private static final Set<String> OF_EVERY_OBJECT = Set.of("equals", "hashCode", "toString", "values", "valueOf");

    private PublicApi() {}

    static SortedSet<String> lines() {
        SortedSet<String> lines = new TreeSet<>();
        for (Class<?> type : types()) {
            facts(type).forEach(fact -> lines.add(shortened(type.getName() + ": " + fact)));
        }
        TestSettings.names().forEach(key -> lines.add("setting: " + key));
        return lines;
    }

    private static List<Class<?>> types() {
        return Product.CLASSES.stream()
                .filter(type -> PACKAGES.contains(type.getPackageName()))
                .<Class<?>>map(JavaClass::reflect)
                .filter(PublicApi::isVisible)
                .toList();
    }

    private static boolean isVisible(Class<?> type) {
        return isPublic(type.getModifiers())
                && (type.getEnclosingClass() == null || isVisible(type.getEnclosingClass()));
    }

    private static Stream<String> facts(Class<?> type) {
        return Stream.of(
                        Stream.of(kind(type)),
                        Stream.concat(
                                        Stream.ofNullable(type.getGenericSuperclass()),
                                        Stream.of(type.getGenericInterfaces()))
                                .map(parent -> "is a " + parent.getTypeName())
                                .filter(fact -> !fact.matches("is a java.lang.(Object|Record|Enum<.*|annotation.*)")),
                        Stream.of(type.getDeclaredAnnotations()).map(PublicApi::annotation),
                        visible(type.getDeclaredFields()).map(PublicApi::field),
                        visible(type.getDeclaredConstructors()).map(PublicApi::constructor),
                        visible(type.getDeclaredMethods())
                                .filter(method -> !isAccessor(method))
                                .map(PublicApi::method),
                        components(type),
                        demands(type))
                .flatMap(facts -> facts);
    }

    private static String kind(Class<?> type) {
        if (type.isRecord()) {
            return "record";
        }
        if (type.isInterface()) {
            return type.isAnnotation() ? "annotation" : (type.isSealed() ? "sealed " : "") + "interface";
        }
        return type.isEnum() ? "enum" : "class";
    }

    /** By position, since two of one type could change places unseen by any compiler. */
    private static Stream<String> components(Class<?> type) {
        RecordComponent[] all = type.isRecord() ? type.getRecordComponents() : new RecordComponent[0];
        return IntStream.range(0, all.length)
                .mapToObj(i -> "component " + (i + 1) + " is "
                        + all[i].getGenericType().getTypeName() + " " + all[i].getName());
    }

    /** What users must write to implement an interface or to use an annotation. On one line, since one more breaks them. */
    private static Stream<String> demands(Class<?> type) {
        return type.isInterface() && !type.isSealed()
                ? Stream.of(Stream.of(type.getMethods())
                        .filter(method -> isAbstract(method.getModifiers()) && method.getDefaultValue() == null)
                        .filter(method -> method.getDeclaringClass() != Annotation.class)
                        .map(Method::getName)
                        .sorted()
                        .collect(joining(", ", "demands (", ")")))
                : Stream.empty();
    }

    private static boolean isAccessor(Method method) {
        Class<?> owner = method.getDeclaringClass();
        return owner.isRecord()
                && Stream.of(owner.getRecordComponents())
                        .map(RecordComponent::getAccessor)
                        .anyMatch(method::equals);
    }

    private static <T extends Member> Stream<T> visible(T[] members) {
        return Stream.of(members)
                .filter(member -> isPublic(member.getModifiers()) && !member.isSynthetic())
                .filter(member -> !OF_EVERY_OBJECT.contains(member.getName()));
    }

    /** Without its values, which each JDK prints differently. */
    private static String annotation(Annotation annotation) {
        return "@" + annotation.annotationType().getName();
    }

    /** With its value, which the compiler copies into users' classes. */
    private static String field(Field field) {
        return field.isEnumConstant()
                ? field.getName()
                : field.getGenericType().getTypeName() + " " + field.getName() + " = "
                        + ReflectionSupport.tryToReadFieldValue(field, null).getOrThrow(IllegalStateException::new);
    }

    private static String constructor(Constructor<?> constructor) {
        return "new" + parameters(constructor);
    }

    private static String method(Method method) {
        return (isStatic(method.getModifiers()) ? "static " : "")
                + method.getGenericReturnType().getTypeName() + " " + method.getName() + parameters(method)
                + defaultOf(method.getDefaultValue());
    }

    private static String parameters(Executable executable) {
        return Stream.of(executable.getGenericParameterTypes())
                        .map(Type::getTypeName)
                        .collect(joining(", ", "(", executable.isVarArgs() ? " as varargs)" : ")"))
                + Stream.of(executable.getExceptionTypes())
                        .map(thrown -> " throws " + thrown.getName())
                        .collect(joining());
    }

    private static String defaultOf(Object value) {
        if (value instanceof long[] numbers) {
            return " default " + Arrays.toString(numbers);
        }
        // The order of its attributes differs from one JVM to the next, and their defaults have lines of their own.
        if (value instanceof Annotation nested) {
            return " default @" + nested.annotationType().getSimpleName();
        }
        if (value instanceof Object[] values) {
            return " default " + Arrays.toString(values);
        }
        return value == null ? "" : " default " + (value instanceof String ? "\"" + value + "\"" : value);
    }

    private static String shortened(String line) {
        return line.replace(ROOT + ".", "")
                .replaceAll("java\\.(lang|util)\\.(?=[A-Z])", "")
                .replace('$', '.');
    }
}
