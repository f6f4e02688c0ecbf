package io.github.stbench.perf;

import static java.util.Objects.requireNonNull;

import io.github.stbench.core.Disk;
import io.github.stbench.core.dataset.CaseInfo;
import io.github.stbench.core.dataset.CaseReader;
import io.github.stbench.core.dataset.CaseSelection;
import io.github.stbench.core.dataset.ShiftFiles;
import io.github.stbench.core.stream.CaseStream;
import io.github.stbench.core.stream.StoredCaseStream;
import io.github.stbench.core.stream.StreamWrappers;
import io.github.stbench.core.stream.StreamedFrame;
import io.github.stbench.core.suite.CacheFolder;
import io.github.stbench.core.suite.ProgressListener;
import io.github.stbench.core.suite.Suite;
import io.github.stbench.core.suite.SuiteResolver;
import java.nio.file.Path;
import java.util.List;

/** Cases of {@code smoke} from the cache, which generates them if need be. */
record SmokeCases(Path root, List<CaseInfo> cases) {
    static SmokeCases ofSmoke() {
        Suite smoke = SuiteResolver.named(SuiteResolver.DEFAULT_NAME, SuiteResolver.DEFAULT_SEED, CacheFolder.locate());
        return new SmokeCases(smoke.prepare(smoke.cases(), ProgressListener.SILENT), smoke.cases());
    }

    SmokeCases of(String robot) {
        return new SmokeCases(root, new CaseSelection(List.of(), List.of(robot), List.of(), List.of()).from(cases));
    }

    List<CaseStream> streams() {
        CaseReader reader = new CaseReader(root);
        return cases.stream()
                .map(info -> StreamWrappers.NONE.streamOf(reader.read(info)))
                .toList();
    }

    /** Every frame that is shown. Cases overlap, so some pictures come twice. */
    List<StreamedFrame> frames() {
        CaseReader reader = new CaseReader(root);
        return cases.stream()
                .flatMap(info -> StoredCaseStream.of(reader.read(info)).frames().stream())
                .toList();
    }

    int pictures() {
        return cases.stream()
                .map(CaseInfo::shiftId)
                .distinct()
                .mapToInt(shiftId -> Disk.list(requireNonNull(
                                new ShiftFiles(root, shiftId).picture(0).getParent()))
                        .size())
                .sum();
    }
}
