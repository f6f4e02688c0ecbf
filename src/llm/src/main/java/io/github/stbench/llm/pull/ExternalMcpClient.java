package io.github.stbench.llm.pull;

import static java.util.Objects.requireNonNull;

import com.fasterxml.jackson.databind.JsonNode;
import io.github.stbench.Usage;
import io.github.stbench.core.BadInputException;
import io.github.stbench.core.DaemonThreads;
import io.github.stbench.core.Sha256;
import io.github.stbench.core.agent.AgentSession;
import io.github.stbench.core.agent.GoldFolders;
import io.github.stbench.core.agent.LanguageModelAgent;
import io.github.stbench.core.agent.ModelOptions;
import io.github.stbench.core.agent.SandboxKind;
import io.github.stbench.core.dataset.Case;
import io.github.stbench.core.json.Json;
import io.github.stbench.core.run.RunPlan;
import io.github.stbench.core.stream.StreamWrappers;
import io.github.stbench.llm.journal.ConversationFailureReason;
import io.github.stbench.llm.journal.JournalRecorder;
import io.github.stbench.llm.journal.ModelFailureException;
import io.github.stbench.llm.journal.TokenEstimatesAndSums;
import io.github.stbench.llm.mcp.Tool;
import io.github.stbench.llm.mcp.ToolServer;
import io.github.stbench.llm.memory.CaseMemory;
import io.github.stbench.llm.memory.MemorySpec;
import io.github.stbench.llm.prompt.ModelFrameInputMode;
import io.github.stbench.llm.prompt.SystemPrompt;
import java.io.InputStream;
import java.io.OutputStream;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.Callable;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Whatever MCP client started this process, for one case. Nothing is known of its model, its other tools or its usage, so its result is unverified. */
public final class ExternalMcpClient implements LanguageModelAgent {
    private static final String NAME = "mcp";
    private static final String INSTRUCTIONS =
            "A benchmark in which you are a robot's brain. Call next_frame to begin; what it returns explains the rest.";

    private final ModelOptions options;
    private final Optional<MemorySpec> memory;
    private final JournalRecorder recorder = new JournalRecorder();
    private @Nullable AgentSession session;
    private Optional<FeedItem> end = Optional.empty();

    public ExternalMcpClient(ModelOptions options) {
        this.options = options;
        this.memory = MemorySpec.of(options);
    }

    /**
     * Serves the client until it leaves. A memory's tools stand beside ours.
     *
     * @param play runs the plan's one case, once the client first asks for a frame: a person may take any time to tell it to
     * @return empty if it never did
     */
    public <T> Optional<T> host(InputStream in, OutputStream out, RunPlan plan, Callable<T> play) throws Exception {
        Case played = plan.dataset().read(plan.cases().get(0));
        PromptLeakScanner scan =
                new PromptLeakScanner(played, plan.goldFolders().dataset());
        FrameFeed feed = new FrameFeed(recorder, openMemory(played), scan);
        session = new PullSession(feed, new PullingClient(feed), recorder, scan, options.textOnly());
        try {
            return serve(in, out, feed, play);
        } finally {
            feed.memory().ifPresent(CaseMemory::close);
        }
    }

    private Optional<CaseMemory> openMemory(Case played) throws InterruptedException {
        try {
            return CaseMemory.open(memory, NAME, played.rig(), recorder);
        } catch (ModelFailureException e) {
            throw new BadInputException(e.detail());
        }
    }

    private <T> Optional<T> serve(InputStream in, OutputStream out, FrameFeed feed, Callable<T> play) throws Exception {
        var left = new ModelFailureException(
                ConversationFailureReason.ERROR, "the client left before the end of the case");
        List<Tool> tools = Stream.concat(
                        feed.tools().stream(), feed.memoryServer().stream().flatMap(server -> server.tools().stream()))
                .toList();
        Thread server = DaemonThreads.start("stbench-mcp", () -> {
            new ToolServer(tools, Optional.of(INSTRUCTIONS)).serve(in, out);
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
        return options;
    }

    @Override
    public Optional<String> memoryName() {
        return memory.map(MemorySpec::name);
    }

    @Override
    public Optional<String> refusalOf(StreamWrappers stream) {
        return MemorySpec.refusalOf(memory, stream).or(() -> ModelFrameInputMode.refusalOf(stream));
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
        return played -> requireNonNull(session, "call host first");
    }

    private final class PullingClient implements ToolCallingModelDriver {
        private final FrameFeed feed;

        PullingClient(FrameFeed feed) {
            this.feed = feed;
        }

        @Override
        public String name() {
            return NAME;
        }

        /** The prompt goes with the first item, since clients shorten or drop a server's instructions. */
        @Override
        public void begin(String prompt, FeedItem firstTask) throws Exception {
            feed.serve(firstTask.openingWith(
                    prompt + memory.map(spec -> "\n\n" + spec.guide()).orElse("")));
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
