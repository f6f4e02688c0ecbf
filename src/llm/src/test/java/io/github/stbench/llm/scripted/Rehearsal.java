package io.github.stbench.llm.scripted;

import io.github.stbench.core.Disk;
import io.github.stbench.core.agent.AgentUnderTest;
import io.github.stbench.core.agent.ModelOptions;
import io.github.stbench.core.dataset.CaseIndex;
import io.github.stbench.core.json.Json;
import io.github.stbench.core.results.CaseResult;
import io.github.stbench.core.results.RunFolder;
import io.github.stbench.core.run.Run;
import io.github.stbench.core.run.RunListener;
import io.github.stbench.core.run.RunPlan;
import io.github.stbench.core.run.SchedulingOptions;
import io.github.stbench.core.run.SpendCap;
import io.github.stbench.core.stream.StreamWrappers;
import java.io.IOException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.locks.LockSupport;
import java.util.function.Function;
import java.util.stream.Stream;
import org.junit.platform.testkit.engine.Events;

/** Takes a real client through a good case and every kind of bad one, on an {@link Island}, and writes down what it saw. */
public final class Rehearsal implements RunListener {
    public static final String DUMMY_KEY = "dummy-key-of-the-tests";

    /** What befalls the cases of the one run, in order. */
    public static final List<String> MISHAPS = List.of("early", "stall", "foreign", "401", "429", "overflow", "killed");

    /**
     * What one case left behind.
     *
     * @param strays processes and temporary folders
     */
    public record Seen(List<Request> requests, List<String> strays) {}

    public record Report(long testsPassed, long testsFailed, String hangStatus, Map<String, Seen> cases) {}

    private final ModelServer server;
    private final Map<String, Seen> seen = new LinkedHashMap<>();
    private final Deque<String> mishaps = new ArrayDeque<>(MISHAPS);

    private Rehearsal(ModelServer server) {
        this.server = server;
    }

    public static void main(String[] arguments) throws Exception {
        Island.requireIsolation();
        try (ModelServer server = new ModelServer()) {
            Disk.write(Path.of("report.json"), Json.document(new Rehearsal(server).of(arguments[0])));
        }
    }

    private Report of(String name) throws InterruptedException, IOException {
        server.follow(new Diligent(Plays.ANSWERS));
        Events tests = Engine.of(
                        name.startsWith("claude") ? Engine.ClaudeTestCase.class : Engine.CodexTestCase.class,
                        Path.of("junit"))
                .configurationParameter("stbench.baseUrl", server.baseUrlFor(name))
                .configurationParameter("stbench.reasoning", "medium")
                .configurationParameter("stbench.maxUsd", "2")
                .execute()
                .testEvents();
        note("good");

        AgentUnderTest agent = Plays.agent(name, new ModelOptions(null, false, server.baseUrlFor(name), null));
        Path out = Path.of("run").toAbsolutePath();
        RunPlan plan = Plays.plan(
                agent, Plays.DATASET, CaseIndex.read(Plays.DATASET), StreamWrappers.NONE, Duration.ofMinutes(2), out);
        server.follow(script(mishaps.element()));
        try (RunFolder folder = RunFolder.open(out);
                Run run = Run.start(plan, folder, this)) {
            run.finish();
        }

        server.follow(request -> new Move.Hang());
        String hangStatus =
                Plays.play(agent, Duration.ofSeconds(2), Path.of("hang")).status();
        note("hang");

        server.follow(Diary.consulted());
        Plays.play(
                Plays.agent(name, Diary.options(Path.of(""), server.baseUrlFor(name), false, 50_000)),
                Duration.ofMinutes(2),
                Path.of("memory"));
        note("memory");

        // Room for the calls that are set aside, and for few more.
        server.follow(new Diligent(Plays.ANSWERS));
        var capped = new SchedulingOptions(1, false, Optional.of(new SpendCap(0.54, 0.1)), Optional.empty());
        try (RunFolder folder = RunFolder.open(Path.of("spend"));
                Run run = Run.start(
                        new RunPlan(
                                agent,
                                plan.goldFolders(),
                                plan.dataset(),
                                List.of(Plays.info()),
                                plan.options(),
                                capped),
                        folder,
                        RunListener.DEAF)) {
            run.finish();
        }
        note("spend");
        return new Report(tests.succeeded().count(), tests.failed().count(), hangStatus, seen);
    }

    @Override
    public void caseEnded(CaseResult result) {
        note(mishaps.remove());
        Optional.ofNullable(mishaps.peek()).map(this::script).ifPresent(server::follow);
    }

    /** Each goes well for two requests. */
    private Function<Request, Move> script(String mishap) {
        Diligent diligent = new Diligent(Plays.ANSWERS);
        return request -> {
            int number = server.requests().size();
            if (number <= 2) {
                return diligent.apply(request);
            }
            return switch (mishap) {
                // Three in a row and, after a pull, a fourth.
                case "early" -> Set.of(3, 4, 5, 7).contains(number) ? Move.STOP : diligent.apply(request);
                case "stall" -> Move.STOP;
                case "foreign" ->
                    number == 3 ? new Move.Shell("touch " + Path.of("touched").toAbsolutePath()) : new Move.Search();
                case "401" -> new Move.Refuse(401, "authentication_error", "Invalid API key " + DUMMY_KEY);
                case "429" -> Move.Refuse.RATE_LIMITED;
                case "overflow" -> Move.Refuse.TOO_LONG;
                default -> {
                    ProcessHandle.current().children().forEach(ProcessHandle::destroyForcibly);
                    yield new Move.Hang();
                }
            };
        };
    }

    /** A killed process takes a moment to go. */
    private void note(String name) {
        long deadline = System.nanoTime() + TimeUnit.SECONDS.toNanos(20);
        while (!strays().isEmpty() && System.nanoTime() < deadline) {
            LockSupport.parkNanos(50_000_000);
        }
        seen.put(name, new Seen(server.requests(), strays()));
    }

    /** The island's first process is bubblewrap's own. */
    private static List<String> strays() {
        return Stream.concat(
                        ProcessHandle.allProcesses()
                                .filter(process -> process.pid() != 1 && !process.equals(ProcessHandle.current()))
                                .flatMap(process -> process.info().command().stream()),
                        Disk.list(Path.of("/tmp")).stream()
                                .map(Path::toString)
                                .filter(path -> path.matches("/tmp/stbench-\\d+")))
                .toList();
    }
}
