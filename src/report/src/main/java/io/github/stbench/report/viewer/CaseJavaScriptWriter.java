package io.github.stbench.report.viewer;

import io.github.stbench.core.dataset.Case;
import io.github.stbench.core.dataset.CaseInfo;
import io.github.stbench.core.dataset.CaseReader;
import io.github.stbench.core.dataset.Dataset;
import io.github.stbench.core.dataset.ReleaseManifest;
import io.github.stbench.core.results.CaseFolder;
import io.github.stbench.core.results.CaseResult;
import io.github.stbench.report.viewer.PageAssetsFolder.PagePicture;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;

/** The scripts of a page's cases. Each is written once, with the page or ahead of it. */
public final class CaseJavaScriptWriter {
    private final Path page;
    private final PageAssetsFolder files;
    private final Optional<CaseReader> dataset;
    private final PictureInclusionMode frames;
    private final Map<String, Written> written = new ConcurrentHashMap<>();

    record Written(List<OverviewData.ListedQuestion> questions, List<PagePicture> pictures, boolean staged) {}

    /**
     * Deletes the files of an earlier page.
     *
     * @param dataset without one there are no pictures and no maps
     */
    public CaseJavaScriptWriter(Path page, Optional<CaseReader> dataset, PictureInclusionMode frames) {
        dataset.ifPresent(reader -> Dataset.requireOutside(reader.root(), page));
        this.page = page;
        this.files = new PageAssetsFolder(page);
        this.dataset = dataset;
        this.frames = frames;
        files.clear();
        dataset.ifPresent(reader -> files.noteDataset(reader.root()));
    }

    /** For the page of a single run. */
    public void writeAhead(CaseResult result, CaseFolder folder) {
        write(new CaseAnswers(result.info(), List.of(Optional.of(result)), List.of(folder)));
    }

    Written write(CaseAnswers answers) {
        Written known = written.get(answers.info().id());
        if (known == null) {
            CasePageData script = CasePageData.of(answers, dataset, frames);
            files.write(script);
            known = new Written(script.lines(), script.pictures(), script.stage() != null);
            written.put(script.id(), known);
        }
        return known;
    }

    Path page() {
        return page;
    }

    Optional<String> revision() {
        return dataset.flatMap(reader -> ReleaseManifest.revisionIn(reader.root()));
    }

    Case read(CaseInfo info) {
        return dataset.orElseThrow().read(info);
    }

    boolean hasDataset() {
        return dataset.isPresent();
    }
}
