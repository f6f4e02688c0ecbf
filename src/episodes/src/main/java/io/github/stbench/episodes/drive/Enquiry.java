package io.github.stbench.episodes.drive;

import io.github.stbench.Query;
import io.github.stbench.core.json.Json;
import io.github.stbench.episodes.world.Helper;
import io.github.stbench.questions.asking.Family;
import io.github.stbench.questions.channel.Slots;
import io.github.stbench.questions.family.ClearPath;
import io.github.stbench.questions.family.OpenHeading;

/** A question that the controller asks, in the very words in which the benchmark asks it of the helper. */
record Enquiry(Family family, String text, Slots slots) {

    private static final ClearPath CLEAR_PATH = asked(ClearPath.class);
    private static final OpenHeading OPEN_HEADING = asked(OpenHeading.class);

    /** The answer when the way is clear at least so many metres. */
    static final double CAP = CLEAR_PATH.capM();

    static Enquiry howFar(Query.Direction direction) {
        return new Enquiry(
                CLEAR_PATH,
                CLEAR_PATH.wording(direction),
                new Slots(Json.object().put("direction", direction.name())));
    }

    static Enquiry whichWay() {
        return new Enquiry(OPEN_HEADING, OPEN_HEADING.wording(), new Slots(Json.object()));
    }

    private static <T extends Family> T asked(Class<T> family) {
        return Helper.SYLLABUS.families().stream()
                .filter(family::isInstance)
                .map(family::cast)
                .findFirst()
                .orElseThrow();
    }
}
