package io.github.stbench.sample.things;

import io.github.stbench.Answer;
import io.github.stbench.Camera;
import java.time.Duration;
import java.time.LocalDateTime;

/** Something that one task showed. */
public record Recollection(int task, TrackedThing track) {
    /** Two guesses nearer than this many widths of the thing are one place. */
    private static final double SAME_PLACE = 1.2;

    public Answer position() {
        return Answer.position(track.guess().middle());
    }

    public Answer nearestPointFrom(Camera camera) {
        return track.guess().nearestPointFrom(camera);
    }

    public Answer ageAt(LocalDateTime now) {
        return Answer.hours(Duration.between(track.last().clock(), now).toSeconds() / 3600.0);
    }

    boolean isAtThePlaceOf(Recollection other) {
        PositionGuess guess = track.guess();
        return guess.centre().minus(other.track.guess().centre()).length() < SAME_PLACE * guess.width();
    }
}
