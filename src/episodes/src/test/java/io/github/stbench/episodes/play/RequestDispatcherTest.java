package io.github.stbench.episodes.play;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import com.fasterxml.jackson.databind.JsonNode;
import io.github.stbench.Frame;
import io.github.stbench.Point;
import io.github.stbench.core.Disk;
import io.github.stbench.core.json.Json;
import io.github.stbench.episodes.Action;
import io.github.stbench.episodes.Briefing;
import io.github.stbench.episodes.Motion;
import io.github.stbench.episodes.Observation;
import io.github.stbench.episodes.Robo;
import io.github.stbench.episodes.RoboException;
import io.github.stbench.episodes.run.Arena;
import io.github.stbench.episodes.task.EpisodeTask;
import io.github.stbench.episodes.task.ObservationMode;
import java.nio.file.Path;
import java.util.Optional;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class RequestDispatcherTest {
    private static final EpisodeTask TASK = Arena.bakeoff(1);

    @TempDir
    Path temp;

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            ``                                            | one JSON object on one line
            [1]                                           | one JSON object on one line
            {"op":"act"                                   | not valid JSON
            {"op":"done"} {"op":"done"}                   | not valid JSON
            {"op":"info","op":"done"}                     | Duplicate field 'op'
            {"op":"reset"}                                | there is no op "reset"
            {"op":"act"}                                  | "action" must be a list of finite numbers, and is missing
            {"op":"act","action":[NaN]}                   | must be a list of finite numbers, not [NaN]
            {"op":"act","action":[1e999]}                 | must be a list of finite numbers
            {"op":"act","action":["1"]}                   | must be a list of finite numbers
            {"op":"act","action":[1,0,0,0,0]}             | must be 1 to 4 numbers
            {"op":"act","action":[1.01]}                  | must be numbers from -1 to 1
            {"op":"act","action":[1],"repeat":51}         | "repeat" must be from 1 to 50, not 51
            {"op":"act","action":[1],"repeat":1.5}        | "repeat" must be a whole number
            {"op":"move_to","pos":[1e300,0]}              | must be numbers from -1000 to 1000
            {"op":"move_to","pos":[1,2],"max-steps":5}    | has no field "max-steps" (did you mean max_steps?)
            {"op":"move_to","pos":[1,2],"tol":-1}         | "tol" must be from 0 to 1000
            {"op":"move_to","pos":[1,2],"grip":Infinity}  | "grip" must be a finite number
            {"op":"grip","value":0}                       | above 0 to close or below 0 to open
            {"op":"observe","camera":"wrist"}             | "camera" must be front
            {"op":"observe","image":"yes"}                | "image" must be true or false
            {"op":"done","text":7}                        | "text" must be text
            {"op":"usage","model":" "}                    | "model" must be a model's id
            {"op":"usage","model":"m","tokens_in":1,"tokens_cached_in":9} | "tokens_in" must be all input
            {"op":"usage","model":"m","usd":-9}           | "usd" must be from 0
            """)
    void aBadRequestIsRefusedAndChangesNothing(String request, String error) {
        Episode episode = new Episode(TASK);

        JsonNode reply = dispatcher(episode).handle(request);

        assertThat(reply.get("ok").asBoolean()).isFalse();
        assertThat(reply.get("error").asText()).contains(error);
        assertThat(episode.steps()).isZero();
        assertThat(episode.isOver()).isFalse();
    }

    @Test
    void nothingMovesAfterTheEnd() {
        Episode episode = new Episode(TASK);
        Robo robo = new LocalRobo(dispatcher(episode));
        robo.done("first");

        assertThatThrownBy(() -> robo.drive(1)).hasMessage("the episode is over: done");
        assertThatThrownBy(() -> robo.done("second")).isInstanceOf(RoboException.class);
        assertThat(episode.evidence().moved()).isFalse();
        assertThat(episode.evidence().reply()).isEqualTo("first");
    }

    @Test
    void stateModeTellsOfAHiddenThingOnlyWhileItIsSeenOrTouched() {
        Robo robo = new LocalRobo(dispatcher(new Episode(TASK)));

        assertThat(robo.info().obstacles())
                .extracting(Briefing.Area::name)
                .containsOnly("wall")
                .hasSize(4);
        assertThat(robo.observe().items())
                .extracting(Observation.Item::name)
                .containsExactly("bin", "blue block", "green block", "red block");
        assertThat(robo.turn(-90).observation().item("cat").map(Observation.Item::position))
                .contains(new Point(4, 1));
        assertThat(robo.moveTo(new Point(4, 3)).observation().item("cat")).isEmpty();

        Motion bump = robo.moveTo(new Point(4, 0.3));
        assertThat(bump.reached()).isFalse();
        assertThat(bump.observation().contact()).isTrue();
        assertThat(bump.observation().item("cat")).isPresent();
    }

    @Test
    void visionModeNamesNoThingWallOrRoom() {
        RequestDispatcher dispatcher =
                dispatcher(new Episode(TASK.withRules(TASK.rules().withMode(ObservationMode.VISION))));
        Robo robo = new LocalRobo(dispatcher);

        assertThat(robo.info().vision()).isTrue();
        assertThat(robo.drive(-2).observation().contact()).isTrue();
        robo.moveTo(new Point(2, 1), 0.6, 100);
        assertThat(robo.grip(1).observation().holding()).isTrue();

        assertThat(Json.line(dispatcher.trace()).replace(TASK.instruction(), ""))
                .doesNotContain("block", "bin", "cat", "wall", "room");
    }

    @Test
    void longMotionsAreSpreadOverRequestsAndLandExactly() {
        Robo robo = new LocalRobo(dispatcher(new Episode(TASK)));

        assertThat(robo.turn(300).executedSteps()).isEqualTo(67);
        assertThat(robo.turn(-350).observation().pose().yawDeg()).isEqualTo(40);
        Motion driven = robo.drive(4.5);

        assertThat(driven.reached()).isTrue();
        assertThat(driven.observation().pose().position().distanceTo(new Point(1, 1)))
                .isCloseTo(4.5, within(0.001));
        assertThat(robo.moveTo(new Point(1, 1), 0, 3))
                .extracting(Motion::executedSteps, Motion::reached)
                .containsExactly(3, false);
    }

    @Test
    void aBrainThatSpoilsItsOwnFolderIsRefusedButAFaultOfOursLeavesTheEpisodeUnscored() {
        Path file = temp.resolve("file");
        Disk.write(file, "");
        Episode episode = new Episode(TASK);

        assertThat(new RequestDispatcher(episode, new SnapshotStore(file, Optional.empty()), 5)
                        .handle("{\"op\":\"observe\",\"image\":true}")
                        .get("error")
                        .asText())
                .contains("cannot be written");
        assertThat(episode.isOver()).isFalse();

        assertThatThrownBy(
                        new LocalRobo(new RequestDispatcher(episode, new SnapshotStore(temp, Optional.of(file)), 5))
                                ::look)
                .hasMessageContaining("unscored");
        assertThat(episode.ending()).isCompletedExceptionally();
    }

    @Test
    void aJavaBrainsLookTouchesNoFileAndTellsWhatTheRequestWould() {
        RequestDispatcher dispatcher = dispatcher(new Episode(TASK));
        Robo robo = new LocalRobo(dispatcher);
        robo.act(new Action(0.37, 0.13, -0.41, 0), 3);

        Frame frame = robo.look();

        assertThat(temp).isEmptyDirectory();
        assertThat(dispatcher.trace().get(1).req()).hasToString("{\"op\":\"observe\",\"image\":true}");
        Observation told = robo.observe();
        assertThat(frame.pose()).isEqualTo(told.pose());
        assertThat(frame.camera()).hasToString(told.camera().toString());
        JsonNode asFile =
                dispatcher.handle(dispatcher.trace().get(1).req()).get("result").get("image");
        assertThat(Path.of(asFile.asText())).hasBinaryContent(frame.jpeg());
    }

    private RequestDispatcher dispatcher(Episode episode) {
        return new RequestDispatcher(episode, new SnapshotStore(temp, Optional.empty()), 5);
    }
}
