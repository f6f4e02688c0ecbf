package io.github.stbench.llm.chat;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.fasterxml.jackson.databind.JsonNode;
import dev.langchain4j.data.message.AiMessage;
import dev.langchain4j.model.chat.ChatModel;
import dev.langchain4j.model.chat.request.ChatRequest;
import dev.langchain4j.model.chat.response.ChatResponse;
import io.github.stbench.bridges.process.CapturedCommand;
import io.github.stbench.bridges.process.ExternalPrograms;
import io.github.stbench.core.BadInputException;
import io.github.stbench.core.Text;
import io.github.stbench.core.agent.AgentSession;
import io.github.stbench.core.agent.LanguageModelAgent;
import io.github.stbench.core.agent.ModelOptions;
import io.github.stbench.core.dataset.Case;
import io.github.stbench.core.json.JsonFiles;
import io.github.stbench.core.results.CaseResult;
import io.github.stbench.core.results.JournalFiles;
import io.github.stbench.core.results.UsageReport;
import io.github.stbench.core.stream.MessageToAgent;
import io.github.stbench.core.stream.StreamWrappers;
import io.github.stbench.llm.journal.JournalRecorder;
import io.github.stbench.llm.scripted.Diligent;
import io.github.stbench.llm.scripted.ModelServer;
import io.github.stbench.llm.scripted.Move;
import io.github.stbench.llm.scripted.Plays;
import io.github.stbench.llm.scripted.Request;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class OpenAiTest {
    private static final Duration AMPLE = Duration.ofMinutes(1);

    @TempDir
    Path out;

    private ModelServer server;

    @BeforeEach
    void serve() throws IOException {
        server = new ModelServer();
        server.follow(request -> new Move.Say(Diligent.UNKNOWN));
    }

    @AfterEach
    void stop() {
        server.close();
    }

    @Test
    void scriptedAnswersGetTheirKnownScoresAndTheirPrice() throws Exception {
        Iterator<String> answers = Plays.ANSWERS.iterator();
        server.follow(request -> new Move.Say(answers.next()));

        CaseResult.Played played = play(new ModelOptions("High", false, url(), null), AMPLE);

        assertThat(Plays.scores(played)).isEqualTo(Plays.SCORES);
        assertThat(played.summary().failures()).isEmpty();
        assertThat(played.summary().costUsd()).isEqualTo(5 * (400 * 2 + 600 * 0.1 + 10 * 10) / 1e6);
        assertThat(server.requests())
                .allMatch(request ->
                        request.effort().equals("high") && request.tools().isEmpty());
        assertThat(new JournalFiles(out).events())
                .filteredOn(event -> event.has("outcome"))
                .map(event -> event.get("outcome").asText())
                .containsExactly("submitted", "submitted", "failed", "submitted");
    }

    @Test
    void framesArriveUnchangedInOrderAndNeverAheadOfTheQuestion() throws Exception {
        play(new ModelOptions(null, false, url(), null), AMPLE);

        List<Request> requests = server.requests();
        assertThat(requests.get(1).pictures()).isEqualTo(Plays.pictures().subList(0, 5));
        assertThat(requests.get(3).pictures()).isEqualTo(Plays.pictures());
    }

    @Test
    void textOnlySendsHeadersAndMarksTheRows() throws Exception {
        play(new ModelOptions(null, true, url(), 2), AMPLE);

        assertThat(server.requests()).hasSize(4).allSatisfy(request -> {
            assertThat(request.pictures()).isEmpty();
            assertThat(request.latest()).containsPattern("Here are [12] of").contains("] base at (");
        });
        assertThat(JsonFiles.document(out.resolve("summary.json"))
                        .get("text_only")
                        .bool())
                .isTrue();
        assertThat(Files.readAllLines(out.resolve("rows.jsonl"))).allMatch(row -> row.contains("\"text_only\":true"));
    }

    @Test
    void aModelThatReportsNoTokensHasNoCostRatherThanAFreeOne() throws Exception {
        ChatModel mute = new ChatModel() {
            @Override
            public ChatResponse doChat(ChatRequest request) {
                return ChatResponse.builder()
                        .aiMessage(AiMessage.from(Diligent.UNKNOWN))
                        .build();
            }
        };
        AgentSession session = new ChatSession(mute, 1, true, Optional.empty(), new JournalRecorder());
        List<JsonNode> usage = new ArrayList<>();

        for (MessageToAgent message : StreamWrappers.NONE
                .streamOf(Case.read(Plays.DATASET, Plays.info()))
                .messages()) {
            session.stage(message, reply -> {}, usage::add).run();
        }

        assertThat(new UsageReport(usage.get(0)).cost())
                .isEqualTo(new UsageReport.Cost(null, "no token counts reported"));
    }

    @Test
    void aRateLimitIsWaitedOut() throws Exception {
        server.follow(
                request -> server.requests().size() == 1 ? Move.Refuse.RATE_LIMITED : new Move.Say(Diligent.UNKNOWN));

        assertThat(play(AMPLE).finished()).isTrue();
        assertThat(server.requests()).hasSize(5);
    }

    @Test
    void butOnlyWithinTheTimeOut() throws Exception {
        play(AMPLE); // So that loading classes is not what takes the time.
        server.follow(request -> Move.Refuse.RATE_LIMITED);

        assertThat(play(Duration.ofSeconds(3)).status()).isEqualTo("ended: ask: TransportError: limit");
    }

    @Test
    void aSilentServerTimesOut() throws Exception {
        server.follow(request -> new Move.Hang());

        assertThat(play(Duration.ofSeconds(1)).status()).endsWith("TransportError: timeout");
    }

    @ParameterizedTest
    @CsvSource({
        "401,invalid_api_key,Incorrect API key provided,auth",
        "429,insufficient_quota,You have run out,limit",
        "400,exceed_context_size_error,the request exceeds the available context size,context",
        "404,model_not_found,no such model,error"
    })
    void whatNoWaitMendsEndsTheCaseAtOnce(int status, String code, String message, String reason) throws Exception {
        server.follow(request -> new Move.Refuse(status, code, message));

        CaseResult.Played played = play(AMPLE);

        assertThat(played.status()).isEqualTo("ended: ask: TransportError: " + reason);
        assertThat(Text.stackTrace(played.ending().orElseThrow())).contains(message);
        assertThat(server.requests()).hasSize(1);
    }

    @ParameterizedTest
    @CsvSource({
        "openai:gemma3,http://localhost:11434/v1/,false",
        "OpenAI:gemma3:27b,http://[::1]:8000/v1,false",
        "openai:gemma3,http://localhost.example/v1,true",
        "openai:gemma3,,true",
        "openai:gpt-6.1-sol,http://127.0.0.1:4000,true"
    })
    void onlyAnUnpricedModelOnThisMachineIsFree(String name, String baseUrl, boolean mayBill) {
        assertThat(((LanguageModelAgent) Plays.agent(name, new ModelOptions(null, false, baseUrl, null))).mayBill())
                .isEqualTo(mayBill);
    }

    @ParameterizedTest
    @ValueSource(
            strings = {"localhost:11434", "ftp://localhost/v1", "http://me:hunter2@localhost/v1", "http://local host"})
    void aBadAddressIsRefusedWithoutBeingRepeated(String baseUrl) {
        assertThatThrownBy(() -> Plays.agent("openai:gemma3", new ModelOptions(null, false, baseUrl, null)))
                .isInstanceOf(BadInputException.class)
                .hasMessageContaining("is written like")
                .hasMessageNotContaining("hunter2");
    }

    @Test
    void aRunOfOneServerIsNotResumedOnAnother() {
        assertThat(Stream.of("http://localhost:1/v1", "http://localhost:1/v1/", "http://localhost:2/v1", null)
                        .map(url -> Plays.agent("openai:gemma3", new ModelOptions(null, false, url, null))
                                .inputs()
                                .hashes())
                        .distinct())
                .hasSize(3);
    }

    private String url() {
        return server.baseUrlFor("openai:");
    }

    private CaseResult.Played play(Duration timeout) throws InterruptedException {
        return play(new ModelOptions(null, false, url(), null), timeout);
    }

    private CaseResult.Played play(ModelOptions options, Duration timeout) throws InterruptedException {
        return (CaseResult.Played) Plays.play(Plays.agent("openai:gpt-6.1-sol", options), timeout, out);
    }

    @Test
    void theKeyGoesToTheServerThatTheEnvironmentNames() {
        ProcessBuilder java = new ProcessBuilder(
                ExternalPrograms.JAVA, "-cp", System.getProperty("java.class.path"), OpenAiTest.class.getName());
        java.environment().put("OPENAI_BASE_URL", url());

        assertThat(CapturedCommand.run(java, "", AMPLE).stdout().strip()).isEqualTo(url());
    }

    public static void main(String[] none) {
        System.out.println(OpenAiServer.at(null).url());
    }
}
