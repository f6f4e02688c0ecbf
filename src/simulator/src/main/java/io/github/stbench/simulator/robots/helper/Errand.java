package io.github.stbench.simulator.robots.helper;

import io.github.stbench.questions.geometry.UprightPose;
import io.github.stbench.simulator.places.NamedRegion;
import io.github.stbench.simulator.places.PosedThing;
import io.github.stbench.simulator.places.SceneSnapshot;
import io.github.stbench.simulator.places.SupportSurface;
import io.github.stbench.simulator.robots.Roadmap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;

/**
 * A thing to move, and a world in which that can be done.
 *
 * @param scene with the doors on the way opened
 */
record Errand(boolean isFetch, ErrandStop source, ErrandStop target, SceneSnapshot scene, Roadmap roadmap) {

    /** Where the thing lies or will lie, and where the robot stands to reach it. */
    record ErrandStop(SupportSurface support, PosedThing spot, UprightPose stand) {

        String words() {
            return support.piece().entity().kind().words() + " in the "
                    + support.region().name();
        }
    }

    String kind() {
        return isFetch ? "fetch" : "tidy";
    }

    List<NamedRegion> regions() {
        return List.of(source.support.region(), target.support.region());
    }

    Map<String, Object> params(NamedRegion parking) {
        Map<String, Object> params = new TreeMap<>(Map.of(
                "from_room", source.support.region().name(),
                "park_room", parking.name(),
                "regions", regions().stream().map(NamedRegion::id).toList(),
                "source", source.support.piece().entity().label(),
                "target", target.support.piece().entity().label()));
        if (!isFetch) {
            params.put("to_room", target.support.region().name());
        }
        return params;
    }
}
