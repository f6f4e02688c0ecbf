package io.github.stbench.episodes.brain;

import io.github.stbench.episodes.Brain;
import io.github.stbench.episodes.Briefing;
import io.github.stbench.episodes.Observation;
import io.github.stbench.episodes.Robo;
import io.github.stbench.episodes.world.MovableProp;
import io.github.stbench.episodes.world.RoutePlanner;
import io.github.stbench.questions.geometry.FloorRect;
import io.github.stbench.questions.geometry.UprightPose;
import io.github.stbench.questions.geometry.Vec2;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.stream.Stream;

/**
 * The baseline that understands nothing. At the first word that is a block's colour it bins that block, or drives to it
 * if the instruction says "go"; without one it stops. It knows only what state mode tells any brain.
 */
final class KeywordBrain implements Brain {
    @Override
    public void run(Robo robo) {
        Briefing briefing = robo.info();
        Observation seen = robo.observe();
        List<String> words =
                List.of(briefing.instruction().toLowerCase(Locale.ROOT).split("\\P{L}+", -1));
        Optional<Observation.Item> block = words.stream()
                .flatMap(word -> seen.item(word + " block").stream())
                .findFirst();
        Optional<Observation.Item> bin = seen.item(MovableProp.BIN);
        ErrandDriver driver = new ErrandDriver(robo, () -> planner(briefing, robo.observe()));
        try {
            if (block.isPresent() && words.contains("go")) {
                driver.approach(Vec2.of(block.get().position()));
                robo.done("I am at the " + block.get().name() + ".");
            } else if (block.isPresent() && bin.isPresent()) {
                driver.carry(Vec2.of(block.get().position()), Vec2.of(bin.get().position()));
                robo.done("The " + block.get().name() + " is in the bin.");
            } else {
                robo.done("I cannot do that, so I have stopped.");
            }
        } catch (ErrandDriver.Stuck stuck) {
            robo.giveUp(String.valueOf(stuck.getMessage()));
        }
    }

    private static RoutePlanner planner(Briefing briefing, Observation now) {
        Stream<FloorRect> items = now.items().stream()
                .filter(item -> item.where() == Observation.Where.FLOOR)
                .map(item -> new FloorRect(
                        UprightPose.of(item.position().x(), item.position().y(), 0),
                        2 * item.radius(),
                        2 * item.radius()));
        return new RoutePlanner(
                briefing.rooms().stream().map(KeywordBrain::rectangle).toList(),
                Stream.concat(briefing.obstacles().stream().map(KeywordBrain::rectangle), items)
                        .toList());
    }

    private static FloorRect rectangle(Briefing.Area area) {
        List<Vec2> corners = area.corners().stream().map(Vec2::of).toList();
        Vec2 depth = corners.get(0).minus(corners.get(1));
        return new FloorRect(
                new UprightPose(corners.get(0).towards(corners.get(2), 0.5), 0, Vec2.heading(depth.degrees())),
                depth.length(),
                corners.get(1).distance(corners.get(2)));
    }
}
