package io.github.stbench.bridges;

import static java.util.Objects.requireNonNull;

import io.github.stbench.bridges.guest.JavaGuest;
import io.github.stbench.core.system.JavaSystem;
import io.github.stbench.core.system.SystemProvider;
import io.github.stbench.core.system.SystemSpec;
import io.github.stbench.core.system.SystemUnderTest;
import io.github.stbench.core.system.Systems;
import java.nio.file.Path;
import java.util.Optional;

/** A Java class for which a sandbox is asked. It gets a JVM of its own for each case. */
public final class SandboxedJavaProvider implements SystemProvider {

    @Override
    public String form() {
        return "a.b.JavaClass";
    }

    @Override
    public Optional<SystemUnderTest> resolve(SystemSpec spec, ClassLoader loader) {
        if (!spec.wantsSandbox()) {
            return Optional.empty();
        }
        return Systems.javaClass(spec, loader)
                .map(type -> new JavaGuest(
                        new JavaSystem(type),
                        spec.classPath().stream().map(Path::of).toList()))
                .map(guest -> new HostedSystem(spec, guest, requireNonNull(spec.sandbox())));
    }
}
