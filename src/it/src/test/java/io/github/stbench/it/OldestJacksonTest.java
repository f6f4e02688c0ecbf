package io.github.stbench.it;

import static org.assertj.core.api.Assertions.assertThat;

import com.tngtech.archunit.core.domain.AccessTarget;
import com.tngtech.archunit.core.domain.JavaAccess;
import com.tngtech.archunit.core.domain.JavaClass;
import io.github.stbench.core.Disk;
import java.io.IOException;
import java.lang.reflect.Executable;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.stream.Stream;
import org.assertj.core.api.InstanceOfAssertFactories;
import org.junit.jupiter.api.Test;

/** We compile against the newest Jackson, and run on whichever one a project's parent manages. */
class OldestJacksonTest {

    @Test
    void weCallNothingThatTheOldestSupportedVersionLacks() throws IOException {
        List<URL> jars = new ArrayList<>();
        for (Path jar : Disk.list(Path.of("target/oldest-jackson"))) {
            jars.add(jar.toUri().toURL());
        }
        try (URLClassLoader oldest =
                new URLClassLoader(jars.toArray(URL[]::new), ClassLoader.getPlatformClassLoader())) {
            assertThat(Product.CLASSES.stream()
                            .flatMap(type -> type.getAccessesFromSelf().stream())
                            .filter(access -> access.getTargetOwner().getName().startsWith("com.fasterxml."))
                            .filter(access -> !exists(access.getTarget(), oldest))
                            .map(JavaAccess::getDescription))
                    .as("for valueStream, there is Json.values")
                    .singleElement(InstanceOfAssertFactories.STRING)
                    .contains("Json.limits()", "maxTokenCount"); // which looks at the version first
        }
    }

    private static boolean exists(AccessTarget target, ClassLoader loader) {
        try {
            Class<?> owner = Class.forName(target.getOwner().getName(), false, loader);
            if (!(target instanceof AccessTarget.CodeUnitAccessTarget call)) {
                return Arrays.stream(owner.getFields())
                        .anyMatch(field -> field.getName().equals(target.getName()));
            }
            Stream<Executable> candidates = call.getName().equals("<init>")
                    ? Arrays.stream(owner.getDeclaredConstructors())
                    : Arrays.<Executable>stream(owner.getMethods())
                            .filter(method -> method.getName().equals(call.getName()));
            List<String> wanted =
                    call.getRawParameterTypes().stream().map(JavaClass::getName).toList();
            return candidates.anyMatch(candidate -> Arrays.stream(candidate.getParameterTypes())
                    .map(Class::getName)
                    .toList()
                    .equals(wanted));
        } catch (ClassNotFoundException | NoClassDefFoundError absent) {
            return false;
        }
    }
}
