package io.github.stbench.junit.config;

import static java.util.stream.Collectors.toCollection;

import io.github.stbench.core.BadInputException;
import io.github.stbench.core.Choices;
import io.github.stbench.core.dataset.CaseInfo;
import io.github.stbench.core.dataset.Dataset;
import io.github.stbench.core.dataset.Selection;
import io.github.stbench.core.hub.OfficialSuite;
import io.github.stbench.core.results.ShardOf;
import io.github.stbench.core.robot.RobotFile;
import io.github.stbench.core.suite.CacheFolder;
import io.github.stbench.core.suite.Shard;
import io.github.stbench.core.suite.Suite;
import io.github.stbench.core.suite.Suites;
import io.github.stbench.core.testengine.Key;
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
 * @param gated the same, and their like in each place that settings add
 * @param selected those to run, once settings have overridden that
 */
public record Cases(
        Suite suite,
        Path cache,
        List<CaseInfo> declared,
        List<CaseInfo> gated,
        List<CaseInfo> selected,
        Optional<ShardOf> shard) {

    static Cases resolve(TestSettings attributes, TestSettings settings, Path out) {
        Path cache = settings.path(Key.CACHE).orElseGet(CacheFolder::locate).toAbsolutePath();
        Suite suite = suite(settings, cache);
        Dataset.requireOutside(suite.folder(), out);
        List<CaseInfo> all = suite.cases();
        Selection declared = selection(attributes);
        Selection selected = selection(settings);
        List<CaseInfo> chosen = selected.from(all);
        Optional<Shard> shard = settings.text(Key.SHARD).map(Shard::parse);
        List<CaseInfo> own = all.stream().filter(declared::matches).toList();
        Set<String> added = chosen.stream().map(CaseInfo::layout).collect(toCollection(HashSet::new));
        own.forEach(info -> added.remove(info.layout()));
        Selection anywhere = new Selection(List.of(), declared.jobs(), declared.lengths(), List.of());
        return new Cases(
                suite,
                cache,
                own,
                all.stream()
                        .filter(info ->
                                declared.matches(info) || (added.contains(info.layout()) && anywhere.matches(info)))
                        .toList(),
                shard.map(part -> part.of(chosen, suite)).orElse(chosen),
                shard.map(part -> ShardOf.of(part, chosen)));
    }

    /** The same, with only one of the selected cases left. */
    Cases only(String id) {
        return new Cases(
                suite,
                cache,
                declared,
                gated,
                List.of(Choices.pick("selected case", id, selected, CaseInfo::id)),
                shard);
    }

    /** Of the declared cases. */
    public Coverage coverage() {
        return Coverage.of(declared, selected);
    }

    /** Of those that a gate falls on. */
    public Coverage coverage(Predicate<CaseInfo> underGate) {
        return Coverage.of(gated.stream().filter(underGate).toList(), selected);
    }

    /** The shard, if there are others. */
    public Optional<ShardOf> oneOfSeveralShards() {
        return shard.filter(part -> part.count() > 1);
    }

    private static Selection selection(TestSettings settings) {
        return new Selection(
                settings.list(Key.PLACE), settings.list(Key.JOB), settings.list(Key.LENGTH), settings.list(Key.CASE));
    }

    private static Suite suite(TestSettings settings, Path cache) {
        Optional<String> name = settings.text(Key.SUITE);
        Optional<Path> data = settings.path(Key.DATA);
        Optional<String> robot = settings.text(Key.ROBOT);
        if (settings.text(Key.SEED).isPresent() && settings.choosesSeedlessData()) {
            throw new BadInputException(
                    "a seed is set, but " + (data.isPresent() ? "a data folder" : "the official dataset")
                            + " is not drawn from one; leave the seed out, or choose a generated suite");
        }
        Optional<String> revision = settings.text(Key.REVISION);
        if (revision.isPresent() && !settings.choosesOfficial()) {
            throw new BadInputException(
                    "a revision is set, but only the official suite has one; choose that or leave it out");
        }
        if (revision.isPresent() && data.isEmpty() && robot.isEmpty()) {
            return OfficialSuite.inCache(cache, revision.get());
        }
        if (data.isEmpty()) {
            return Suites.named(
                    name.orElse(Suites.DEFAULT_NAME),
                    settings.whole(Key.SEED, Suites.DEFAULT_SEED),
                    robot.map(RobotFile::load),
                    cache);
        }
        if (name.isPresent()) {
            throw new BadInputException("both a suite and a data folder are set; keep one");
        }
        if (robot.isPresent()) {
            throw new BadInputException(
                    "both a robot and a data folder are set, but a dataset has its own robot; keep one");
        }
        return Suites.inFolder(data.get());
    }
}
