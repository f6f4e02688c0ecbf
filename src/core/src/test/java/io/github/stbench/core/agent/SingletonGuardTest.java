package io.github.stbench.core.agent;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.github.stbench.Agent;
import io.github.stbench.AgentFactory;
import io.github.stbench.Answer;
import io.github.stbench.Frame;
import io.github.stbench.Question;
import io.github.stbench.core.BadInputException;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import org.junit.jupiter.api.Test;

class SingletonGuardTest {
    static class Idle implements Agent {
        @Override
        public void observe(Frame frame) {}

        @Override
        public Answer answer(Question question) {
            return Answer.unknown();
        }
    }

    /** As Kotlin compiles an object. */
    static final class Singleton extends Idle {
        public static final Singleton INSTANCE = new Singleton();

        private Singleton() {}
    }

    static final class SingletonFactory implements AgentFactory {
        public static final SingletonFactory INSTANCE = new SingletonFactory();

        private SingletonFactory() {}

        @Override
        public Agent create() {
            return new Idle();
        }
    }

    static final class Pool implements AgentFactory {
        private final List<Agent> agents = new ArrayList<>(List.of(new Idle(), new Idle()));

        @Override
        public Agent create() {
            Collections.reverse(agents);
            return agents.get(0);
        }
    }

    @Test
    void aSingletonAgentIsRefused() {
        assertThatThrownBy(() -> new InProcessAgent(Singleton.class))
                .isInstanceOf(BadInputException.class)
                .hasMessageContainingAll("private constructor", "from case to case", "AgentFactory");
    }

    @Test
    void aSingletonFactoryIsUsedAsItIs() throws Exception {
        assertThat(new InProcessAgent(SingletonFactory.class).factory()).isSameAs(SingletonFactory.INSTANCE);
    }

    @Test
    void aFactoryMayNotHandOutAnAgentAgain() throws Exception {
        InProcessAgent system = new InProcessAgent(Pool.class);
        AgentFactory pool = system.factory();
        system.sessionOf(pool);
        system.sessionOf(pool);

        assertThatThrownBy(() -> system.sessionOf(pool)).hasMessageContaining("create returned the same agent twice");
    }
}
