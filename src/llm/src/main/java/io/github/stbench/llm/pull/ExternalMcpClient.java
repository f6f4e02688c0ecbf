package io.github.stbench.llm.pull;

import com.fasterxml.jackson.databind.JsonNode;
import io.github.stbench.Usage;
import io.github.stbench.core.DaemonThreads;
import io.github.stbench.core.Sha256;
import io.github.stbench.core.agent.GoldFolders;
import io.github.stbench.core.agent.LanguageModelAgent;
import io.github.stbench.core.agent.ModelOptions;
import io.github.stbench.core.agent.SandboxKind;
import io.github.stbench.core.json.Json;
import io.github.stbench.llm.journal.ConversationFailureReason;
import io.github.stbench.llm.journal.JournalRecorder;
import io.github.stbench.llm.journal.ModelFailureException;
import io.github.stbench.llm.journal.TokenEstimatesAndSums;
import io.github.stbench.llm.mcp.ToolServer;
import io.github.stbench.llm.prompt.SystemPrompt;
import java.io.InputStream;
import java.io.OutputStream;
import java.util.Optional;
import java.util.concurrent.Callable;

/**
 * Whatever MCP client started this process, for one case. Nothing is known of its model, its other tools or its usage, so
 * its result is unverified.
 */
public final class ExternalMcpClient implements LanguageModelAgent {
    private static final String NAME = "mcp";
    private static final String INSTRUCTIONS =
            "A benchmark in which you are a robot's brain. Call next_frame to begin; what it returns explains the rest.";

    private final boolean textOnly;
    private final JournalRecorder recorder = new JournalRecorder();
    private final FrameFeed feed = new FrameFeed(recorder);
    private Optional<FeedItem> end = Optional.empty();

    public ExternalMcpClient(boolean textOnly) {
        this.textOnly = textOnly;
    }

    /**
     * Serves the client until it leaves.
     *
     * @param play runs the case with this agent, once the client first asks for a frame: a person may take any time to
     *     tell it to
     * @return empty if it never did
     */
    public <T> Optional<T> host(InputStream in, OutputStream out, Callable<T> play) throws Exception {
        var left = new ModelFailureException(
                ConversationFailureReason.ERROR, "the client left before the end of the case");
        Thread server = DaemonThreads.start("stbench-mcp", () -> {
            new ToolServer(feed.tools(), Optional.of(INSTRUCTIONS)).serve(in, out);
            feed.fail(left);
        });
        try {
            feed.awaitPull();
        } catch (ModelFailureException neverPulled) {
            return Optional.empty();
        }
        T result = play.call();
        // Only now that the files are written: a client may kill its server as soon as it hears of the end.
        end.ifPresentOrElse(feed::offer, () -> feed.fail(left));
        server.join();
        return Optional.of(result);
    }

    @Override
    public String name() {
        return NAME;
    }

    @Override
    public String model() {
        return NAME;
    }

    @Override
    public String sandbox() {
        return SandboxKind.NONE.word();
    }

    @Override
    public String code() {
        return Sha256.hex(SystemPrompt.VERSION);
    }

    @Override
    public ModelOptions options() {
        return new ModelOptions(null, textOnly, null, null);
    }

    @Override
    public boolean mayBill() {
        return false;
    }

    @Override
    public Usage.Tokens forecast(int frames, int questions) {
        return TokenEstimatesAndSums.NONE;
    }

    @Override
    public Launched launch(GoldFolders goldFolders) {
        return played -> new PullSession(
                feed, new PullingClient(), recorder, new PromptLeakScanner(played, goldFolders.dataset()), textOnly);
    }

    private final class PullingClient implements ToolCallingModelDriver {
        @Override
        public String name() {
            return NAME;
        }

        /** The prompt goes with the first item, since clients shorten or drop a server's instructions. */
        @Override
        public void begin(String prompt, FeedItem firstTask) throws Exception {
            feed.serve(FeedItem.text(firstTask.kind(), firstTask.k(), prompt + "\n\n" + firstTask.text()));
        }

        @Override
        public JsonNode finish(FeedItem last) {
            end = Optional.of(last);
            return Json.object();
        }

        @Override
        public void close() {}
    }
}
