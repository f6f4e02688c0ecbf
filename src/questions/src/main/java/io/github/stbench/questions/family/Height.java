package io.github.stbench.questions.family;

import io.github.stbench.questions.asking.Standards;

/** Where the things that a job is asked about may stand. A low camera cannot place what is on a shelf. */
public enum Height {
    ANY,
    ON_THE_FLOOR;

    boolean admits(double bottom, Standards standards) {
        return this == ANY || standards.isOnFloor(bottom);
    }
}
