package io.github.stbench.sample.things;

import io.github.stbench.sample.vision.Blob;

/** A blob, and when it was seen: in which task and in which frame. */
record BlobSighting(Blob blob, int task, int k) {
    double distanceFromEyeOf(BlobSighting other) {
        return blob.sight().origin().minus(other.blob.sight().origin()).length();
    }
}
