package io.github.stbench.importer.labels;

import io.github.stbench.Vector3;
import io.github.stbench.importer.depth.Quantile;
import java.awt.image.BufferedImage;
import java.util.List;

/** A colour with its brightness given little weight, since a camera changes its exposure. */
record ExposureFreeColour(double red, double blue, double brightness) {
    private static final double BRIGHTNESS_WEIGHT = 0.1;

    /** Keeps the noise of dark pixels from passing for a hue. */
    private static final double DARK = 10;

    static ExposureFreeColour at(BufferedImage picture, ColouredPoints.Spot spot) {
        int rgb = picture.getRGB(spot.pixel().column(), spot.pixel().row());
        double red = DARK + ((rgb >> 16) & 0xff);
        double blue = DARK + (rgb & 0xff);
        double sum = red + blue + DARK + ((rgb >> 8) & 0xff);
        return new ExposureFreeColour(red / sum, blue / sum, BRIGHTNESS_WEIGHT * Math.log(sum));
    }

    static ExposureFreeColour median(BufferedImage picture, List<ColouredPoints.Spot> spots) {
        List<ExposureFreeColour> tints =
                spots.stream().map(spot -> at(picture, spot)).toList();
        return new ExposureFreeColour(
                Quantile.median(tints.stream().mapToDouble(ExposureFreeColour::red)),
                Quantile.median(tints.stream().mapToDouble(ExposureFreeColour::blue)),
                Quantile.median(tints.stream().mapToDouble(ExposureFreeColour::brightness)));
    }

    double distance(ExposureFreeColour other) {
        return new Vector3(red - other.red, blue - other.blue, brightness - other.brightness).length();
    }
}
