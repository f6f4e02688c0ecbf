package io.github.stbench.core;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class UserPathTest {

    @Test
    void aLeadingTildeIsTheHomeFolder() {
        assertThat(UserPath.of("~")).isEqualTo(UserPath.home()).isAbsolute();
        assertThat(UserPath.of("~/runs/a")).isEqualTo(UserPath.home().resolve("runs/a"));
    }

    @ParameterizedTest
    @ValueSource(strings = {"runs/~/a", "./~", "backup~", "~$draft.json", ""})
    void anyOtherTildeIsPartOfAName(String typed) {
        assertThat(UserPath.of(typed)).isEqualTo(Path.of(typed));
    }

    @Test
    void anotherUsersHomeIsRefused() {
        assertThatThrownBy(() -> UserPath.of("~somebody-else/runs"))
                .isInstanceOf(BadInputException.class)
                .hasMessageContaining("write the path in full");
    }
}
