package io.github.stbench.questions.things;

import io.github.stbench.core.dataset.format.Quaternion;
import io.github.stbench.core.dataset.format.TrueWorld;
import io.github.stbench.core.json.Xyz;
import io.github.stbench.questions.geometry.Pose;
import io.github.stbench.questions.geometry.Size;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;

/** Things as a timeline's world stores them. */
public final class WorldLines {

    private WorldLines() {}

    public static TrueWorld.Entity entity(KnownThing thing) {
        Size size = thing.size();
        return new TrueWorld.Entity(
                thing.label(),
                thing.kind().name(),
                Map.copyOf(Description.of(thing).attributes()),
                thing.role() == Role.TRACKED ? "carried" : thing.role().name().toLowerCase(Locale.ROOT),
                Xyz.rounded(size.depth(), size.width(), size.height()));
    }

    /** From a time to the end of the shift. */
    public static TrueWorld.Placement placement(PlacedThing thing, double from, Optional<? extends KnownThing> on) {
        Pose pose = thing.pose();
        return new TrueWorld.Placement(
                thing.entity().label(),
                from,
                null,
                Xyz.rounded(pose.at().x(), pose.at().y(), pose.z()),
                Quaternion.of(pose.yawDeg(), 0, 0),
                on.map(KnownThing::label).orElse(null));
    }
}
