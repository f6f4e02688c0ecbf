package io.github.stbench.episodes.llm;

import static org.assertj.core.api.Assertions.assertThat;

import io.github.stbench.Usage;
import io.github.stbench.core.json.Json;
import io.github.stbench.episodes.run.Arena;
import io.github.stbench.episodes.run.EpisodeLimits;
import io.github.stbench.episodes.trial.StoredTrial;
import io.github.stbench.llm.client.ClientBriefing;
import io.github.stbench.llm.client.ModelClientSession;
import io.github.stbench.llm.client.VendorClient;
import io.github.stbench.llm.journal.ConversationFailureReason;
import io.github.stbench.llm.journal.JournalRecorder;
import io.github.stbench.llm.journal.ModelFailureException;
import io.github.stbench.llm.mcp.Tool;
import io.github.stbench.llm.mcp.ToolReply;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.atomic.AtomicBoolean;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ModelBrainTest {
    private static final Usage.Tokens COUNTED = new Usage.Tokens(1_000_000, 0, 0, 0);

    @TempDir
    Path out;

    private final List<String> told = new ArrayList<>();
    private final AtomicBoolean closed = new AtomicBoolean();

    @FunctionalInterface
    private interface Model {
        void act(Hands hands) throws ModelFailureException, InterruptedException;
    }

    private record Hands(List<Tool> tools) {
        ToolReply call(String name, Map<String, Object> arguments) throws InterruptedException {
            return tools.stream()
                    .filter(tool -> tool.name().equals(name))
                    .findFirst()
                    .orElseThrow()
                    .handler()
                    .call(Json.MAPPER.valueToTree(arguments));
        }
    }

    @Test
    void aModelLooksAndAnswersThroughItsToolsAndIsBilledWhatItsClientCounted() throws Exception {
        List<ToolReply> replies = new ArrayList<>();

        StoredTrial trial = play(Arena.QUIET, hands -> {
            told.addAll(hands.tools().stream().map(Tool::name).toList());
            replies.add(hands.call("observe", Map.of("image", true)));
            replies.add(hands.call("act", Map.of("action", List.of(7))));
            hands.call("done", Map.of("text", "Stopped."));
        });

        assertThat(trial.passed()).isTrue();
        assertThat(told.get(0)).contains("> stop", "the tool `done`").doesNotContain("robo ");
        assertThat(told.subList(1, told.size()))
                .containsExactly("info", "observe", "act", "move_to", "grip", "done", "give_up");
        assertThat(replies.get(0).noted())
                .satisfiesExactly(
                        state -> assertThat(state).doesNotContain(".jpg"),
                        picture -> assertThat(picture).startsWith("<jpeg "));
        assertThat(replies.get(1).isError()).isTrue();
        assertThat(trial.cost().usd()).isEqualTo(4);
        assertThat(closed).isTrue();
    }

    @Test
    void aModelThatWillNotStopIsCutOffAtTheCap() throws Exception {
        StoredTrial trial = play(new EpisodeLimits(Duration.ofMinutes(2), 0.1, false), hands -> {
            while (!hands.call("observe", Map.of()).isError()) {
                told.add("looked");
            }
            Thread.sleep(60_000);
        });

        assertThat(trial.reason()).isEqualTo("budget_stop");
        assertThat(trial.cost().usd()).isBetween(0.1, 0.12);
        assertThat(closed).isTrue();
    }

    @ParameterizedTest
    @CsvSource({"AUTH,unscored", "LIMIT,unscored", "ESCAPED,agent_exited", "CONTEXT,agent_exited"})
    void onlyAFailureOfTheModelsOwnIsScored(ConversationFailureReason failure, String reason) throws Exception {
        StoredTrial trial = play(Arena.QUIET, hands -> {
            throw new ModelFailureException(failure, "as the client put it");
        });

        assertThat(trial.reason()).isEqualTo(reason);
        assertThat(trial.folder().resolve("agent/stdout.jsonl")).content().contains("as the client put it");
    }

    private StoredTrial play(EpisodeLimits settings, Model model) throws InterruptedException {
        return new Arena(out).play(Arena.bakeoff(10), new ModelBrain("claude:opus", new Scripted(model)), settings);
    }

    private final class Scripted implements VendorClient, VendorClient.Installed, ModelClientSession {
        private final Model script;
        private List<Tool> tools = List.of();

        Scripted(Model script) {
            this.script = script;
        }

        @Override
        public String program() {
            return "claude";
        }

        @Override
        public String model() {
            return "claude-opus-5-5";
        }

        @Override
        public String effort() {
            return "low";
        }

        @Override
        public Installed locate() {
            return this;
        }

        @Override
        public String version() {
            return "1";
        }

        @Override
        public Optional<Integer> compactAt() {
            return Optional.empty();
        }

        @Override
        public Optional<String> lossOfFrames() {
            return Optional.empty();
        }

        @Override
        public ModelClientSession converse(ClientBriefing briefing, JournalRecorder recorder) {
            tools = briefing.servers().get(0).tools();
            return this;
        }

        @Override
        public void turn(String message) throws ModelFailureException, InterruptedException {
            told.add(message);
            script.act(new Hands(tools));
        }

        @Override
        public Usage.Tokens tokens() {
            return COUNTED;
        }

        @Override
        public void close() {
            closed.set(true);
        }
    }
}
