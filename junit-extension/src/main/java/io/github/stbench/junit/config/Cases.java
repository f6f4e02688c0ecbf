package io.github.stbench.junit.config;

import io.github.stbench.core.BadInputException;
import io.github.stbench.core.Choices;
import io.github.stbench.core.dataset.CaseInfo;
import io.github.stbench.core.dataset.Dataset;
import io.github.stbench.core.dataset.Selection;
import io.github.stbench.core.results.ShardOf;
import io.github.stbench.core.robot.RobotFile;
import io.github.stbench.core.suite.CacheFolder;
import io.github.stbench.core.suite.Shard;
import io.github.stbench.core.suite.Suite;
import io.github.stbench.core.suite.Suites;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;

/**
 * The cases of a benchmark.
 *
 * @param declared those that the class selects, which are the ones its gates and baseline promise something about
 * @param selected those to run, once settings have overridden that
 */
public record Cases(
        Suite suite, Path cache, List<CaseInfo> declared, List<CaseInfo> selected, Optional<ShardOf> shard) {

    static Cases resolve(Settings attributes, Settings settings, Path out) {
        Path cache = settings.path(Key.CACHE).orElseGet(CacheFolder::locate).toAbsolutePath();
        Suite suite = suite(settings, cache);
        Dataset.requireOutside(suite.folder(), out);
        List<CaseInfo> all = suite.cases();
        Selection declared = selection(attributes);
        Selection selected = selection(settings);
        List<CaseInfo> chosen = selected.from(all);
        Optional<Shard> shard = settings.text(Key.SHARD).map(Shard::parse);
        return new Cases(
                suite,
                cache,
                all.stream().filter(declared::matches).toList(),
                shard.map(part -> part.of(chosen, suite)).orElse(chosen),
                shard.map(part -> ShardOf.of(part, chosen)));
    }

    /** The same, with only one of the selected cases left. */
    Cases only(String id) {
        return new Cases(
                suite, cache, declared, List.of(Choices.pick("selected case", id, selected, CaseInfo::id)), shard);
    }

    /** Why a limit on some of the declared cases cannot be judged, if settings have left any of them out. */
    public Optional<String> omission(Predicate<CaseInfo> covered) {
        long left = declared.stream()
                .filter(covered)
                .filter(info -> !selected.contains(info))
                .count();
        return left == 0
                ? Optional.empty()
                : Optional.of("not judged, since stbench settings leave out " + left + " of its cases");
    }

    private static Selection selection(Settings settings) {
        return new Selection(
                settings.list(Key.PLACE), settings.list(Key.JOB), settings.list(Key.LENGTH), settings.list(Key.CASE));
    }

    private static Suite suite(Settings settings, Path cache) {
        Optional<String> name = settings.text(Key.SUITE);
        Optional<Path> data = settings.path(Key.DATA);
        Optional<String> robot = settings.text(Key.ROBOT);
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
