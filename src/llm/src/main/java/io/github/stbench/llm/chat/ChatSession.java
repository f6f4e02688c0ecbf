package io.github.stbench.llm.chat;

import com.fasterxml.jackson.databind.JsonNode;
import dev.langchain4j.model.chat.ChatModel;
import io.github.stbench.Answer;
import io.github.stbench.Frame;
import io.github.stbench.MalformedAnswerException;
import io.github.stbench.Usage;
import io.github.stbench.core.dataset.QuestionRow;
import io.github.stbench.core.json.Json;
import io.github.stbench.core.scoring.AnswerJson;
import io.github.stbench.core.stream.Message;
import io.github.stbench.core.system.Journal;
import io.github.stbench.core.system.Reply;
import io.github.stbench.core.system.Session;
import io.github.stbench.llm.prompt.Senses;
import io.github.stbench.llm.record.Diary;
import io.github.stbench.llm.record.Reason;
import io.github.stbench.llm.record.TransportError;
import java.util.Optional;
import java.util.function.Consumer;

/** One case, played to a chat model. */
final class ChatSession implements Session {
    private final Diary diary = new Diary();
    private final Interview interview;

    ChatSession(ChatModel model, int maxFrames, Senses senses) {
        this.interview = new Interview(model, maxFrames, senses, diary);
    }

    @Override
    public void start(Message.Start start) {
        interview.start(start.rig().robot(), start.rig().job());
    }

    @Override
    public void task(Message.NewTask task) {
        interview.task(task.toTask());
    }

    @Override
    public Delivery stage(Message.Observe observe) {
        Frame frame = observe.frame().forAgent();
        return () -> interview.observe(frame);
    }

    @Override
    public void ask(Message.Ask ask, Consumer<Reply> replies) throws TransportError, InterruptedException {
        for (QuestionRow row : ask.questions()) {
            long began = System.nanoTime();
            try {
                Answer answer = interview.answer(row.toQuestion());
                replies.accept(
                        new Reply(row.qid(), AnswerJson.write(answer), Optional.empty(), System.nanoTime() - began));
            } catch (MalformedAnswerException e) {
                replies.accept(Reply.slipped(row.qid(), AnswerJson.Slip.MALFORMED, System.nanoTime() - began));
            } catch (TransportError e) {
                diary.failure(e);
                throw e;
            }
        }
    }

    @Override
    public JsonNode finish() throws TransportError {
        Usage usage = interview.finish();
        // A server that counts nothing must not look free to the spend cap.
        return interview.isCounted() ? Session.report(usage) : Json.object();
    }

    @Override
    public void close() {}

    @Override
    public Throwable blame(Throwable cause) {
        return TransportError.ofOverdue(cause, interview.isRateLimited() ? Reason.LIMIT : Reason.TIMEOUT);
    }

    @Override
    public Optional<Journal> journal() {
        return Optional.of(diary.close("openai", Json.object().putPOJO("tokens", interview.tokens())));
    }
}
