package io.github.stbench.importer.source.timing;

import io.github.stbench.importer.source.RigidTransform;
import java.util.Optional;

/** Where something was at any time that its source covers. */
@FunctionalInterface
public interface PoseLookup {
    Optional<RigidTransform> at(double time);

    static PoseLookup fixed(RigidTransform pose) {
        return time -> Optional.of(pose);
    }

    default PoseLookup then(PoseLookup next) {
        return time -> at(time).flatMap(first -> next.at(time).map(first::then));
    }

    default PoseLookup inverse() {
        return time -> at(time).map(RigidTransform::inverse);
    }
}
