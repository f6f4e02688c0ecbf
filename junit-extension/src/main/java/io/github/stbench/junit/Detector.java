package io.github.stbench.junit;

import java.lang.annotation.Documented;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;

/** How the detector of {@link io.github.stbench.Sensor#DETECTIONS} errs. Its chance is seeded, so every run gets the same errors. */
@Documented
@Retention(RetentionPolicy.RUNTIME)
@Target({})
public @interface Detector {
    /** The chance that a thing in view is left out of a frame. */
    double misses() default 0;

    /** The chance that a frame has a false detection: something seen earlier, where it is not. */
    double falseDetections() default 0;

    /** The standard deviation of each position, east and north. */
    double noiseMetres() default 0;
}
