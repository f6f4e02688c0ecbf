package io.github.stbench.simulator.validity;

import io.github.stbench.Answer;
import io.github.stbench.simulator.channel.Log;
import io.github.stbench.simulator.channel.LogEntry;
import io.github.stbench.simulator.geometry.Pose;
import io.github.stbench.simulator.mapping.Swath;
import io.github.stbench.simulator.robot.Body;

/** What a robot could answer from where it has driven, without a camera. */
final class OwnTrack {
    private static final int STEPS_BACK = 8;

    private OwnTrack() {}

    static Answer answer(Item item, Body body) {
        Log log = item.log();
        Pose base = log.now().base();
        double cap = item.slots().json().path("cap").asDouble();
        return switch (item.family()) {
            case "clear_path" ->
                Answer.number(Swath.of(log.trail(), body)
                        .run(base.turned(item.slots().direction().degLeft()), cap));
            case "open_heading" -> Answer.heading(Swath.of(log.trail(), body).longestTurn(base, cap));
            case "way_to" -> {
                LogEntry earlier = log.entries().get(Math.max(0, log.now().k() - STEPS_BACK));
                yield Answer.heading(base.toLocal(earlier.base().at()).degrees());
            }
            default -> Answer.unknown();
        };
    }
}
