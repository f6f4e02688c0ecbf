package io.github.stbench.episodes.task;

import io.github.stbench.episodes.world.Located;
import io.github.stbench.episodes.world.Prop;
import io.github.stbench.episodes.world.Setting;
import io.github.stbench.episodes.world.Spot;
import io.github.stbench.episodes.world.State;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * All that a check may look at: the world as the episode left it, and the brain's last words.
 *
 * @param moved whether base, camera or gripper ever moved
 * @param binned in the order they went in
 */
public record Evidence(
        int format,
        Spot start,
        Spot end,
        boolean moved,
        int collisions,
        List<Located> things,
        List<String> binned,
        @Nullable String holding,
        String reply) {
    private static final int FORMAT = 1;

    public static Evidence of(Setting setting, State state, String reply) {
        return new Evidence(
                FORMAT,
                Spot.of(setting.start()),
                Spot.of(state.base()),
                state.odometer().moved(),
                state.odometer().collisions(),
                Located.in(state, prop -> true),
                state.things().binned().stream().map(Prop::name).toList(),
                state.things().held().map(Prop::name).orElse(null),
                reply);
    }
}
