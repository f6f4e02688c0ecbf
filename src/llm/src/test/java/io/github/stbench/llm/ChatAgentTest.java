package io.github.stbench.llm;

import static org.assertj.core.api.Assertions.assertThat;

import dev.langchain4j.data.message.AiMessage;
import dev.langchain4j.data.message.ImageContent;
import dev.langchain4j.data.message.UserMessage;
import dev.langchain4j.exception.AuthenticationException;
import dev.langchain4j.model.chat.ChatModel;
import dev.langchain4j.model.chat.request.ChatRequest;
import dev.langchain4j.model.chat.response.ChatResponse;
import dev.langchain4j.model.output.TokenUsage;
import io.github.stbench.Agent;
import io.github.stbench.Answer;
import io.github.stbench.AnswerType;
import io.github.stbench.Frame;
import io.github.stbench.Question;
import io.github.stbench.Usage;
import io.github.stbench.core.agent.AgentParams;
import io.github.stbench.core.agent.SuppliedAgent;
import io.github.stbench.core.dataset.Case;
import io.github.stbench.core.results.CaseResult;
import io.github.stbench.llm.scripted.Plays;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import java.util.function.Supplier;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class ChatAgentTest {
    private static final Question WHERE = Question.builder(AnswerType.POSITION, "Where did you last see the red mug?")
            .build();

    private final List<ChatRequest> requests = new ArrayList<>();

    @TempDir
    Path out;

    @Test
    void framesAloneCallNothingAndAQuestionSendsAFew() throws Exception {
        Agent agent = after(200, new ChatAgent(replying(() -> "{\"type\": \"position\", \"xy\": [1, 2]}"), 5));
        assertThat(requests).isEmpty();

        assertThat(agent.answer(WHERE)).isEqualTo(Answer.position(1, 2));

        assertThat(requests)
                .singleElement()
                .satisfies(
                        request -> assertThat(((UserMessage) request.messages().get(1)).contents())
                                .filteredOn(ImageContent.class::isInstance)
                                .hasSize(5));
        assertThat(agent.finish().models().values()).containsExactly(new Usage.Tokens(100, 0, 0, 7));
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "```json\n{\"type\": \"position\", \"xy\": [1, 2]}\n```",
                "Not {\"type\": \"unknown\"}, since {it} was seen.\r\n{\"type\":\"position\",\"xy\":[1.0,2]} is my answer {:",
            })
    void theLastAnswerIsFoundAmongOtherWords(String reply) throws Exception {
        assertThat(after(1, new ChatAgent(replying(() -> reply))).answer(WHERE)).isEqualTo(Answer.position(1, 2));
    }

    @Test
    void aMalformedAnswerIsSentBackOnceWithTheShape() throws Exception {
        Iterator<String> replies = List.of("{\"type\": \"number\", \"value\": 1}", "{\"type\": \"unknown\"}")
                .iterator();

        assertThat(after(1, new ChatAgent(replying(replies::next))).answer(WHERE))
                .isEqualTo(Answer.unknown());

        assertThat(((UserMessage) requests.get(1).messages().get(3)).singleText())
                .contains("neither position nor unknown", "\"xy\": [X, Y]");
    }

    @Test
    void aSecondOneScoresMinusOneAndIsNoFault() throws Exception {
        CaseResult result = play(() -> "");

        assertThat(result.finished()).isTrue();
        assertThat(Plays.scores(result)).containsExactly(-1.0, -1.0, -1.0, -1.0);
        assertThat(result.questions()).allMatch(question -> question.fault().isEmpty());
    }

    @Test
    void aRefusedKeyEndsTheCaseAfterOneCall() throws Exception {
        CaseResult result = play(() -> {
            throw new AuthenticationException("no");
        });

        assertThat(result.status()).isEqualTo("ended: observe: TransportError: auth");
        assertThat(requests).hasSize(1);
    }

    private CaseResult play(Supplier<String> replies) throws InterruptedException {
        return Plays.play(
                new SuppliedAgent(getClass(), params -> new ChatAgent(replying(replies)), AgentParams.NONE),
                Duration.ofMinutes(1),
                out);
    }

    private static Agent after(int frames, Agent agent) throws Exception {
        agent.start(Case.read(Plays.DATASET, Plays.info()).rig().robot());
        byte[] jpeg = Frame.builder().build().jpeg();
        for (int k = 0; k < frames; k++) {
            agent.observe(Frame.builder().k(k).jpeg(jpeg).build());
        }
        return agent;
    }

    private ChatModel replying(Supplier<String> replies) {
        return new ChatModel() {
            @Override
            public ChatResponse doChat(ChatRequest request) {
                requests.add(request);
                return ChatResponse.builder()
                        .aiMessage(AiMessage.from(replies.get()))
                        .tokenUsage(new TokenUsage(100, 7))
                        .build();
            }
        };
    }
}
