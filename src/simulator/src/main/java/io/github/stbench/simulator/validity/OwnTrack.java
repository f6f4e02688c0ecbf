package io.github.stbench.simulator.validity;

import io.github.stbench.Answer;
import io.github.stbench.simulator.channel.Log;
import io.github.stbench.simulator.channel.LogEntry;
import io.github.stbench.simulator.geometry.Cell;
import io.github.stbench.simulator.geometry.Pose;
import io.github.stbench.simulator.mapping.Fan;
import io.github.stbench.simulator.mapping.Patch;
import io.github.stbench.simulator.robot.Body;
import java.util.Optional;
import java.util.Set;

/** What a robot could answer from where it has driven, without a camera. */
final class OwnTrack {
    private static final int STEPS_BACK = 8;
    private static final double STRIDE = Patch.SIDE / 2;

    private OwnTrack() {}

    static Answer answer(Item item, Body body) {
        Log log = item.log();
        Pose base = log.now().base();
        return switch (item.family()) {
            case "clear_path" ->
                Answer.number(run(base.turned(item.slots().direction().degLeft()), swept(log, body), item));
            case "open_heading" -> {
                Set<Cell> swept = swept(log, body);
                yield Answer.heading(Fan.of(turn -> Optional.of(run(base.turned(turn), swept, item)))
                        .bestTurn(0)
                        .orElseThrow());
            }
            case "way_to" -> {
                LogEntry earlier = log.entries().get(Math.max(0, log.now().k() - STEPS_BACK));
                yield Answer.heading(base.toLocal(earlier.base().at()).degrees());
            }
            default -> Answer.unknown();
        };
    }

    private static Set<Cell> swept(Log log, Body body) {
        return log.trail().swept(body.width() / 2);
    }

    /** As far as the track goes before it turns aside. */
    private static double run(Pose start, Set<Cell> swept, Item item) {
        double cap = item.slots().json().path("cap").asDouble();
        double travel = 0;
        while (travel < cap
                && swept.contains(Cell.at(start.moved(travel + STRIDE, 0).at(), Patch.SIDE))) {
            travel += STRIDE;
        }
        return travel;
    }
}
