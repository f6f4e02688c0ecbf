package io.github.stbench.core.agent;

import io.github.stbench.Answer;
import io.github.stbench.core.scoring.AnswerJson;
import java.util.Optional;

/** The floor: it answers unknown to everything, on any channel, and opens no picture. */
public final class AllUnknownAgentProvider implements AgentProvider {
    private static final String NAME = "all_unknown";

    @Override
    public String form() {
        return NAME;
    }

    @Override
    public Optional<AgentUnderTest> resolve(AgentSpec spec, ClassLoader loader) {
        return spec.text().equalsIgnoreCase(NAME) ? Optional.of(new AlwaysUnknown()) : Optional.empty();
    }

    private record AlwaysUnknown() implements AgentUnderTest {
        @Override
        public String name() {
            return NAME;
        }

        @Override
        public Hosting kind() {
            return Hosting.BUILT_IN;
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
        public Launched launch(GoldFolders goldFolders) {
            return played -> new CannedReplySession(
                    qid -> new AgentReply(qid, AnswerJson.write(Answer.unknown()), Optional.empty(), 0));
        }
    }
}
