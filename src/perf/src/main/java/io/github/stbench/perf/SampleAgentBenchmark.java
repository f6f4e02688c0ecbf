package io.github.stbench.perf;

import static java.util.Objects.requireNonNull;

import io.github.stbench.Agent;
import io.github.stbench.Frame;
import io.github.stbench.Question;
import io.github.stbench.core.dataset.CaseQuestion;
import io.github.stbench.core.dataset.QuestionTiming;
import io.github.stbench.core.robot.DepthSensor;
import io.github.stbench.core.stream.MessageToAgent;
import io.github.stbench.sample.SampleAgent;
import java.awt.image.BufferedImage;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.TimeUnit;
import org.jspecify.annotations.Nullable;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.BenchmarkMode;
import org.openjdk.jmh.annotations.Fork;
import org.openjdk.jmh.annotations.Measurement;
import org.openjdk.jmh.annotations.Mode;
import org.openjdk.jmh.annotations.OutputTimeUnit;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.State;
import org.openjdk.jmh.annotations.Warmup;
import org.openjdk.jmh.infra.Blackhole;

/** What does the sample agent spend on a frame, answers included, beside decoding that frame? */
@State(Scope.Benchmark)
@BenchmarkMode(Mode.AverageTime)
@OutputTimeUnit(TimeUnit.MILLISECONDS)
@Fork(value = 1, jvmArgs = "-Xmx2g")
public class SampleAgentBenchmark {
    @Param({"vacuum", "helper", "amr", "drone"})
    public String robot = "";

    private final List<List<TimedCall>> cases = new ArrayList<>();
    private long frames;
    private @Nullable JpegDecodingYardstick decoder;

    private interface TimedCall {
        void on(Agent agent, Blackhole sink) throws Exception;
    }

    @Setup
    public void decodeTheCases() {
        SmokeCases smokeCases = SmokeCases.ofSmoke().of(robot);
        decoder = new JpegDecodingYardstick(smokeCases);
        frames = smokeCases.frames().size();
        smokeCases
                .streams()
                .forEach(stream -> cases.add(stream.messages().stream()
                        .map(message ->
                                callFor(message, stream.source().rig().spec().depth()))
                        .toList()));
    }

    @Benchmark
    @Warmup(iterations = 3, time = 1)
    @Measurement(iterations = 3, time = 1)
    public void playCases(FrameCounter count, Blackhole sink) throws Exception {
        for (List<TimedCall> calls : cases) {
            try (Agent agent = new SampleAgent()) {
                for (TimedCall call : calls) {
                    call.on(agent, sink);
                }
            }
        }
        count.frames += frames;
    }

    @Benchmark
    @Warmup(iterations = 1, time = 1)
    @Measurement(iterations = 3, time = 1)
    public BufferedImage decodeAlone() throws IOException {
        return requireNonNull(decoder).decodeNext();
    }

    private static TimedCall callFor(MessageToAgent message, DepthSensor depth) {
        if (message instanceof MessageToAgent.Start start) {
            return (agent, sink) -> agent.start(start.rig().robot());
        }
        if (message instanceof MessageToAgent.NewTask task) {
            return (agent, sink) -> agent.task(task.toTask());
        }
        if (message instanceof MessageToAgent.Observe observe) {
            Frame frame = observe.frame().forAgent(depth);
            frame.image(); // which the frame keeps
            return (agent, sink) -> agent.observe(frame);
        }
        if (message instanceof MessageToAgent.Ask ask) {
            return (agent, sink) -> {
                for (CaseQuestion row : ask.questions()) {
                    sink.consume(agent.answer(Question.builder(row.answerType(), row.text())
                            .afterJob(row.when() == QuestionTiming.END)
                            .build()));
                }
            };
        }
        return (agent, sink) -> sink.consume(agent.finish());
    }
}
