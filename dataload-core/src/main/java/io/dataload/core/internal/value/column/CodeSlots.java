package io.dataload.core.internal.value.column;

import java.util.Arrays;
import java.util.function.IntToLongFunction;

/**
 * The slots of a {@link TextTable}: an open-addressing table from a hash to a code.
 *
 * <p>A collision costs a mispredicted branch on every row that has the text. So once collisions have cost as much as
 * removing them would, the hash is made perfect. Each hash belongs to a small bucket, and each bucket gets an offset that
 * moves all its hashes to free slots (Belazzougui et al., "Hash, displace, and compress", 2009).
 */
final class CodeSlots {

    /** The empty text is never in the table, so its code marks a free slot. */
    static final int FREE = DictionaryEncoder.EMPTY_TEXT;

    // A small table is sparse, since no offset can part two hashes that have the same bucket and slot.
    private static final int SPARSE_SLOTS = 1 << 10;
    private static final int SPARSE_SLOTS_PER_CODE = 16;
    private static final int DENSE_SLOTS_PER_CODE = 2;
    private static final int SLOTS_PER_BUCKET = 4;

    // The top 32 bits of a hash are well mixed. The lower ones of these choose the bucket.
    private static final int BUCKET_SHIFT = 32;
    private static final int SLOT_SHIFT = 47;

    private final char[] codes;
    private final byte[] offsets;
    private int size;
    private int collisions;
    private boolean displaced = true;

    /** Slots for this many codes, a power of two. */
    CodeSlots(int capacity) {
        int slots = Math.max(capacity * DENSE_SLOTS_PER_CODE, Math.min(capacity * SPARSE_SLOTS_PER_CODE, SPARSE_SLOTS));
        this.codes = new char[slots];
        this.offsets = new byte[slots / SLOTS_PER_BUCKET];
    }

    long retainedBytes() {
        return (long) codes.length * Character.BYTES + offsets.length;
    }

    /** The first slot that may hold a hash's code. The following ones may too, up to one that is free. */
    int slotOf(long hash) {
        return (int) (hash >>> SLOT_SHIFT) ^ offsets[bucketOf(hash)];
    }

    /** The code in a slot, or {@link #FREE}. Slots wrap around. */
    int codeAt(int slot) {
        return codes[slot & (codes.length - 1)];
    }

    /** Adds the next code. They count up from 1. */
    void add(long hash) {
        place(++size, hash);
        displaced = false;
    }

    /** Notes that a code was found after its first slot. */
    void countCollision() {
        collisions += displaced ? 0 : 1;
    }

    boolean isWorthDisplacing() {
        return collisions > size;
    }

    /** Places all the codes again, so that nearly every one is in its first slot. */
    void displace(IntToLongFunction hashOfCode) {
        // Each bucket is a linked list of its codes.
        char[] firsts = new char[offsets.length];
        char[] nexts = new char[size + 1];
        for (int code = 1; code <= size; code++) {
            int bucket = bucketOf(hashOfCode.applyAsLong(code));
            nexts[code] = firsts[bucket];
            firsts[bucket] = (char) code;
        }
        Arrays.fill(codes, (char) FREE);
        for (int bucket = 0; bucket < offsets.length; bucket++) {
            // If no offset suits, this ends where it began, and the codes collide.
            byte start = offsets[bucket];
            while (!areFree(firsts[bucket], nexts, hashOfCode) && ++offsets[bucket] != start) {}
            for (int code = firsts[bucket]; code != FREE; code = nexts[code]) {
                place(code, hashOfCode.applyAsLong(code));
            }
        }
        collisions = 0;
        displaced = true;
    }

    private boolean areFree(int first, char[] nexts, IntToLongFunction hashOfCode) {
        for (int code = first; code != FREE; code = nexts[code]) {
            if (codeAt(slotOf(hashOfCode.applyAsLong(code))) != FREE) {
                return false;
            }
        }
        return true;
    }

    private void place(int code, long hash) {
        int slot = slotOf(hash);
        while (codeAt(slot) != FREE) {
            slot++;
        }
        codes[slot & (codes.length - 1)] = (char) code;
    }

    private int bucketOf(long hash) {
        return (int) (hash >>> BUCKET_SHIFT) & (offsets.length - 1);
    }
}
