package io.github.stbench.episodes.task;

import io.github.stbench.core.Text;
import io.github.stbench.questions.geometry.Vec2;
import java.util.List;

/** Phrases that instructions and verdicts share. */
final class TaskPhrases {
    private TaskPhrases() {}

    static String point(Vec2 point) {
        return "(" + Text.fixed(point.x(), 1) + ", " + Text.fixed(point.y(), 1) + ")";
    }

    /** Such as "the red block, the blue block and the cat". */
    static String all(List<String> things) {
        int last = things.size() - 1;
        return (last == 0 ? "" : "the " + String.join(", the ", things.subList(0, last)) + " and ") + "the "
                + things.get(last);
    }
}
