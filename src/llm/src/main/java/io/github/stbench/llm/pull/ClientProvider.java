package io.github.stbench.llm.pull;

import io.github.stbench.Usage;
import io.github.stbench.core.BadInputException;
import io.github.stbench.core.Sha256;
import io.github.stbench.core.system.AgentInputs;
import io.github.stbench.core.system.LanguageModel;
import io.github.stbench.core.system.ModelOptions;
import io.github.stbench.core.system.Surroundings;
import io.github.stbench.core.system.SystemProvider;
import io.github.stbench.core.system.SystemSpec;
import io.github.stbench.core.system.SystemUnderTest;
import io.github.stbench.llm.client.Client;
import io.github.stbench.llm.prompt.Prompt;
import io.github.stbench.llm.record.Diary;
import io.github.stbench.llm.record.Tokens;
import java.util.Optional;

/** {@code claude:MODEL} and {@code codex:MODEL}. */
public final class ClientProvider implements SystemProvider {

    @Override
    public String form() {
        return Client.FORMS;
    }

    @Override
    public Optional<SystemUnderTest> resolve(SystemSpec spec, ClassLoader loader) {
        return Client.named(spec.text(), spec.model()).map(client -> {
            if (spec.model().maxFrames() != null) {
                throw new BadInputException(spec.text() + " sees every frame; a limit on frames is for openai:MODEL");
            }
            return new Pulling(spec.text(), client, spec.model().withReasoning(client.effort()));
        });
    }

    private record Pulling(String name, Client client, ModelOptions options) implements LanguageModel {
        @Override
        public String model() {
            return client.model();
        }

        @Override
        public String code() {
            return Sha256.hex(Prompt.VERSION, client.model());
        }

        @Override
        public AgentInputs inputs() {
            return AgentInputs.ofServer(client.server());
        }

        @Override
        public boolean mayBill() {
            return true;
        }

        /** Each call reads the whole conversation so far, from the cache but for its newest part. */
        @Override
        public Usage.Tokens forecast(int frames, int questions) {
            long calls = (long) frames + questions;
            long whole = Tokens.OF_PROMPT + (long) frames * Tokens.ofFrame(options.textOnly());
            long read = calls * (Tokens.OF_PROMPT + whole) / 2;
            return new Usage.Tokens(read + whole, read, whole, calls * Tokens.OF_CALL);
        }

        @Override
        public void preflight(Surroundings surroundings) {
            client.locate();
        }

        @Override
        public Launched launch(Surroundings surroundings) {
            Client.Installed installed = client.locate();
            return played -> {
                Diary diary = new Diary();
                Feed feed = new Feed(diary);
                return new PullSession(
                        feed,
                        new ClientPuller(client, installed, feed, diary),
                        diary,
                        new LeakScan(played, surroundings.dataset()),
                        options.textOnly());
            };
        }
    }
}
