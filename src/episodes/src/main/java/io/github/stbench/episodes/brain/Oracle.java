package io.github.stbench.episodes.brain;

import static java.util.stream.Collectors.joining;

import io.github.stbench.episodes.Brain;
import io.github.stbench.episodes.Robo;
import io.github.stbench.episodes.task.Check;
import io.github.stbench.episodes.world.Prop;
import io.github.stbench.episodes.world.State;
import io.github.stbench.questions.geometry.Vec2;
import java.util.List;
import java.util.stream.Stream;

/**
 * Shows that a task can be done within its budget. It reads the checks and sees the true world, but changes it only as
 * any brain must, through {@link Robo}. A verify command is beyond it.
 */
record Oracle(Truth truth) implements Brain {
    @Override
    public void run(Robo robo) {
        Pilot pilot = new Pilot(robo, () -> truth.task().setting().ways(things().standing()));
        try {
            lookAtCues(pilot);
            // The gripper must be free for the bin, and the robot's own place is settled last.
            for (String thing : forTheBin()) {
                pilot.carry(at(thing), at(Prop.BIN));
            }
            for (Check.Placed placed : checks(Check.Placed.class)) {
                pilot.carry(at(placed.thing()), placed.point());
            }
            for (Check.Holding holding : checks(Check.Holding.class)) {
                pilot.pickUp(at(holding.thing()));
            }
            for (Check.At goal : checks(Check.At.class)) {
                pilot.goTo(goal.point());
            }
            robo.done(reply());
        } catch (Pilot.Stuck stuck) {
            robo.giveUp(String.valueOf(stuck.getMessage()));
        }
    }

    /** It has no need to, but another brain has, and the budget must allow for it. */
    private void lookAtCues(Pilot pilot) throws Pilot.Stuck {
        for (Prop prop : things().standing()) {
            if (prop.hidden() && prop.isPortable() && checks(Check.Still.class).isEmpty()) {
                pilot.inspect(prop.at());
            }
        }
    }

    private List<String> forTheBin() {
        return Stream.concat(
                        checks(Check.Order.class).stream().map(Check.Order::things),
                        checks(Check.Binned.class).stream().map(Check.Binned::things))
                .findFirst()
                .orElse(List.of());
    }

    private String reply() {
        Stream<String> facts = checks(Check.Says.class).stream().map(says -> "It is " + says.text() + ".");
        Stream<String> questions = checks(Check.Asks.class).stream().map(asks -> "Which one do you mean?");
        String words = Stream.concat(facts, questions).collect(joining(" "));
        if (!words.isEmpty()) {
            return words;
        }
        return truth.state().odometer().moved() ? "Done." : "There is nothing I can do, so I stay here.";
    }

    private <C extends Check> List<C> checks(Class<C> type) {
        return truth.task().checks().stream()
                .filter(type::isInstance)
                .map(type::cast)
                .toList();
    }

    private Vec2 at(String name) throws Pilot.Stuck {
        return things().onFloor(name)
                .orElseThrow(() -> new Pilot.Stuck("The checks contradict each other."))
                .at();
    }

    private State.Belongings things() {
        return truth.state().things();
    }
}
