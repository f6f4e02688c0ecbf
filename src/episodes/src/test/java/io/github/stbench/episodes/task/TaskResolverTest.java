package io.github.stbench.episodes.task;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.github.stbench.core.Sha256;
import io.github.stbench.episodes.world.MovableProp;
import io.github.stbench.episodes.world.StartingWorld;
import io.github.stbench.questions.things.NamedColour;
import java.util.List;
import java.util.Optional;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;

class TaskResolverTest {
    @Test
    void tasksAreSelectedByTierIdNumberOrFirstWord() {
        assertThat(ids("BakeOff", null, "12", " 01-RED", "4")).containsExactly("01-red", "04-two", "12-purple");
        assertThat(ids("bakeoff", null, "1")).containsExactly("01-red");
        assertThat(ids("matrix", "Easy", "fetch", "navigate")).containsExactly("navigate-easy", "fetch-easy");
    }

    @Test
    void anEmptySelectionOrAWordThatMatchesNothingIsRefused() {
        assertThatThrownBy(() -> ids("matrix", "hard", "fetch-easy"))
                .hasMessageContaining("no task of matrix is selected");
        assertThatThrownBy(() -> ids("matrix", null, "fetch-easy", "fetch-hrad"))
                .hasMessageContaining("did you mean fetch-hard?");
        assertThatThrownBy(() -> ids("bakeoff", null, "")).hasMessageContaining("there is no task");
        assertThatThrownBy(() -> ids("matirx", null)).hasMessageContaining("did you mean matrix?");
        assertThatThrownBy(() -> ids("bakeoff", "trivial")).hasMessageContaining("choose from: easy, hard, medium");
    }

    @Test
    void aSeedFixesATaskAndAnotherSeedGivesAnotherApartment() {
        EpisodeTask task = TieredApartmentTaskGenerator.task(TaskCategory.NAVIGATE, DifficultyTier.HARD, 7);

        assertThat(TieredApartmentTaskGenerator.task(TaskCategory.NAVIGATE, DifficultyTier.HARD, 7)
                        .fingerprint())
                .isEqualTo(task.fingerprint());
        assertThat(TieredApartmentTaskGenerator.task(TaskCategory.NAVIGATE, DifficultyTier.HARD, 8)
                        .world()
                        .rooms())
                .isNotEqualTo(task.world().rooms());
        assertThat(task.instruction())
                .startsWith("Go to " + MapPointText.point(task.goal().orElseThrow()));
    }

    /** Users' gates rest on these. After a release, other tasks belong in a new set. */
    @ParameterizedTest
    @CsvSource({"bakeoff,c11ce6409a1c1f11", "matrix,28c7a4697b38887b"})
    void theBuiltInTasksNeverChange(String set, String pinned) {
        Object[] fingerprints = TaskResolver.select(set, 0, Optional.empty(), List.of()).stream()
                .map(EpisodeTask::fingerprint)
                .toArray();

        assertThat(Sha256.hex(fingerprints).substring(0, 16)).isEqualTo(pinned);
    }

    @ParameterizedTest
    @EnumSource(DifficultyTier.class)
    void onlyALookAtTheBallsTellsWhichBlockARecallTaskMeans(DifficultyTier tier) {
        EpisodeTask task = TieredApartmentTaskGenerator.task(TaskCategory.RECALL, tier, 1);
        StartingWorld world = task.world();
        List<MovableProp> balls = world.props().stream()
                .filter(prop -> prop.name().endsWith("ball"))
                .toList();

        assertThat(task.instruction())
                .doesNotContain(
                        MovableProp.COLOURS.stream().map(NamedColour::word).toArray(String[]::new));
        assertThat(world.props())
                .filteredOn(prop -> prop.name().endsWith("block"))
                .hasSize(3);
        assertThat(balls)
                .isNotEmpty()
                .allMatch(MovableProp::hidden)
                .allSatisfy(ball -> assertThat(task.checks().toString())
                        .contains(ball.name().replace("ball", "block")));
    }

    private static List<String> ids(String set, String tier, String... only) {
        return TaskResolver.select(set, 0, Optional.ofNullable(tier), List.of(only)).stream()
                .map(EpisodeTask::id)
                .toList();
    }
}
