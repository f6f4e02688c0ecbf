package io.github.stbench.perf;

import java.util.Arrays;
import java.util.List;
import java.util.OptionalDouble;
import java.util.function.IntToDoubleFunction;
import java.util.stream.Stream;
import org.openjdk.jmh.runner.Runner;
import org.openjdk.jmh.runner.RunnerException;
import org.openjdk.jmh.runner.options.CommandLineOptionException;
import org.openjdk.jmh.runner.options.CommandLineOptions;
import org.openjdk.jmh.runner.options.Options;
import org.openjdk.jmh.runner.options.OptionsBuilder;

/** Runs the benchmarks that JMH's arguments select, and prints each ratio beside its target. A miss fails nothing. */
public final class SpeedBenchmarkRunner {
    private static final List<String> ROBOTS = List.of("vacuum", "helper", "amr", "drone");

    private SpeedBenchmarkRunner() {}

    public static void main(String[] jmhArguments) throws CommandLineOptionException, RunnerException {
        Options options = new OptionsBuilder()
                .parent(new CommandLineOptions(jmhArguments))
                .addProfiler(ProcessorTimeProfiler.class)
                .build();
        JmhResults scores = new JmhResults(new Runner(options).run());

        System.out.println();
        System.out.println(SpeedRatio.HEADER);
        Stream.of(sampleAgent(scores), runner(scores), wholeRuns(scores), generator(scores))
                .flatMap(ratios -> ratios)
                .forEach(ratio -> System.out.println(ratio.line()));
    }

    private static Stream<SpeedRatio> sampleAgent(JmhResults scores) {
        JmhResults playing = scores.of(SampleAgentBenchmark.class, "playCases");
        JmhResults decoding = scores.of(SampleAgentBenchmark.class, "decodeAlone");
        return ROBOTS.stream()
                .map(robot -> new SpeedRatio(
                        "sample agent's frame / decoding, " + robot,
                        playing.with("robot", robot).meanPerFrame(),
                        decoding.with("robot", robot).mean(),
                        2));
    }

    private static Stream<SpeedRatio> runner(JmhResults scores) {
        double decoding = scores.of(HarnessBenchmark.class, "decodeAlone").mean();
        return Stream.of(
                new SpeedRatio(
                        "runner's frame / decoding",
                        scores.of(HarnessBenchmark.class, "javaFrames").meanPerFrame(),
                        decoding,
                        0.02),
                new SpeedRatio(
                        "whole run in process, by frame / decoding",
                        scores.of(HarnessBenchmark.class, "javaRun").meanPerFrame(),
                        decoding,
                        OptionalDouble.empty()),
                new SpeedRatio(
                        "a frame under camera / decoding and encoding",
                        scores.of(SensorDegradationBenchmark.class, "underCamera")
                                .mean(),
                        scores.of(SensorDegradationBenchmark.class, "decodeAndEncode")
                                .mean(),
                        1.5),
                new SpeedRatio(
                        "Python bridge's frame / decoding",
                        scores.of(HarnessBenchmark.class, "pythonFrame").mean(),
                        decoding,
                        0.25),
                SpeedRatio.paired(
                        "whole run in Python, by frame / decoding",
                        scores.of(HarnessBenchmark.class, "pythonRun"),
                        0.25));
    }

    private static Stream<SpeedRatio> wholeRuns(JmhResults scores) {
        JmhResults evals = scores.of(ScaleBenchmark.class, "eval");
        JmhResults imports = scores.of(ImportBenchmark.class, "importAll");
        return Stream.of(
                SpeedRatio.paired(
                        "mvn test with smoke / with an empty test",
                        scores.of(UserBuildTimeBenchmark.class, "wholeSuite"),
                        1.4),
                SpeedRatio.paired(
                        "mvn test of one question / of an empty test",
                        scores.of(UserBuildTimeBenchmark.class, "oneQuestion"),
                        1.2),
                SpeedRatio.paired(
                        "the command, by question / Inspect AI", scores.of(InspectAiBenchmark.class, "evalSmoke"), 0.1),
                new SpeedRatio(
                        "ten times standard / standard",
                        evals.with("copies", "10").mean(),
                        evals.with("copies", "1").mean(),
                        11),
                new SpeedRatio(
                        "importing ten times the frames / importing them",
                        imports.with("laps", "10").mean(),
                        imports.with("laps", "1").mean(),
                        11));
    }

    private static Stream<SpeedRatio> generator(JmhResults scores) {
        JmhResults rendering = scores.of(RenderingBenchmark.class, "finishedFrame");
        Stream<SpeedRatio> frames = ROBOTS.stream()
                .map(robot ->
                        SpeedRatio.paired("generated frame / encoding, " + robot, rendering.with("robot", robot), 4));
        double generating =
                scores.of(GenerationBenchmark.class, "generateSmoke").meanProcessorTime();
        SpeedRatio whole = new SpeedRatio(
                "generating smoke, processor time by frame / encoding",
                generating / SmokeCases.ofSmoke().pictures(),
                Arrays.stream(rendering.each(PairedTimer.YARDSTICK)).average().orElse(Double.NaN),
                6);
        JmhResults shifts = scores.of(ShiftGenerationScalingBenchmark.class, "generate");
        IntToDoubleFunction byFrame = tasks ->
                shifts.with("tasks", String.valueOf(tasks)).mean() / ShiftGenerationScalingBenchmark.frames(tasks);
        SpeedRatio longer = new SpeedRatio(
                "a shift of ten times the frames / a shift",
                10 * byFrame.applyAsDouble(ShiftGenerationScalingBenchmark.MANY),
                byFrame.applyAsDouble(ShiftGenerationScalingBenchmark.FEW),
                11);
        return Stream.concat(frames, Stream.of(whole, longer));
    }
}
