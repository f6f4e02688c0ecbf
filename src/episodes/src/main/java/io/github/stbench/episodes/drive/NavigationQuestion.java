package io.github.stbench.episodes.drive;

import com.fasterxml.jackson.databind.node.ObjectNode;
import io.github.stbench.Query;
import io.github.stbench.Thing;
import io.github.stbench.core.json.Json;
import io.github.stbench.episodes.world.HelperDimensions;
import io.github.stbench.questions.asking.QuestionFamily;
import io.github.stbench.questions.family.FreeDistanceAheadFamily;
import io.github.stbench.questions.family.ObjectWhereFamily;
import io.github.stbench.questions.family.OpenHeadingFamily;
import io.github.stbench.questions.reader.QuestionSlots;

/** A question that the controller asks, in the very words in which the benchmark asks it of the helper. */
record NavigationQuestion(QuestionFamily family, String text, QuestionSlots slots) {

    private static final FreeDistanceAheadFamily CLEAR_PATH = asked(FreeDistanceAheadFamily.class);
    private static final OpenHeadingFamily OPEN_HEADING = asked(OpenHeadingFamily.class);
    private static final ObjectWhereFamily OBJECT_WHERE = asked(ObjectWhereFamily.class);

    /** The answer when the way is clear at least so many metres. */
    static final double CAP = CLEAR_PATH.capM();

    static NavigationQuestion howFar(Query.Direction direction) {
        return new NavigationQuestion(
                CLEAR_PATH,
                CLEAR_PATH.wording(direction),
                new QuestionSlots(Json.object().put("direction", direction.name())));
    }

    static NavigationQuestion whichWay() {
        return new NavigationQuestion(OPEN_HEADING, OPEN_HEADING.wording(), new QuestionSlots(Json.object()));
    }

    /** @param name a colour and a kind, as the benchmark words them */
    static NavigationQuestion whereWas(String name) {
        String text = OBJECT_WHERE.wording(name);
        Thing thing = ((Query.ObjectWhere)
                        Query.parse(text, OBJECT_WHERE.answerType()).orElseThrow())
                .thing();
        ObjectNode slots = Json.object().put("kind", thing.kind());
        thing.colour().ifPresent(colour -> slots.putObject("attributes").put("color", colour));
        return new NavigationQuestion(OBJECT_WHERE, text, new QuestionSlots(slots));
    }

    private static <T extends QuestionFamily> T asked(Class<T> family) {
        return HelperDimensions.SCHEDULE.families().stream()
                .filter(family::isInstance)
                .map(family::cast)
                .findFirst()
                .orElseThrow();
    }
}
