package io.github.stbench.sample.things;

import io.github.stbench.Answer;
import io.github.stbench.Box;
import io.github.stbench.Camera;
import io.github.stbench.Point;
import io.github.stbench.Vector3;
import io.github.stbench.sample.vision.Blob;
import java.util.Optional;

/**
 * A guess at where a blob's thing is.
 *
 * @param width in metres, as the blob showed it
 * @param height likewise
 */
public record PositionGuess(Vector3 centre, double width, double height) {
    /** Most things show their longer side. */
    static final double DEPTH_PER_WIDTH = 0.7;

    /** From the middle to the nearest point, from any side. */
    private static final double RADIUS_PER_WIDTH = 0.45;

    /** Sight lines that cross at less than this sine give too poor a distance. */
    private static final double LEAST_PARALLAX = 0.15;

    private static final double NEAREST = 0.2;

    /** How far a sight line may miss the centre: this share of the size, and this many radians, as a heading may be a degree off. */
    private static final double SLACK_PER_SIZE = 0.3;

    private static final double SLACK_PER_METRE = 0.02;

    /** A thing may look this many times as wide or as tall from another side. */
    private static final double WIDTH_FACTOR = 2;

    private static final double HEIGHT_FACTOR = 1.65;

    private static PositionGuess at(Blob blob, double depth) {
        return new PositionGuess(blob.sight().at(depth), blob.width() * depth, blob.height() * depth);
    }

    /** Where the thing is if its lowest pixel touches the floor. */
    static Optional<PositionGuess> standing(Blob blob) {
        Point eye = blob.sight().origin().onFloor();
        return blob.foot().atHeight(0).map(foot -> {
            double depth = eye.distanceTo(foot) / blob.level();
            return at(blob, depth * (1 + DEPTH_PER_WIDTH * blob.width() / 2 / blob.level()));
        });
    }

    /** Where the thing is if both blobs show it: the place at which their sight lines pass closest. */
    static Optional<PositionGuess> triangulated(Blob blob, Blob other) {
        double cosine = blob.sight().direction().dot(other.sight().direction());
        double sineSquared = 1 - cosine * cosine;
        double depth = (blob.depthOf(other.sight().origin())
                        + cosine * other.depthOf(blob.sight().origin()))
                / sineSquared;
        return sineSquared > LEAST_PARALLAX * LEAST_PARALLAX && depth > NEAREST
                ? Optional.of(at(blob, depth))
                : Optional.empty();
    }

    boolean isUnderground() {
        return centre.z() < -width / 10;
    }

    /** From 1 if the blob is just what a thing at this place would look like, to 0 if it is something else. */
    double agreement(Blob blob) {
        double depth = blob.depthOf(centre);
        if (depth < NEAREST) {
            return 0;
        }
        Vector3 miss = blob.sight().at(depth).minus(centre);
        double slack = SLACK_PER_SIZE * Math.sqrt(width * height) + SLACK_PER_METRE * depth;
        double offTarget = miss.dot(miss) / (slack * slack);
        if (offTarget > 1) {
            return 0;
        }
        double wider = Math.log(blob.width() * depth / width) / Math.log(WIDTH_FACTOR);
        double taller = Math.log(blob.height() * depth / height) / Math.log(HEIGHT_FACTOR);
        return Math.max(0, 1 - offTarget - wider * wider - taller * taller);
    }

    Optional<Box> boxIn(Camera camera) {
        double pixelsPerMetre =
                camera.lens().fx() / centre.minus(camera.position()).length();
        double across = pixelsPerMetre * width / 2;
        double up = pixelsPerMetre * height / 2;
        return camera.pixel(centre)
                .map(middle -> new Box(middle.u() - across, middle.v() - up, middle.u() + across, middle.v() + up));
    }

    public Point middle() {
        return centre.onFloor();
    }

    public Answer nearestPointFrom(Camera camera) {
        Answer.Offset offset = camera.offsetTo(middle());
        double radius = RADIUS_PER_WIDTH * width;
        double share = offset.length() > radius ? 1 - radius / offset.length() : 0;
        return Answer.offset(share * offset.ahead(), share * offset.left());
    }
}
