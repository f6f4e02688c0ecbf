package io.github.stbench.core.suite;

import io.github.stbench.core.dataset.CaseInfo;
import io.github.stbench.core.dataset.Dataset;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;

/** A fixed set of cases whose files may not exist yet. */
public interface Suite {

    /**
     * Every case, in id order; each asks at least one question. Test discovery calls this, so it must be quick and may
     * neither render nor write.
     */
    List<CaseInfo> cases();

    /** Where the files are, or will be. */
    Path folder();

    /** How many frames each case has, without rendering or writing, and the same on every machine. */
    Map<CaseInfo, Integer> frames(List<CaseInfo> cases);

    /**
     * Makes sure that the files of the given cases exist, and no more than that takes. Safe when processes race.
     *
     * @return the folder, in the official layout
     */
    Path prepare(List<CaseInfo> cases, ProgressListener progress);

    /** The same for detections and depth images, which are larger than all else and not kept otherwise. */
    default Path prepareDepth(List<CaseInfo> cases, ProgressListener progress) {
        return prepare(cases, progress);
    }

    /** The same for detections without depth. */
    default Path prepareDetections(List<CaseInfo> cases, ProgressListener progress) {
        return prepare(cases, progress);
    }

    /** Opens the folder, once the cases that are wanted have been prepared. */
    default Dataset dataset() {
        return Dataset.open(folder());
    }
}
