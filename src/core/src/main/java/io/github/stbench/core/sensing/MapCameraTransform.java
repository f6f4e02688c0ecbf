package io.github.stbench.core.sensing;

import static java.util.stream.Collectors.toMap;

import io.github.stbench.Camera;
import io.github.stbench.Lens;
import io.github.stbench.Pixel;
import io.github.stbench.Vector3;

/** Converts between the map and a camera's own axes: right, down and forward. */
public record MapCameraTransform(Lens lens, Vector3 origin, Vector3 right, Vector3 down, Vector3 forward) {

    public static MapCameraTransform of(Camera camera) {
        Lens lens = camera.lens();
        Vector3 forward = camera.ray(new Pixel(lens.cx(), lens.cy())).direction();
        // One focal length off the axis, a ray leans by 45 degrees.
        Vector3 right = camera.ray(new Pixel(lens.cx() + lens.fx(), lens.cy())).direction();
        Vector3 down = camera.ray(new Pixel(lens.cx(), lens.cy() + lens.fy())).direction();
        return new MapCameraTransform(
                lens,
                camera.position(),
                right.times(Math.sqrt(2)).minus(forward),
                down.times(Math.sqrt(2)).minus(forward),
                forward);
    }

    public Vector3 toCamera(Vector3 onMap) {
        Vector3 sight = onMap.minus(origin);
        return new Vector3(sight.dot(right), sight.dot(down), sight.dot(forward));
    }

    public Vector3 toMap(Vector3 own) {
        return origin.plus(right.times(own.x())).plus(down.times(own.y())).plus(forward.times(own.z()));
    }

    /** The point that a pixel shows if it is this far along the axis. */
    Vector3 pointAt(Pixel pixel, double depth) {
        return toMap(
                new Vector3((pixel.u() - lens.cx()) / lens.fx(), (pixel.v() - lens.cy()) / lens.fy(), 1).times(depth));
    }

    /** Even beyond the picture's edge. */
    Pixel pixelOf(Vector3 onMap) {
        Vector3 own = toCamera(onMap);
        return new Pixel(lens.cx() + lens.fx() * own.x() / own.z(), lens.cy() + lens.fy() * own.y() / own.z());
    }

    /** Where this camera shows what another, turned about the same point, shows at a pixel. */
    Pixel pixelOf(MapCameraTransform other, Pixel pixel) {
        return pixelOf(other.pointAt(pixel, 1));
    }
}
