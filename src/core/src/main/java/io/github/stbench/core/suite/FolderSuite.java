package io.github.stbench.core.suite;

import static java.util.stream.Collectors.toMap;

import io.github.stbench.core.dataset.CaseFiles;
import io.github.stbench.core.dataset.CaseIndex;
import io.github.stbench.core.dataset.CaseInfo;
import io.github.stbench.core.dataset.CaseWindow;
import io.github.stbench.core.dataset.Dataset;
import io.github.stbench.core.json.JsonFiles;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** A dataset that is already on disk. */
final class FolderSuite implements Suite {
    private final Path folder;
    private @Nullable List<CaseInfo> cases;

    FolderSuite(Path folder) {
        this.folder = folder;
    }

    @Override
    public synchronized List<CaseInfo> cases() {
        if (cases == null) {
            cases = CaseIndex.read(folder);
        }
        return cases;
    }

    @Override
    public Path folder() {
        return folder;
    }

    @Override
    public Map<CaseInfo, Integer> frames(List<CaseInfo> wanted) {
        return wanted.stream().collect(toMap(info -> info, this::framesOf));
    }

    @Override
    public Path prepare(List<CaseInfo> wanted, ProgressListener progress) {
        return folder;
    }

    @Override
    public Dataset dataset() {
        return Dataset.open(folder, this::cases);
    }

    private int framesOf(CaseInfo info) {
        return (int) CaseWindow.frameNumbers(JsonFiles.document(new CaseFiles(folder, info.id()).window()))
                .count();
    }
}
