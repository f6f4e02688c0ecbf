package io.github.stbench.junit.engine;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.OutputStream;
import java.io.PrintStream;
import java.util.Arrays;
import java.util.List;
import java.util.concurrent.CopyOnWriteArrayList;

/** Offers what is written to {@code System.out} and {@code System.err} to those who may want to hold it back. */
final class StandardStreamTap {
    private static final List<Holder> HOLDERS = new CopyOnWriteArrayList<>();
    private static final ThreadLocal<Holder> OF_THREAD = new ThreadLocal<>();

    private StandardStreamTap() {}

    @FunctionalInterface
    interface Holder {
        /** Whether it takes the piece, to print it later. */
        boolean holds(Piece piece);
    }

    @SuppressWarnings("ArrayRecordComponent") // never compared
    record Piece(PrintStream target, byte[] bytes) {

        int size() {
            return bytes.length;
        }

        boolean endsLine() {
            return bytes.length > 0 && bytes[bytes.length - 1] == '\n';
        }

        /** Text goes on as text, since the target has an encoding of its own. */
        void print() {
            String text = new String(bytes, UTF_8);
            if (text.indexOf('\uFFFD') < 0) {
                target.print(text);
            } else {
                target.write(bytes, 0, bytes.length);
            }
        }
    }

    /** While it is the only one, the holder gets the output of every thread that has none of its own. */
    static synchronized void add(Holder holder) {
        HOLDERS.add(holder);
        if (!(System.out instanceof Tap)) {
            System.setOut(new Tap(System.out));
        }
        if (!(System.err instanceof Tap)) {
            System.setErr(new Tap(System.err));
        }
    }

    static synchronized void remove(Holder holder) {
        HOLDERS.remove(holder);
        if (HOLDERS.isEmpty() && System.out instanceof Tap tap) {
            System.setOut(tap.target);
        }
        if (HOLDERS.isEmpty() && System.err instanceof Tap tap) {
            System.setErr(tap.target);
        }
    }

    static void assignThisThread(Holder holder) {
        OF_THREAD.set(holder);
    }

    private static void offer(Piece piece) {
        Holder own = OF_THREAD.get();
        List<Holder> holders = own != null ? List.of(own) : List.copyOf(HOLDERS);
        if (holders.size() != 1 || !holders.get(0).holds(piece)) {
            piece.print();
        }
    }

    /** It is tied to no one run, because a logger may keep it for the life of the JVM. */
    private static final class Tap extends PrintStream {
        private final PrintStream target;

        Tap(PrintStream target) {
            super(
                    new OutputStream() {
                        @Override
                        public void write(int value) {
                            offer(new Piece(target, new byte[] {(byte) value}));
                        }

                        @Override
                        public void write(byte[] bytes, int from, int length) {
                            offer(new Piece(target, Arrays.copyOfRange(bytes, from, from + length)));
                        }

                        @Override
                        public void flush() {
                            target.flush();
                        }
                    },
                    false,
                    UTF_8);
            this.target = target;
        }
    }
}
