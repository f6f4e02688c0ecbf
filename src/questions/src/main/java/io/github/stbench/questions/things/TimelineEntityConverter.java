package io.github.stbench.questions.things;

import io.github.stbench.core.dataset.format.Quaternion;
import io.github.stbench.core.dataset.format.TimelineWorld;
import io.github.stbench.core.json.Xyz;
import io.github.stbench.questions.geometry.BoxSize;
import io.github.stbench.questions.geometry.UprightPose;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;

/** Things as a timeline's world stores them. */
public final class TimelineEntityConverter {

    private TimelineEntityConverter() {}

    public static TimelineWorld.Entity entity(IdentifiedThing thing) {
        BoxSize size = thing.size();
        return new TimelineWorld.Entity(
                thing.label(),
                thing.kind().name(),
                Map.copyOf(ThingDescription.of(thing).attributes()),
                thing.role() == ThingMobility.TRACKED
                        ? "carried"
                        : thing.role().name().toLowerCase(Locale.ROOT),
                Xyz.rounded(size.depth(), size.width(), size.height()));
    }

    /** From a time to the end of the shift. */
    public static TimelineWorld.Placement placement(
            PlacedThing thing, double from, Optional<? extends IdentifiedThing> on) {
        UprightPose pose = thing.pose();
        return new TimelineWorld.Placement(
                thing.entity().label(),
                from,
                null,
                Xyz.rounded(pose.at().x(), pose.at().y(), pose.z()),
                Quaternion.of(pose.yawDeg(), 0, 0),
                on.map(IdentifiedThing::label).orElse(null));
    }
}
