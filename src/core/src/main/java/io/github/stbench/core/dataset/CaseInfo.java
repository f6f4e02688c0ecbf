package io.github.stbench.core.dataset;

import io.github.stbench.core.dataset.format.IndexEntry;
import java.util.List;

/**
 * What is known of a case without opening it.
 *
 * @param shiftId the id of the shift the case is cut from
 * @param layout the place's full name, such as {@code apartment_a} or {@code apartment_gen}
 * @param job such as {@code helper/1}
 * @param length {@code short}, {@code medium} or {@code long}
 */
public record CaseInfo(String id, String shiftId, String layout, String robot, String job, String length) {

    public static final List<String> LENGTHS = IndexEntry.LENGTHS;

    /** The kind of place: the layout without its last part, so {@code apartment} for {@code apartment_a}. */
    public String place() {
        int cut = layout.lastIndexOf('_');
        return cut < 0 ? layout : layout.substring(0, cut);
    }
}
