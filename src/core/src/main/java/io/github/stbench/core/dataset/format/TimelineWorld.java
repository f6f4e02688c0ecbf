package io.github.stbench.core.dataset.format;

import com.fasterxml.jackson.annotation.JsonSetter;
import com.fasterxml.jackson.annotation.Nulls;
import com.fasterxml.jackson.databind.JsonNode;
import io.github.stbench.core.json.NullableKey;
import io.github.stbench.core.json.OptionalKey;
import io.github.stbench.core.json.Xy;
import io.github.stbench.core.json.Xyz;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * The {@code world} of a timeline, which the viewer draws. A list that a file leaves out is empty.
 *
 * @param states such as whether a door is open
 */
public record TimelineWorld(
        @JsonSetter(nulls = Nulls.AS_EMPTY) List<RegionEntry> regions,
        @JsonSetter(nulls = Nulls.AS_EMPTY) List<Entity> entities,
        @JsonSetter(nulls = Nulls.AS_EMPTY) List<Placement> placements,
        @JsonSetter(nulls = Nulls.AS_EMPTY) List<JsonNode> states) {

    public static final TimelineWorld EMPTY = new TimelineWorld(List.of(), List.of(), List.of(), List.of());

    /** A room or an area, from height {@code z0} to {@code z1}. */
    public record RegionEntry(
            String id,
            @OptionalKey @Nullable String name,
            @OptionalKey @Nullable String kind,
            List<Xy> polygon,
            @NullableKey int level,
            @NullableKey double z0,
            @NullableKey double z1) {}

    /**
     * A thing.
     *
     * @param mobility {@code structure} for walls, {@code fixed} for furniture, any other word for what may move
     * @param size along its own forward, left and up
     */
    public record Entity(
            String id,
            String kind,

            @JsonSetter(nulls = Nulls.AS_EMPTY, contentNulls = Nulls.SKIP)
            Map<String, Object> attributes,

            String mobility,
            Xyz size) {}

    /**
     * Where a thing is from time {@code t0} up to {@code t1}, or to the end.
     *
     * @param pos the middle of its underside
     * @param on the entity that it stands on
     */
    public record Placement(
            String entity,
            double t0,
            @NullableKey @Nullable Double t1,
            Xyz pos,
            Quaternion rot,
            @NullableKey @Nullable String on) {

        public Placement until(double end) {
            return new Placement(entity, t0, end, pos, rot, on);
        }
    }
}
