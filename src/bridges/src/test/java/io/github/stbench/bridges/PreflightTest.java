package io.github.stbench.bridges;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.github.stbench.core.BadInputException;
import io.github.stbench.core.Disk;
import io.github.stbench.core.agent.AgentResolver;
import io.github.stbench.core.agent.AgentSpec;
import io.github.stbench.core.agent.AgentUnderTest;
import io.github.stbench.core.agent.GoldFolders;
import io.github.stbench.core.agent.ModelOptions;
import io.github.stbench.core.agent.SandboxKind;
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
        String before = agent().code();
        Disk.write(folder.resolve("notes.txt"), "edited");
        Disk.write(folder.resolve(".venv/lib.py"), "edited");
        assertThat(agent().code()).isEqualTo(before);
        Disk.write(folder.resolve("vision/floor.py"), "edited");
        assertThat(agent().code()).isNotEqualTo(before);
    }

    private void assertRefused(String why) {
        assertThatThrownBy(() -> agent().preflight(new GoldFolders(data, temp.resolve("cache"), temp.resolve("out"))))
                .isInstanceOf(BadInputException.class)
                .hasMessageContaining(why);
    }

    private AgentUnderTest agent() {
        return AgentResolver.resolve(
                new AgentSpec(
                        agent + ":Agent", SandboxKind.BUBBLEWRAP, null, null, List.of(), mounts, ModelOptions.NONE),
                getClass().getClassLoader());
    }
}
