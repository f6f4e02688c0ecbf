package io.github.stbench.llm.chat;

import static org.assertj.core.api.Assertions.assertThat;

import io.github.stbench.core.agent.ModelOptions;
import io.github.stbench.core.json.Json;
import io.github.stbench.core.results.CaseResult;
import io.github.stbench.core.results.GradedQuestion;
import io.github.stbench.core.results.JournalFiles;
import io.github.stbench.core.results.StoredRun;
import io.github.stbench.llm.journal.TokenEstimatesAndSums;
import io.github.stbench.llm.scripted.Diligent;
import io.github.stbench.llm.scripted.ModelServer;
import io.github.stbench.llm.scripted.Move;
import io.github.stbench.llm.scripted.Plays;
import java.io.IOException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.Map;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** What servers do that a tidy script does not. */
class RealServerHabitsTest {
    private static final String GOLD = "{\"type\": \"number\", \"value\": 5}";
    private static final Move UNKNOWN = new Move.Say(Diligent.UNKNOWN);

    @TempDir
    Path out;

    @AutoClose
    private final ModelServer server = new ModelServer();

    RealServerHabitsTest() throws IOException {}

    @ParameterizedTest
    @ValueSource(
            strings = {
                "<think>%s</think> about five",
                "%s</think> about five",
                "<think>perhaps %s or",
                "[THINK]%s[/THINK]"
            })
    void aDraftIsNotGraded(String reply) throws Exception {
        assertThat(firstAnswer(new Move.Say(reply.formatted(GOLD)))).isEqualTo("none (malformed)");
    }

    @Test
    void butWhatFollowsItIs() throws Exception {
        assertThat(firstAnswer(new Move.Say("<think>" + Diligent.UNKNOWN + "</think>" + GOLD)))
                .isEqualTo("5.00 m");
    }

    @Test
    void aReplyThatWasCutOffSaysSo() throws Exception {
        server.follow(
                request -> Move.Raw.chat("\"content\": " + Json.line("maybe " + GOLD + ", but"), "length", 1000, 10));

        CaseResult played = play("m");

        assertThat(played.questions().get(0).answerText()).isEqualTo("none (cut_off)");
        assertThat(StoredRun.ofSingleCase(out).orElseThrow().results().cutShort())
                .singleElement()
                .asString()
                .contains("ran out of tokens");
    }

    @Test
    void contentMayComeInParts() throws Exception {
        String parts = "\"content\": [{\"type\": \"thinking\", \"thinking\": []}, {\"type\": \"text\", \"text\": "
                + Json.line(GOLD) + "}]";
        assertThat(firstAnswer(Move.Raw.chat(parts, "stop", 1000, 10))).isEqualTo("5.00 m");
    }

    @Test
    void aRefusalCostsItsOwnQuestionAndIsPaidFor() throws Exception {
        server.follow(request -> server.requests().size() <= 2
                ? Move.Raw.chat("\"content\": null, \"refusal\": \"No.\"", "stop", 1000, 10)
                : UNKNOWN);

        CaseResult.Played played = play("gpt-6.1-sol");

        assertThat(played.questions())
                .map(GradedQuestion::answerText)
                .containsExactly("none (refused)", "unknown", "unknown", "unknown");
        assertThat(played.summary().usage().findValue("tokens_in").asInt()).isEqualTo(5000);
    }

    @ParameterizedTest
    @CsvSource({"2000, ended: ask: TransportError: context", "1000000, complete"})
    void ollamaCutsAPromptWithoutAWord(int context, String status) throws Exception {
        server.follow(request -> Move.Raw.chat(
                        "\"content\": " + Json.line(Diligent.UNKNOWN),
                        "stop",
                        Math.min(context, request.bytes() / 4),
                        10)
                .with("\"system_fingerprint\": \"fp_ollama\""));

        assertThat(play("gemma3").status()).isEqualTo(status);
    }

    @Test
    void aServerThatIsLoadingOrNamesAPauseIsWaitedFor() throws Exception {
        server.follow(request -> switch (server.requests().size()) {
            case 1 -> new Move.Raw(429, Map.of("Retry-After", "2"), "{}");
            case 3, 4, 5 -> new Move.Refuse(503, "unavailable_error", "Loading model");
            default -> UNKNOWN;
        });

        assertThat(play("m").finished()).isTrue();
        assertThat(new JournalFiles(out).events())
                .filteredOn(event -> event.has("wait_s"))
                .map(event -> event.get("wait_s").asInt())
                .containsExactly(2, 1, 2, 4);
    }

    @Test
    void aRequestThatIsTooLargeIsNotSentAgain() throws Exception {
        server.follow(
                request -> new Move.Refuse(429, "rate_limit_exceeded", "Request too large for m on tokens per min"));

        assertThat(play("m").status()).endsWith("context");
        assertThat(server.requests()).hasSize(1);
    }

    @Test
    void writesToTheCacheArePricedAndOutputIsLimited() throws Exception {
        Move.Raw plain = Move.Raw.chat("\"content\": " + Json.line(Diligent.UNKNOWN), "stop", 1000, 0);
        server.follow(request -> new Move.Raw(
                200,
                Map.of(),
                plain.body()
                        .replace(
                                "\"usage\": {",
                                "\"usage\": {\"prompt_tokens_details\": {\"cache_write_tokens\": 1000}, ")));

        assertThat(play("gpt-6.1-sol").summary().costUsd()).isEqualTo(4 * 1000 * 2.5 / 1e6);
        assertThat(server.requests()).allMatch(request -> request.mostOut() == TokenEstimatesAndSums.MOST_OUT);
    }

    private String firstAnswer(Move always) throws InterruptedException {
        server.follow(request -> always);
        return play("m").questions().get(0).answerText();
    }

    private CaseResult.Played play(String model) throws InterruptedException {
        return (CaseResult.Played) Plays.play(
                Plays.agent("openai:" + model, new ModelOptions(null, false, server.baseUrlFor("openai:"), null)),
                Duration.ofMinutes(1),
                out);
    }
}
