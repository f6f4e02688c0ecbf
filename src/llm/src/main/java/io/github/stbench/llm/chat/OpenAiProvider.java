package io.github.stbench.llm.chat;

import static java.util.Objects.requireNonNullElse;

import dev.langchain4j.model.chat.ChatModel;
import io.github.stbench.Usage;
import io.github.stbench.core.BadInputException;
import io.github.stbench.core.OptionValueParser;
import io.github.stbench.core.Sha256;
import io.github.stbench.core.agent.AgentDependencyCollector;
import io.github.stbench.core.agent.AgentProvider;
import io.github.stbench.core.agent.AgentSpec;
import io.github.stbench.core.agent.AgentUnderTest;
import io.github.stbench.core.agent.GoldFolders;
import io.github.stbench.core.agent.LanguageModelAgent;
import io.github.stbench.core.agent.ModelOptions;
import io.github.stbench.core.results.ModelPrices;
import io.github.stbench.core.stream.StreamWrappers;
import io.github.stbench.llm.journal.JournalRecorder;
import io.github.stbench.llm.journal.TokenEstimatesAndSums;
import io.github.stbench.llm.memory.CaseMemory;
import io.github.stbench.llm.memory.MemorySpec;
import io.github.stbench.llm.prompt.ModelFrameInputMode;
import io.github.stbench.llm.prompt.SystemPrompt;
import java.util.List;
import java.util.Optional;

/** {@code openai:MODEL}: a chat model on any OpenAI-compatible server. */
public final class OpenAiProvider implements AgentProvider {
    private static final String PREFIX = "openai:";
    private static final List<String> EFFORTS = List.of("none", "minimal", "low", "medium", "high", "xhigh");
    private static final int MOST_FRAMES = 500;
    private static final int REPLY_TOKENS = 500;

    @Override
    public String form() {
        return PREFIX + "MODEL";
    }

    @Override
    public Optional<AgentUnderTest> resolve(AgentSpec spec, ClassLoader loader) {
        return spec.after(PREFIX).map(model -> {
            ModelOptions given = spec.model();
            int maxFrames = requireNonNullElse(given.maxFrames(), ChatAnswerer.DEFAULT_MAX_FRAMES);
            if (given.compactAt() != null) {
                throw new BadInputException("compacting is for claude: and codex:; " + spec.text()
                        + " starts a new conversation for each question");
            }
            if (model.isBlank()) {
                throw new BadInputException("name the model, as in openai:gemma3");
            }
            if (maxFrames < 1 || maxFrames > MOST_FRAMES) {
                throw new BadInputException(
                        "the frames for a question must be from 1 to " + MOST_FRAMES + ", not " + maxFrames);
            }
            String effort = given.reasoning() == null
                    ? null
                    : OptionValueParser.pick("reasoning", given.reasoning(), EFFORTS, word -> word);
            return new Chat(
                    spec.text(),
                    model,
                    OpenAiServer.at(given.baseUrl()),
                    given.withReasoning(effort),
                    maxFrames,
                    MemorySpec.of(given));
        });
    }

    private record Chat(
            String name,
            String model,
            OpenAiServer server,
            ModelOptions options,
            int maxFrames,
            Optional<MemorySpec> memory)
            implements LanguageModelAgent {
        @Override
        public Optional<String> memoryName() {
            return memory.map(MemorySpec::name);
        }

        @Override
        public AgentDependencyCollector inputs() {
            AgentDependencyCollector inputs = AgentDependencyCollector.ofServer(server.otherAddress());
            return memory.map(spec -> spec.addTo(inputs)).orElse(inputs);
        }

        @Override
        public String code() {
            return Sha256.hex(SystemPrompt.VERSION, maxFrames);
        }

        /** A priced model behind a local address is behind a proxy. */
        @Override
        public boolean mayBill() {
            return !server.url().isLocal() || ModelPrices.of(model).isPresent();
        }

        @Override
        public Optional<String> refusalOf(StreamWrappers stream) {
            return MemorySpec.refusalOf(memory, stream).or(() -> ModelFrameInputMode.refusalOf(stream));
        }

        @Override
        public Usage.Tokens forecast(int frames, int questions) {
            long each = TokenEstimatesAndSums.OF_PROMPT
                    + (long) Math.min(frames, maxFrames) * TokenEstimatesAndSums.ofFrame(options.textOnly());
            // With a memory, a frame and a question each take about two calls.
            long looks = memory.isPresent() ? 2L * frames : 0;
            long asks = memory.isPresent() ? 2L * questions : questions;
            return new Usage.Tokens(
                    asks * each + looks * (TokenEstimatesAndSums.OF_PROMPT + TokenEstimatesAndSums.ofFrame(false)),
                    0,
                    0,
                    asks * REPLY_TOKENS + looks * TokenEstimatesAndSums.OF_CALL);
        }

        @Override
        public void preflight(GoldFolders goldFolders) {
            server.requireKey();
        }

        @Override
        public Launched launch(GoldFolders goldFolders) {
            ChatModel chat = server.model(model, options.reasoning());
            return played -> {
                JournalRecorder recorder = new JournalRecorder();
                return new ChatSession(
                        chat,
                        maxFrames,
                        options.textOnly(),
                        CaseMemory.open(memory, model, played.rig(), recorder),
                        recorder);
            };
        }
    }
}
