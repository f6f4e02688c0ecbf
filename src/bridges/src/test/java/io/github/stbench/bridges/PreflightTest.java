package io.github.stbench.bridges;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.github.stbench.core.BadInputException;
import io.github.stbench.core.Disk;
import io.github.stbench.core.system.ModelOptions;
import io.github.stbench.core.system.Sandbox;
import io.github.stbench.core.system.Surroundings;
import io.github.stbench.core.system.SystemSpec;
import io.github.stbench.core.system.SystemUnderTest;
import io.github.stbench.core.system.Systems;
import java.io.IOException;
import java.io.RandomAccessFile;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** What is refused before any sandbox is looked for. */
class PreflightTest {
    @TempDir
    Path temp;

    private Path folder;
    private Path agent;
    private Path data;
    private Map<String, String> mounts = Map.of();

    @BeforeEach
    void writeAgent() throws IOException {
        folder = Files.createDirectories(temp.resolve("agent"));
        agent = Files.createFile(folder.resolve("agent.py"));
        data = Files.createDirectories(temp.resolve("data"));
    }

    @ParameterizedTest
    @ValueSource(strings = {"gold.jsonl", "notes/Questions.JSONL", "private/x"})
    void aFileNamedLikeADatasets(String name) {
        Disk.write(folder.resolve(name), "");
        assertRefused("is named like a part of a dataset");
    }

    @Test
    @DisabledOnOs(OS.WINDOWS)
    void aLink() throws IOException {
        Files.createSymbolicLink(folder.resolve("shortcut"), data);
        assertRefused("is a link or special file");
    }

    @Test
    void moreThanAGibibyte() throws IOException {
        try (RandomAccessFile sparse =
                new RandomAccessFile(folder.resolve("weights").toFile(), "rw")) {
            sparse.setLength((1L << 30) + 1);
        }
        assertRefused("mount large files instead");
    }

    @Test
    void aFolderThatHoldsTheDataset() {
        data = folder.resolve("deep/data");
        assertRefused("overlaps the dataset");
    }

    @Test
    void aMountThatHoldsTheDatasetOrOtherGolds() {
        mounts = Map.of("HF_HOME", temp.toString());
        assertRefused("which the agent must not see");

        Disk.write(temp.resolve("models/old/gold.jsonl"), "");
        mounts = Map.of("HF_HOME", temp.resolve("models").toString());
        assertRefused("looks like a file of golds");
    }

    @Test
    void theCodeHashFollowsPythonFilesAlone() {
        String before = system().code();
        Disk.write(folder.resolve("notes.txt"), "edited");
        Disk.write(folder.resolve(".venv/lib.py"), "edited");
        assertThat(system().code()).isEqualTo(before);
        Disk.write(folder.resolve("vision/floor.py"), "edited");
        assertThat(system().code()).isNotEqualTo(before);
    }

    private void assertRefused(String why) {
        assertThatThrownBy(() -> system().preflight(new Surroundings(data, temp.resolve("cache"), temp.resolve("out"))))
                .isInstanceOf(BadInputException.class)
                .hasMessageContaining(why);
    }

    private SystemUnderTest system() {
        return Systems.resolve(
                new SystemSpec(agent + ":Agent", Sandbox.BUBBLEWRAP, null, null, List.of(), mounts, ModelOptions.NONE),
                getClass().getClassLoader());
    }
}
