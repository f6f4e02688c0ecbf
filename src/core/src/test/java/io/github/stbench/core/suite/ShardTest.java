package io.github.stbench.core.suite;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.github.stbench.core.Conformance;
import io.github.stbench.core.dataset.CaseInfo;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ShardTest {
    private final Suite suite = SuiteResolver.inFolder(Conformance.DATASET);

    @Test
    void shardsCoverEachCaseOnceAndCarryAboutTheSameFrames() {
        List<List<CaseInfo>> shards = Stream.of("1/3", " 2 / 3", "3/3")
                .map(text -> Shard.parse(text).of(suite.cases(), suite))
                .toList();

        assertThat(shards.stream().flatMap(List::stream)).containsExactlyInAnyOrderElementsOf(suite.cases());
        assertThat(shards)
                .map(cases ->
                        suite.frames(cases).values().stream().mapToInt(n -> n).sum())
                .containsExactly(27, 27, 24);
    }

    @ParameterizedTest
    @CsvSource({"0/3, count from 1", "4/3, count from 1", "half, written I/N", "1/8, too many for 7 cases"})
    void aShardThatCannotBeIsRefused(String text, String why) {
        assertThatThrownBy(() -> Shard.parse(text).of(suite.cases(), suite)).hasMessageContaining(why);
    }
}
