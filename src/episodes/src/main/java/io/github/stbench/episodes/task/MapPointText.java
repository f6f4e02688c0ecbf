package io.github.stbench.episodes.task;

import io.github.stbench.core.Text;
import io.github.stbench.questions.geometry.Vec2;

final class MapPointText {
    private MapPointText() {}

    static String point(Vec2 point) {
        return "(" + Text.fixed(point.x(), 1) + ", " + Text.fixed(point.y(), 1) + ")";
    }
}
