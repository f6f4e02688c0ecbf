package io.github.stbench.sample.things;

import io.github.stbench.sample.vision.Blob;
import java.time.LocalDateTime;

/** A blob, and when it was seen. */
record BlobSighting(Blob blob, int k, LocalDateTime clock) {
    double distanceFromEyeOf(BlobSighting other) {
        return blob.sight().origin().minus(other.blob.sight().origin()).length();
    }
}
