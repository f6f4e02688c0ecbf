package io.github.stbench.episodes.drive;

import io.github.stbench.core.BadInputException;
import io.github.stbench.core.system.LanguageModel;
import io.github.stbench.core.system.ModelOptions;
import io.github.stbench.core.system.SystemSpec;
import io.github.stbench.core.system.SystemUnderTest;
import io.github.stbench.core.system.Systems;
import io.github.stbench.episodes.brain.BrainProvider;
import io.github.stbench.episodes.brain.BrainSpec;
import io.github.stbench.episodes.brain.Contestant;
import java.util.Optional;

/** {@code drive:SYSTEM}: the controller, guided by the perfect reader or by any system that can be benchmarked. */
public final class DriveBrains implements BrainProvider {
    private static final String PREFIX = "drive:";

    @Override
    public String form() {
        return PREFIX + "SYSTEM";
    }

    @Override
    public Optional<Contestant> resolve(BrainSpec spec, ClassLoader loader) {
        SystemSpec whole = SystemSpec.local(spec.text(), spec.classPath());
        return whole.after(PREFIX)
                .map(guide -> Flaw.ofReader(guide)
                        .map(flaw -> guidedBy(guide, flaw))
                        .orElseGet(() -> guidedBy(system(whole.withText(guide), spec.model(), loader))));
    }

    public static Contestant guidedBy(String reader, Flaw flaw) {
        return Contestant.of(
                PREFIX + reader, seat -> robo -> new Controller(robo, new ReaderGuide(seat.truth(), flaw)).run());
    }

    /** Refuses a system that cannot answer new questions. */
    public static Contestant guidedBy(SystemUnderTest system) {
        if (system.kind() == SystemUnderTest.Kind.RECORDING) {
            throw new BadInputException("stored answers cannot drive; name the system that gave them");
        }

        return new SystemDriver(PREFIX + system.name(), system);
    }

    /** The options are for whichever brains and judges are language models, and any other system would refuse them. */
    private static SystemUnderTest system(SystemSpec plain, ModelOptions options, ClassLoader loader) {
        SystemUnderTest system = Systems.resolve(plain, loader);
        return system instanceof LanguageModel ? Systems.resolve(plain.withModel(options), loader) : system;
    }
}
