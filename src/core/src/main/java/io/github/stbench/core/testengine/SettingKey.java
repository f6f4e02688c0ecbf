package io.github.stbench.core.testengine;

/** Every setting but the stream's options. Each is a JUnit configuration parameter: {@code -D}, the POM or {@code junit-platform.properties}. */
public enum SettingKey {
    SYSTEM("system"),
    SANDBOX("sandbox"),
    PYTHON("python"),
    /** The image of the Docker sandbox. */
    IMAGE("image"),
    /** Folders for an agent in its own process to read, each as {@code VARIABLE=FOLDER}. */
    MOUNT("mount"),
    /** A language model's effort. */
    REASONING("reasoning"),
    /** Whether a language model gets no pictures; false by default. */
    TEXT_ONLY("textOnly"),
    /** The server of a language model. */
    BASE_URL("baseUrl"),
    /** The most pictures that go with one question to a chat model. */
    MAX_FRAMES("maxFrames"),
    /** The file that describes a language model's memory server. */
    MEMORY("memory"),
    /** The tokens at which a model's client summarises its conversation. */
    COMPACT_AT("compactAt"),
    /** The dollars that one class may spend. A language model that may bill does not run without it. */
    MAX_USD("maxUsd"),
    /** The dollars to set aside for each case; by default the forecast for the dearest. */
    CASE_USD("caseUsd"),
    /** One part of the selection, as {@code I/N}. Of several, each judges only the places that it holds in full. */
    SHARD("shard"),
    SUITE("suite"),
    SEED("seed"),
    /** The release of the official dataset. */
    REVISION("revision"),
    /** The one robot that a generated suite is made for: a built-in ground robot, or a robot file. */
    ROBOT("robot"),
    /** Of each shift of a generated suite. */
    TASKS("tasks"),
    /** The share of things that move between two tasks of a generated suite. */
    MOVING("moving"),
    DATA("data"),
    PLACE("place"),
    JOB("job"),
    LENGTH("length"),
    CASE("case"),
    /** One question's test name, {@code <case>_<question>}. Gates and latency are then skipped. */
    QUESTION("question"),
    /** The families whose questions become tests. All are still asked, scored and gated. */
    FAMILY("family"),
    /** Whether the robot does not wait for the agent; by default, whether there is a {@code stbench.slowdown}. */
    REAL_TIME("realTime"),
    REPEATS("repeats"),
    WORKERS("workers"),
    TIMEOUT("timeout"),
    FAIL_ON("failOn"),
    /** Whether cases that an earlier run finished are kept; false by default. */
    RESUME("resume"),
    /** {@code table}, the default, or {@code questions} for a line on each question as well. */
    PRINT("print"),
    /** Whether a check fails if settings leave it nothing to judge; by default, whether the variable {@code CI} is set. */
    CI("ci"),
    /** Where each class gets its folder of results; {@code stbench} in the build's folder by default. */
    OUT("out"),
    /** Where suites are kept, ahead of {@code STBENCH_CACHE}. */
    CACHE("cache"),
    /** Whether {@code @Baseline} records its file instead of comparing with it; false by default. */
    BASELINE_UPDATE("baseline.update"),
    /** Where each class has its folder of baselines; {@code src/test/resources/stbench} by default. */
    BASELINE_DIR("baseline.dir"),
    /** Whether {@code @Latency} is measured; true by default, except for a language model. */
    LATENCY_ENABLED("latency.enabled"),
    LATENCY_SECONDS("latency.seconds"),
    LATENCY_CASE("latency.case"),
    LATENCY_PROFILERS("latency.profilers"),
    LATENCY_JVM_ARGS("latency.jvmArgs"),
    /** The seconds to wait for another JMH run on the machine; 300 by default. */
    LATENCY_LOCK_WAIT("latency.lockWait");

    public static final String PREFIX = "stbench.";

    private final String suffix;

    SettingKey(String suffix) {
        this.suffix = suffix;
    }

    @Override
    public String toString() {
        return PREFIX + suffix;
    }
}
