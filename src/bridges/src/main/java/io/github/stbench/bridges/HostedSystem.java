package io.github.stbench.bridges;

import static java.util.Objects.requireNonNullElse;

import io.github.stbench.bridges.guest.Guest;
import io.github.stbench.bridges.process.Launcher;
import io.github.stbench.bridges.process.ProcessSession;
import io.github.stbench.bridges.process.Scratch;
import io.github.stbench.bridges.sandbox.Bubblewrap;
import io.github.stbench.bridges.sandbox.Docker;
import io.github.stbench.bridges.sandbox.Enclosure;
import io.github.stbench.bridges.sandbox.Unenclosed;
import io.github.stbench.core.BadInputException;
import io.github.stbench.core.Disk;
import io.github.stbench.core.dataset.Case;
import io.github.stbench.core.stream.Sensor;
import io.github.stbench.core.system.AgentInputs;
import io.github.stbench.core.system.Sandbox;
import io.github.stbench.core.system.Session;
import io.github.stbench.core.system.Surroundings;
import io.github.stbench.core.system.SystemSpec;
import io.github.stbench.core.system.SystemUnderTest;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Set;

/** An agent that a shim of ours hosts in a process of its own, inside a sandbox or not. */
final class HostedSystem implements SystemUnderTest {
    private static final String SAVED_FILES = "agent-files";

    private final SystemSpec spec;
    private final Guest guest;
    private final Sandbox sandbox;
    private final Enclosure enclosure;

    HostedSystem(SystemSpec spec, Guest guest, Sandbox sandbox) {
        this.spec = spec;
        this.guest = guest;
        this.sandbox = sandbox;
        this.enclosure = switch (sandbox) {
            case NONE -> new Unenclosed(guest, spec.mounts());
            case DOCKER -> new Docker(guest, spec.mounts(), requireNonNullElse(spec.image(), guest.image()));
            case BUBBLEWRAP -> new Bubblewrap(guest, spec.mounts());
        };
    }

    @Override
    public String name() {
        return spec.text();
    }

    @Override
    public Kind kind() {
        return Kind.EXTERNAL;
    }

    @Override
    public String sandbox() {
        return sandbox.word();
    }

    @Override
    public String code() {
        return guest.codeHash();
    }

    @Override
    public AgentInputs inputs() {
        AgentInputs inputs = guest.inputs(sandbox).mounts(spec.mounts());
        enclosure.addTo(inputs);
        return inputs;
    }

    @Override
    public boolean takes(Set<Sensor> sensors) {
        return guest.takes(sensors);
    }

    @Override
    public void preflight(Surroundings surroundings) {
        for (Path code : guest.code()) {
            if (Disk.overlap(code, surroundings.dataset())) {
                throw new BadInputException("the agent's folder " + code + " overlaps the dataset "
                        + surroundings.dataset() + "; give the agent a folder of its own");
            }
        }
        spec.mounts().forEach((variable, folder) -> {
            if (!Files.isDirectory(Path.of(folder))) {
                throw new BadInputException(folder + ": there is no such folder to mount as " + variable);
            }
        });
        enclosure.preflight(surroundings);
    }

    @Override
    public Launched launch(Surroundings surroundings) {
        Path parent = enclosure.scratchParent();
        Scratch staging = Scratch.createIn(parent);
        try {
            Launcher launcher = enclosure.stage(staging.path(), surroundings);
            return new Launched() {
                @Override
                public Session open(Case played) throws IOException {
                    return ProcessSession.openHosted(
                            played,
                            parent,
                            launcher,
                            surroundings
                                    .out()
                                    .resolve(SAVED_FILES)
                                    .resolve(played.info().id()));
                }

                @Override
                public void close() {
                    staging.delete();
                }
            };
        } catch (RuntimeException e) {
            staging.delete();
            throw e;
        }
    }
}
