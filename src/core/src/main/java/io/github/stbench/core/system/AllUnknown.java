package io.github.stbench.core.system;

import io.github.stbench.Answer;
import io.github.stbench.core.scoring.AnswerJson;
import java.util.Optional;

/** The floor: it answers unknown to everything, on any channel, and opens no picture. */
public final class AllUnknown implements SystemProvider {
    private static final String NAME = "all_unknown";

    @Override
    public String form() {
        return NAME;
    }

    @Override
    public Optional<SystemUnderTest> resolve(SystemSpec spec, ClassLoader loader) {
        return spec.text().equalsIgnoreCase(NAME) ? Optional.of(new Floor()) : Optional.empty();
    }

    private record Floor() implements SystemUnderTest {
        @Override
        public String name() {
            return NAME;
        }

        @Override
        public Kind kind() {
            return Kind.BUILT_IN;
        }

        @Override
        public String sandbox() {
            return "in-process";
        }

        @Override
        public String code() {
            return NAME;
        }

        @Override
        public Launched launch(Surroundings surroundings) {
            return played ->
                    new BlindSession(qid -> new Reply(qid, AnswerJson.write(Answer.unknown()), Optional.empty(), 0));
        }
    }
}
