package io.github.stbench;

import static io.github.stbench.AnswerType.HEADING;
import static io.github.stbench.AnswerType.NUMBER;
import static io.github.stbench.AnswerType.OFFSET;
import static io.github.stbench.AnswerType.POSITION;
import static io.github.stbench.AnswerType.POSITIONS;
import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.params.provider.Arguments.arguments;

import io.github.stbench.Query.Direction;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.stream.Stream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.MethodSource;

class QueryTest {
    private static final Thing RED_MUG = new Thing("mug", Optional.of("red"));

    static Stream<Arguments> families() {
        return Stream.of(
                arguments(
                        NUMBER,
                        "How far can you drive straight back? If 3 m or more, answer 3.",
                        new Query.ClearPath(Direction.BACK, OptionalDouble.of(3))),
                arguments(
                        NUMBER,
                        "Turn to your left and go straight ahead: how far? At 5 m, answer 5.",
                        new Query.ClearPath(Direction.LEFT, OptionalDouble.of(5))),
                arguments(
                        NUMBER,
                        "If you flew straight ahead, how far would you get?",
                        new Query.ClearPath(Direction.AHEAD, OptionalDouble.empty())),
                arguments(NUMBER, "How near did a person come in your third task?", new Query.ClosestPerson(2)),
                arguments(NUMBER, "How near will you pass the person you saw last?", new Query.ApproachMem()),
                arguments(NUMBER, "How near will you pass anyone you can see?", new Query.ClosestApproach()),
                arguments(HEADING, "Which turn left lets you go farthest?", new Query.OpenHeading()),
                arguments(HEADING, "Which way would you set off now to the red mug you saw?", new Query.WayTo(RED_MUG)),
                arguments(OFFSET, "Give the nearest point of the red mug you can see now.", new Query.EgoNow(RED_MUG)),
                arguments(
                        OFFSET,
                        "Give the nearest point of the red mug you saw, where you last saw it.",
                        new Query.EgoMem(RED_MUG)),
                arguments(POSITION, "Where did you last see the red mug? Is it far?", new Query.ObjectWhere(RED_MUG)),
                arguments(
                        POSITION,
                        "Where was the red mug when you last saw it in your 21st task?",
                        new Query.ObjectWas(RED_MUG, 20)),
                arguments(
                        POSITION,
                        "Suppose that the red mug is no longer where you last saw it. Where would you look?",
                        new Query.LookFirst(RED_MUG)),
                arguments(
                        AnswerType.HOURS,
                        "How many hours ago did you last see the red mug?",
                        new Query.LastSeen(RED_MUG)),
                arguments(
                        POSITIONS,
                        "Since your second task, what things within 2.5 m of the map point (-3.5, 4) have gone?",
                        new Query.AreaChanges(Query.Change.GONE, new Point(-3.5, 4), 2.5, 1)),
                arguments(POSITIONS, "List the cords near you.", new Query.TangleAhead()),
                arguments(POSITIONS, "Where were the things within 2 m in your first task?", new Query.TaskThings(0)));
    }

    @ParameterizedTest
    @MethodSource("families")
    void tellsTheFamiliesApart(AnswerType type, String text, Query expected) {
        assertThat(Question.builder(type, text).build().query()).contains(expected);
    }

    @ParameterizedTest
    @CsvSource({
        "blue drinking glass, glass, blue",
        "pair of red shoes, shoes, red",
        "pair of dumbbells, dumbbells,",
        "stack of folded clothes, folded_clothes,",
        "floor lamp, floor_lamp,",
        "white box truck, box_truck, white"
    })
    void readsTheNamesOfThings(String phrase, String kind, String color) {
        assertThat(Query.parse("Where did you last see the " + phrase + "?", POSITION))
                .contains(new Query.ObjectWhere(new Thing(kind, Optional.ofNullable(color))));
    }

    @ParameterizedTest
    @EnumSource
    void strangeWordingIsNoQuery(AnswerType type) {
        assertThat(Query.parse("How far is it to the moon?", type)).isEmpty();
    }
}
