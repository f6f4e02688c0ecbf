package io.github.stbench.junit.config;

import io.github.stbench.core.BadInputException;
import io.github.stbench.core.Text;
import io.github.stbench.core.baseline.BaselineFile;
import io.github.stbench.core.baseline.BaselineGate;
import io.github.stbench.core.baseline.BaselineTolerance;
import io.github.stbench.core.dataset.QuestionSetIdentity;
import io.github.stbench.core.identity.NonDefaultStreamSettings;
import io.github.stbench.core.identity.RunIdentity;
import io.github.stbench.core.suite.SuiteResolver;
import io.github.stbench.core.testengine.BuildTool;
import io.github.stbench.core.testengine.SettingKey;
import io.github.stbench.core.testengine.TestSettings;
import io.github.stbench.jmh.LatencyBaselineGate;
import io.github.stbench.junit.Baseline;
import java.nio.file.Path;
import java.util.Locale;
import java.util.StringJoiner;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * What {@code @Baseline} and its settings ask for.
 *
 * @param folder the class's own folder of baselines
 * @param data the name of the data folder, or that of the suite with a user's changes
 */
public record BaselineSettings(
        Path folder,
        String data,
        BaselineTolerance tolerance,
        double maxLatencyRise,
        boolean update,
        String recordCommand) {
    static BaselineSettings resolve(Baseline baseline, BenchmarkDeclaration declared, TestSettings overrides) {
        if (!baseline.latency() && baseline.maxLatencyRise() != LatencyBaselineGate.DEFAULT_RISE) {
            throw new BadInputException("maxLatencyRise in @Baseline needs latency = true");
        }
        TestSettings settings = overrides.over(declared.attributes());
        String data = settings.path(SettingKey.DATA)
                .map(folder -> "data-" + folder.toAbsolutePath().normalize().getFileName())
                .orElseGet(() -> settings.text(SettingKey.SUITE).orElse(SuiteResolver.DEFAULT_NAME)
                        + settings.suiteOverrides().words().stream()
                                .map(word -> "-" + word)
                                .collect(Collectors.joining()));
        StringJoiner command = new StringJoiner(" ").add(BuildTool.CURRENT.command(declared.testClass()));
        overrides
                .decisive()
                .forEach((name, value) -> command.add(Text.quoted("-D" + SettingKey.PREFIX + name + "=" + value)));
        Stream.of(SettingKey.REAL_TIME, SettingKey.REPEATS, SettingKey.BASELINE_DIR)
                .forEach(key ->
                        overrides.text(key).ifPresent(value -> command.add(Text.quoted("-D" + key + "=" + value))));
        return new BaselineSettings(
                settings.path(SettingKey.BASELINE_DIR)
                        .orElse(Path.of("src", "test", "resources", "stbench"))
                        .resolve(declared.name()),
                data.toLowerCase(Locale.ROOT),
                new BaselineTolerance(baseline.maxDrop(), baseline.failOnNewCatastrophe()),
                baseline.maxLatencyRise(),
                settings.flag(SettingKey.BASELINE_UPDATE, false),
                command.add("-D" + SettingKey.BASELINE_UPDATE + "=true").toString());
    }

    public BaselineGate gate(RunIdentity run) {
        return new BaselineGate(new BaselineFile(file(run, ".jsonl")), tolerance, recordCommand);
    }

    public LatencyBaselineGate latencyGate(RunIdentity run) {
        return new LatencyBaselineGate(file(run, ".latency.json"), maxLatencyRise, recordCommand);
    }

    /** Only an opened dataset tells whether it has a seed. */
    private Path file(RunIdentity run, String extension) {
        QuestionSetIdentity dataset = run.dataset();
        String seed = dataset == null || dataset.seed() == null
                ? ""
                : "-seed-" + dataset.seedText().replace(',', '+');
        return folder.resolve(data + seed + streamWords(run.stream()) + extension);
    }

    /** Such as {@code -conditions-field}, so that recording under one setting leaves the baseline of another. */
    private static String streamWords(NonDefaultStreamSettings stream) {
        return stream.changes().entrySet().stream()
                .filter(change -> !NonDefaultStreamSettings.ORIGINAL.contains(change.getKey()))
                .map(change -> "-" + change.getKey() + "-" + change.getValue().replaceAll("[^\\w.]+", "-"))
                .collect(Collectors.joining());
    }
}
