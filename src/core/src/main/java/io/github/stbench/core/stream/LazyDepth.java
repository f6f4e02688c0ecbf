package io.github.stbench.core.stream;

import io.github.stbench.Depth;
import io.github.stbench.Lens;
import io.github.stbench.core.dataset.DepthPng;
import io.github.stbench.core.robot.DepthSensor;
import java.util.Objects;
import java.util.OptionalDouble;
import java.util.function.IntToDoubleFunction;
import org.jspecify.annotations.Nullable;

/** A depth image that is decoded when it is first read. It holds the file's bytes and no path. */
final class LazyDepth implements Depth {
    private final byte[] png;
    private final Lens lens;
    private final DepthSensor sensor;
    private volatile @Nullable IntToDoubleFunction depths;

    LazyDepth(byte[] png, Lens lens, DepthSensor sensor) {
        this.png = png;
        this.lens = lens;
        this.sensor = sensor;
    }

    @Override
    public OptionalDouble at(int column, int row) {
        IntToDoubleFunction decoded = depths;
        if (decoded == null) {
            decoded = DepthPng.decode(png, lens, sensor);
            depths = decoded;
        }
        double metres = decoded.applyAsDouble(
                Objects.checkIndex(row, lens.height()) * lens.width() + Objects.checkIndex(column, lens.width()));
        return metres > 0 ? OptionalDouble.of(metres) : OptionalDouble.empty();
    }
}
