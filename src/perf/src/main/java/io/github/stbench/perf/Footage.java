package io.github.stbench.perf;

import static java.util.Objects.requireNonNull;

import io.github.stbench.core.Disk;
import io.github.stbench.core.dataset.CaseInfo;
import io.github.stbench.core.dataset.CaseReader;
import io.github.stbench.core.dataset.Selection;
import io.github.stbench.core.dataset.ShiftFiles;
import io.github.stbench.core.stream.CaseStream;
import io.github.stbench.core.stream.SensorFrame;
import io.github.stbench.core.stream.StoredStream;
import io.github.stbench.core.stream.StreamWrappers;
import io.github.stbench.core.suite.CacheFolder;
import io.github.stbench.core.suite.Progress;
import io.github.stbench.core.suite.Suite;
import io.github.stbench.core.suite.Suites;
import java.nio.file.Path;
import java.util.List;

/** Cases of {@code smoke} from the cache, which generates them if need be. */
record Footage(Path root, List<CaseInfo> cases) {
    static Footage ofSmoke() {
        Suite smoke = Suites.named(Suites.DEFAULT_NAME, Suites.DEFAULT_SEED, CacheFolder.locate());
        return new Footage(smoke.prepare(smoke.cases(), Progress.SILENT), smoke.cases());
    }

    Footage of(String robot) {
        return new Footage(root, new Selection(List.of(), List.of(robot), List.of(), List.of()).from(cases));
    }

    List<CaseStream> streams() {
        CaseReader reader = new CaseReader(root);
        return cases.stream()
                .map(info -> StreamWrappers.NONE.streamOf(reader.read(info)))
                .toList();
    }

    /** Every frame that is shown. Cases overlap, so some pictures come twice. */
    List<SensorFrame> frames() {
        CaseReader reader = new CaseReader(root);
        return cases.stream()
                .flatMap(info -> StoredStream.of(reader.read(info)).frames().stream())
                .toList();
    }

    /** How many pictures the cases' shifts have. */
    int pictures() {
        return cases.stream()
                .map(CaseInfo::script)
                .distinct()
                .mapToInt(script -> Disk.list(requireNonNull(
                                new ShiftFiles(root, script).picture(0).getParent()))
                        .size())
                .sum();
    }
}
