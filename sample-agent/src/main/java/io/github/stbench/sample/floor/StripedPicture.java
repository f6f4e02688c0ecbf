package io.github.stbench.sample.floor;

import io.github.stbench.Camera;
import io.github.stbench.Pixel;
import io.github.stbench.sample.vision.Thumbnail;
import java.util.List;
import java.util.stream.IntStream;

/** What is kept of a frame for reading the floor. */
record StripedPicture(Camera camera, List<StripedColumn> columns) {
    private static final int WIDTH = StripeFinder.COLUMN_WIDTH;

    static StripedPicture of(Thumbnail picture) {
        return new StripedPicture(
                picture.camera(),
                IntStream.range(0, picture.width() / WIDTH)
                        .mapToObj(i -> new StripedColumn(
                                (i + 0.5) * WIDTH,
                                picture.firstRowWithin(i * WIDTH + WIDTH / 2, Double.POSITIVE_INFINITY),
                                StripeFinder.in(picture, i)))
                        .toList());
    }

    int rgb(Pixel pixel) {
        StripedColumn column = columns.get(Math.min(columns.size() - 1, (int) pixel.u() / WIDTH));
        return column.stripes().get(column.reaching(pixel.v())).rgb();
    }
}
