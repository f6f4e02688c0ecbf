package io.github.stbench.jmh;

import static java.util.Objects.requireNonNull;

import io.github.stbench.core.agent.AgentSession;
import io.github.stbench.core.run.CallWatchdog;
import java.nio.file.Path;
import java.util.concurrent.TimeUnit;
import jdk.jfr.Recording;
import org.jspecify.annotations.Nullable;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.BenchmarkMode;
import org.openjdk.jmh.annotations.Level;
import org.openjdk.jmh.annotations.Mode;
import org.openjdk.jmh.annotations.OutputTimeUnit;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.State;
import org.openjdk.jmh.annotations.TearDown;

/**
 * How long does an agent take over one frame? {@link LatencyMeter} runs this, with one iteration for each frame.
 *
 * <p>Building agents, decoding and answering all happen in the fixtures, outside the timed call. The fixtures also meter
 * memory and other threads, because JMH's own profilers would count the decoding.
 */
@State(Scope.Thread)
@BenchmarkMode(Mode.SingleShotTime)
@OutputTimeUnit(TimeUnit.MILLISECONDS)
public class FrameBenchmark {
    static final String EXCHANGE_PROPERTY = "stbench.internal.mail";

    private final ForkExchangeFolder exchange = new ForkExchangeFolder(Path.of(System.getProperty(EXCHANGE_PROPERTY)));
    private @Nullable FrameReplayer replayer;
    private @Nullable Recording profile;
    private AgentSession.Delivery frame = () -> {};

    @Setup(Level.Trial)
    public void launch() throws Exception {
        ForkExchangeFolder.Orders orders = exchange.orders();
        orders.properties().forEach(System.getProperties()::putIfAbsent);
        CallWatchdog watchdog = new CallWatchdog();
        ForkWatchdog.start(watchdog, exchange);
        reporting(() -> replayer = new FrameReplayer(orders, watchdog));
        profile = orders.purpose() == ForkPurpose.PROFILE ? AgentProfile.startRecording() : null;
    }

    @Setup(Level.Invocation)
    public void nextFrame() throws Exception {
        // The last frame holds its agent, which must not count towards the next case's heap.
        frame = () -> {};
        reporting(() -> frame = requireNonNull(replayer).advance().orElseThrow());
    }

    @Benchmark
    public void observe() throws Exception {
        reporting(frame);
    }

    @TearDown(Level.Invocation)
    public void afterFrame() {
        requireNonNull(replayer).afterFrame();
    }

    @TearDown(Level.Trial)
    public void finish() throws Exception {
        reporting(() -> exchange.send(
                new ForkExchangeFolder.Findings(requireNonNull(replayer).finish())));
        if (profile != null) {
            profile.dump(exchange.profile());
        }
    }

    private void reporting(AgentSession.Delivery call) throws Exception {
        try {
            call.run();
        } catch (Exception | Error thrown) {
            exchange.sendFailure("the agent threw in the JMH fork", thrown);
            throw thrown;
        }
    }
}
