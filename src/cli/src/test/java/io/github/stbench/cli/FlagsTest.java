package io.github.stbench.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;

class FlagsTest {
    /** Users' scripts rely on every line of the list, so it only ever gains some. */
    @Test
    void theCommandsAndFlagsAreThoseOnTheList() throws IOException {
        List<String> present = Stbench.commandLine().getSubcommands().entrySet().stream()
                .flatMap(command -> command.getValue().getCommandSpec().optionsMap().keySet().stream()
                        .filter(flag -> flag.startsWith("--") && !flag.equals("--version"))
                        .map(flag -> command.getKey() + " " + flag))
                .toList();

        assertThat(present).containsExactlyInAnyOrderElementsOf(Files.readAllLines(Path.of("public-flags.txt")));
    }
}
