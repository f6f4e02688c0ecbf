package io.github.stbench.core.results;

import io.github.stbench.core.dataset.CaseInfo;
import io.github.stbench.core.suite.Shard;
import java.util.List;

/**
 * Marks results as one shard of a larger run.
 *
 * @param cases the ids of all the larger run's cases, by which a merge finds gaps
 */
public record ShardMarker(int index, int count, List<String> cases) {

    public static ShardMarker of(Shard shard, List<CaseInfo> all) {
        return new ShardMarker(
                shard.index(), shard.count(), all.stream().map(CaseInfo::id).toList());
    }

    public String text() {
        return "shard " + index + "/" + count;
    }
}
