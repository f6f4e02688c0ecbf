package io.github.stbench.importer.source;

import io.github.stbench.core.BadInputException;
import java.util.Map;
import java.util.Optional;

/**
 * What the user says about a recording. A source refuses an option that it has no use for, or that contradicts it.
 *
 * @param intrinsics {@code --intrinsics}: the colour camera's, and the depth camera's too unless the source states those
 * @param distortion {@code --distortion}, of the lens that the intrinsics describe
 * @param depthScale {@code --depth-scale}: the units of a 16-bit depth image that make a metre
 */
public record SourceOptions(
        Optional<Intrinsics> intrinsics,
        Optional<Distortion> distortion,
        Optional<Double> depthScale,
        Map<BagOption, String> bag) {

    public SourceOptions {
        if (depthScale.isPresent() && !(depthScale.get() > 0 && Double.isFinite(depthScale.get()))) {
            throw new BadInputException("--depth-scale is " + depthScale.get()
                    + "; give the depth units that make a metre, such as 1000 for millimetres");
        }
        bag = Map.copyOf(bag);
    }

    public Optional<String> get(BagOption option) {
        return Optional.ofNullable(bag.get(option));
    }
}
