package io.github.stbench.episodes.brain;

import static org.assertj.core.api.Assertions.assertThat;

import io.github.stbench.core.Disk;
import java.nio.file.Path;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;

class BrainCodeTest {

    @Test
    @DisabledOnOs(OS.WINDOWS)
    void aCommandsCodeTakesInTheModulesAndModelsBesideItButNotItsOutput(@TempDir Path folder) {
        Disk.write(folder.resolve("brain.py"), "import lib.planner");
        BrainUnderTest brain = BrainResolver.resolve(
                BrainSpec.of("exec:python3 " + folder.resolve("brain.py")),
                getClass().getClassLoader());
        Set<String> codes = new HashSet<>(Set.of(brain.code()));

        Disk.write(folder.resolve("trace.csv"), "edited");
        assertThat(codes).contains(brain.code());
        for (String file : List.of("lib/planner.py", "policy.onnx")) {
            Disk.write(folder.resolve(file), "edited");
            assertThat(codes.add(brain.code())).as(file).isTrue();
        }
    }
}
