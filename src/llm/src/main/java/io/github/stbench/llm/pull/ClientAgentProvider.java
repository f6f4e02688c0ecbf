package io.github.stbench.llm.pull;

import static java.util.Objects.requireNonNullElse;

import io.github.stbench.Usage;
import io.github.stbench.core.BadInputException;
import io.github.stbench.core.Sha256;
import io.github.stbench.core.agent.AgentDependencyCollector;
import io.github.stbench.core.agent.AgentProvider;
import io.github.stbench.core.agent.AgentSpec;
import io.github.stbench.core.agent.AgentUnderTest;
import io.github.stbench.core.agent.GoldFolders;
import io.github.stbench.core.agent.LanguageModelAgent;
import io.github.stbench.core.agent.ModelOptions;
import io.github.stbench.core.stream.StreamWrappers;
import io.github.stbench.llm.client.VendorClient;
import io.github.stbench.llm.journal.JournalRecorder;
import io.github.stbench.llm.journal.TokenEstimatesAndSums;
import io.github.stbench.llm.memory.CaseMemory;
import io.github.stbench.llm.memory.MemorySpec;
import io.github.stbench.llm.prompt.ModelFrameInputMode;
import io.github.stbench.llm.prompt.SystemPrompt;
import java.util.Optional;

public final class ClientAgentProvider implements AgentProvider {

    @Override
    public String form() {
        return VendorClient.FORMS;
    }

    @Override
    public Optional<AgentUnderTest> resolve(AgentSpec spec, ClassLoader loader) {
        return VendorClient.named(spec.text(), spec.model()).map(client -> {
            if (spec.model().maxFrames() != null) {
                throw new BadInputException(spec.text() + " sees every frame; a limit on frames is for openai:MODEL");
            }
            return new Pulling(
                    spec.text(), client, spec.model().withReasoning(client.effort()), MemorySpec.of(spec.model()));
        });
    }

    private record Pulling(String name, VendorClient client, ModelOptions options, Optional<MemorySpec> memory)
            implements LanguageModelAgent {
        @Override
        public Optional<String> memoryName() {
            return memory.map(MemorySpec::name);
        }

        @Override
        public Optional<String> refusalOf(StreamWrappers stream) {
            return MemorySpec.refusalOf(memory, stream).or(() -> ModelFrameInputMode.refusalOf(stream));
        }

        @Override
        public String model() {
            return client.model();
        }

        @Override
        public String code() {
            return Sha256.hex(SystemPrompt.VERSION, client.model());
        }

        @Override
        public AgentDependencyCollector inputs() {
            AgentDependencyCollector server = AgentDependencyCollector.ofServer(client.server());
            return memory.map(spec -> spec.addTo(server)).orElse(server);
        }

        @Override
        public boolean mayBill() {
            return true;
        }

        /** Each call reads the whole conversation so far, from the cache but for its newest part. */
        @Override
        public Usage.Tokens forecast(int frames, int questions) {
            long calls = (long) frames + questions;
            long whole =
                    TokenEstimatesAndSums.OF_PROMPT + (long) frames * TokenEstimatesAndSums.ofFrame(options.textOnly());
            long longest = Math.min(whole, requireNonNullElse(options.compactAt(), Integer.MAX_VALUE));
            long read = calls * (TokenEstimatesAndSums.OF_PROMPT + longest) / 2;
            return new Usage.Tokens(read + whole, read, whole, calls * TokenEstimatesAndSums.OF_CALL);
        }

        @Override
        public void preflight(GoldFolders goldFolders) {
            client.locate();
        }

        @Override
        public Launched launch(GoldFolders goldFolders) {
            VendorClient.Installed installed = client.locate();
            return played -> {
                JournalRecorder recorder = new JournalRecorder();
                PromptLeakScanner scan = new PromptLeakScanner(played, goldFolders.dataset());
                FrameFeed feed =
                        new FrameFeed(recorder, CaseMemory.open(memory, client.model(), played.rig(), recorder), scan);
                return new PullSession(
                        feed,
                        new ClientTurnLoop(client, installed, feed, recorder),
                        recorder,
                        scan,
                        options.textOnly());
            };
        }
    }
}
