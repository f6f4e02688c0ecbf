package io.github.stbench.junit.config;

import static java.util.stream.Collectors.toCollection;

import io.github.stbench.core.BadInputException;
import io.github.stbench.core.OptionValueParser;
import io.github.stbench.core.dataset.CaseInfo;
import io.github.stbench.core.dataset.CaseSelection;
import io.github.stbench.core.dataset.Dataset;
import io.github.stbench.core.download.OfficialSuite;
import io.github.stbench.core.results.ShardMarker;
import io.github.stbench.core.suite.CacheFolder;
import io.github.stbench.core.suite.Shard;
import io.github.stbench.core.suite.Suite;
import io.github.stbench.core.suite.SuiteResolver;
import io.github.stbench.core.testengine.SettingKey;
import io.github.stbench.core.testengine.TestSettings;
import java.nio.file.Path;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;

/**
 * The cases of a benchmark.
 *
 * @param declared those that the class selects, which are the ones its gates and baseline promise something about
 * @param gated the declared ones, and those of the same jobs and lengths in each place that settings add
 * @param selected those to run, once settings have overridden that
 */
public record SelectedCases(
        Suite suite,
        Path cache,
        List<CaseInfo> declared,
        List<CaseInfo> gated,
        List<CaseInfo> selected,
        Optional<ShardMarker> shard) {

    static SelectedCases resolve(TestSettings attributes, TestSettings settings, Path out) {
        Path cache =
                settings.path(SettingKey.CACHE).orElseGet(CacheFolder::locate).toAbsolutePath();
        Suite suite = suite(settings, cache);
        Dataset.requireOutside(suite.folder(), out);
        List<CaseInfo> all = suite.cases();
        CaseSelection declared = selection(attributes);
        CaseSelection selected = selection(settings);
        List<CaseInfo> chosen = selected.from(all);
        Optional<Shard> shard = settings.text(SettingKey.SHARD).map(Shard::parse);
        List<CaseInfo> own = all.stream().filter(declared::matches).toList();
        Set<String> added = chosen.stream().map(CaseInfo::layout).collect(toCollection(HashSet::new));
        own.forEach(info -> added.remove(info.layout()));
        CaseSelection anywhere = new CaseSelection(List.of(), declared.jobs(), declared.lengths(), List.of());
        List<CaseInfo> gated = all.stream()
                .filter(info -> declared.matches(info) || (added.contains(info.layout()) && anywhere.matches(info)))
                .toList();
        List<CaseInfo> toRun = shard.map(part -> part.of(chosen, suite)).orElse(chosen);
        return new SelectedCases(suite, cache, own, gated, toRun, shard.map(part -> ShardMarker.of(part, chosen)));
    }

    SelectedCases only(String id) {
        CaseInfo one = OptionValueParser.pick("selected case", id, selected, CaseInfo::id);
        return new SelectedCases(suite, cache, declared, gated, List.of(one), shard);
    }

    public GateCaseCoverage coverage() {
        return GateCaseCoverage.of(declared, selected);
    }

    /** How much of the cases under a gate is run. */
    public GateCaseCoverage coverage(Predicate<CaseInfo> underGate) {
        return GateCaseCoverage.of(gated.stream().filter(underGate).toList(), selected);
    }

    public Optional<ShardMarker> oneOfSeveralShards() {
        return shard.filter(part -> part.count() > 1);
    }

    private static CaseSelection selection(TestSettings settings) {
        return new CaseSelection(
                settings.list(SettingKey.PLACE),
                settings.list(SettingKey.JOB),
                settings.list(SettingKey.LENGTH),
                settings.list(SettingKey.CASE));
    }

    private static Suite suite(TestSettings settings, Path cache) {
        Optional<String> name = settings.text(SettingKey.SUITE);
        Optional<Path> data = settings.path(SettingKey.DATA);
        Optional<String> robot = settings.text(SettingKey.ROBOT);
        if (settings.text(SettingKey.TASKS)
                        .or(() -> settings.text(SettingKey.MOVING))
                        .isPresent()
                && settings.choosesSeedlessData()) {
            throw new BadInputException("tasks and moving shape a generated suite; leave them out, or choose one");
        }
        if (settings.text(SettingKey.SEED).isPresent() && settings.choosesSeedlessData()) {
            throw new BadInputException(
                    "a seed is set, but " + (data.isPresent() ? "a data folder" : "the official dataset")
                            + " is not drawn from one; leave the seed out, or choose a generated suite");
        }
        Optional<String> revision = settings.text(SettingKey.REVISION);
        if (revision.isPresent() && !settings.choosesOfficial()) {
            throw new BadInputException(
                    "a revision is set, but only the official suite has one; choose that or leave it out");
        }
        if (revision.isPresent() && data.isEmpty() && robot.isEmpty()) {
            return OfficialSuite.inCache(cache, revision.get());
        }
        if (data.isEmpty()) {
            return SuiteResolver.named(
                    name.orElse(SuiteResolver.DEFAULT_NAME),
                    settings.text(SettingKey.SEED)
                            .map(SuiteResolver::parseSeeds)
                            .orElse(List.of(SuiteResolver.DEFAULT_SEED)),
                    settings.suiteOverrides(),
                    cache);
        }
        if (name.isPresent()) {
            throw new BadInputException("both a suite and a data folder are set; keep one");
        }
        if (robot.isPresent()) {
            throw new BadInputException(
                    "both a robot and a data folder are set, but a dataset has its own robot; keep one");
        }
        return SuiteResolver.inFolder(data.get());
    }
}
