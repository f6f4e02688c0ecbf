package io.github.stbench;

import java.util.List;

/**
 * One thing that the detector finds in a frame. Nothing in it says which it is of those in another frame.
 *
 * @param thing as a question would name it; a person's kind is {@code person}
 * @param centre its middle on the map
 * @param size in metres, along its own forward, left and up
 * @param outline the part of it that is seen, from above; empty if too little is seen for a question to name it
 */
public record Detection(Thing thing, Box box, Vector3 centre, Vector3 size, List<Point> outline) {
    /** Copies the outline. */
    public Detection {
        outline = List.copyOf(outline);
    }
}
