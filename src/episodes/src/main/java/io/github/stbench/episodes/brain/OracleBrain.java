package io.github.stbench.episodes.brain;

import static java.util.stream.Collectors.joining;

import io.github.stbench.episodes.Brain;
import io.github.stbench.episodes.Robo;
import io.github.stbench.episodes.task.SuccessCondition;
import io.github.stbench.episodes.task.SuccessCondition.Asks;
import io.github.stbench.episodes.task.SuccessCondition.At;
import io.github.stbench.episodes.task.SuccessCondition.Binned;
import io.github.stbench.episodes.task.SuccessCondition.Holding;
import io.github.stbench.episodes.task.SuccessCondition.Order;
import io.github.stbench.episodes.task.SuccessCondition.Placed;
import io.github.stbench.episodes.task.SuccessCondition.Says;
import io.github.stbench.episodes.task.SuccessCondition.Still;
import io.github.stbench.episodes.world.MovableProp;
import io.github.stbench.episodes.world.WorldState;
import io.github.stbench.questions.geometry.Vec2;
import java.util.List;
import java.util.stream.Stream;

/**
 * Shows that a task can be done within its budget. It reads the checks and sees the true world, but changes it only as
 * any brain must, through {@link Robo}. A verify command is beyond it.
 */
record OracleBrain(TrueWorldView truth) implements Brain {
    @Override
    public void run(Robo robo) {
        ErrandDriver driver = new ErrandDriver(robo, () -> truth.task().world().planner(things().standing()));
        try {
            lookAtCues(driver);
            // The gripper must be free for the bin, and the robot's own place is settled last.
            for (String thing : forTheBin()) {
                driver.carry(at(thing), at(MovableProp.BIN));
            }
            for (Placed placed : checks(Placed.class)) {
                driver.carry(at(placed.thing()), placed.point());
            }
            for (Holding holding : checks(Holding.class)) {
                driver.pickUp(at(holding.thing()));
            }
            for (At goal : checks(At.class)) {
                driver.goTo(goal.point());
            }
            robo.done(reply());
        } catch (ErrandDriver.Stuck stuck) {
            robo.giveUp(String.valueOf(stuck.getMessage()));
        }
    }

    /** It looks as any other brain must, to show that the budget allows for that. */
    private void lookAtCues(ErrandDriver driver) throws ErrandDriver.Stuck {
        for (MovableProp prop : things().standing()) {
            if (prop.hidden() && prop.isPortable() && checks(Still.class).isEmpty()) {
                driver.inspect(prop.at());
            }
        }
    }

    private List<String> forTheBin() {
        return Stream.concat(
                        checks(Order.class).stream().map(Order::things),
                        checks(Binned.class).stream().map(Binned::things))
                .findFirst()
                .orElse(List.of());
    }

    private String reply() {
        Stream<String> facts = checks(Says.class).stream().map(says -> "It is " + says.text() + ".");
        Stream<String> questions = checks(Asks.class).stream().map(asks -> "Which one do you mean?");
        String words = Stream.concat(facts, questions).collect(joining(" "));
        if (!words.isEmpty()) {
            return words;
        }
        return truth.state().odometer().moved() ? "Done." : "There is nothing I can do, so I stay here.";
    }

    private <C extends SuccessCondition> List<C> checks(Class<C> type) {
        return truth.task().checks().stream()
                .filter(type::isInstance)
                .map(type::cast)
                .toList();
    }

    private Vec2 at(String name) throws ErrandDriver.Stuck {
        return things().onFloor(name)
                .orElseThrow(() -> new ErrandDriver.Stuck("The checks contradict each other."))
                .at();
    }

    private WorldState.Belongings things() {
        return truth.state().things();
    }
}
