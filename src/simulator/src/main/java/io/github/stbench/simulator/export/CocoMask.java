package io.github.stbench.simulator.export;

import java.util.ArrayList;
import java.util.List;

/** One thing's mask as COCO holds it: the lengths of its runs, down each column in turn, beginning with what is outside it. */
final class CocoMask {
    private final int height;
    private final List<Integer> runs = new ArrayList<>();
    private int end;
    private int area;
    private int left = Integer.MAX_VALUE;
    private int top = Integer.MAX_VALUE;
    private int right;
    private int bottom;

    CocoMask(int height) {
        this.height = height;
    }

    /** Pixels come in COCO's order. */
    void add(int column, int row) {
        int position = column * height + row;
        if (runs.isEmpty() || position > end) {
            runs.addAll(List.of(position - end, 0));
        }
        runs.set(runs.size() - 1, runs.get(runs.size() - 1) + 1);
        end = position + 1;
        area++;
        left = Math.min(left, column);
        top = Math.min(top, row);
        right = Math.max(right, column + 1);
        bottom = Math.max(bottom, row + 1);
    }

    int area() {
        return area;
    }

    /** Left, top, width and height. */
    List<Integer> box() {
        return List.of(left, top, right - left, bottom - top);
    }

    /** The compressed form: from the fourth on a run is given less the one two before, in signed groups of five bits. */
    String counts(int width) {
        List<Integer> all = new ArrayList<>(runs);
        if (end < width * height) {
            all.add(width * height - end);
        }
        StringBuilder text = new StringBuilder();
        for (int i = 0; i < all.size(); i++) {
            int rest = all.get(i) - (i > 2 ? all.get(i - 2) : 0);
            for (; rest < -16 || rest > 15; rest >>= 5) {
                text.append((char) ('0' + 32 + (rest & 31)));
            }
            text.append((char) ('0' + (rest & 31)));
        }
        return text.toString();
    }
}
