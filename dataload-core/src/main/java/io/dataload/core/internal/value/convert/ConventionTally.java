package io.dataload.core.internal.value.convert;

import io.dataload.api.table.Field;
import java.util.HashMap;
import java.util.HashSet;
import java.util.Map;
import java.util.Set;

/**
 * Counts the cells that are evidence for a convention, and the ambiguous cells that it would decide. A few evidence
 * cells among many ambiguous ones may be typing errors.
 */
final class ConventionTally {

    /** This many evidence cells establish a convention. With fewer, each may decide up to this many ambiguous cells. */
    private static final int THRESHOLD = 10;

    private final Map<String, Integer> ambiguousCells = new HashMap<>();
    private final Set<String> provenFields = new HashSet<>();
    private int evidenceCells;

    void addEvidence() {
        evidenceCells++;
    }

    /** Adds an evidence cell that decides its whole column, however long. */
    void addProof(Field field) {
        addEvidence();
        provenFields.add(field.name());
        ambiguousCells.remove(field.name());
    }

    void addAmbiguousCell(Field field) {
        if (countsAmbiguousCells(field)) {
            ambiguousCells.merge(field.name(), 1, Integer::sum);
        }
    }

    boolean needsEvidence() {
        return evidenceCells < THRESHOLD;
    }

    /** Whether one more ambiguous cell of this field could change the outcome. */
    boolean countsAmbiguousCells(Field field) {
        return needsEvidence()
                && !provenFields.contains(field.name())
                && ambiguousCells.getOrDefault(field.name(), 0) < THRESHOLD * THRESHOLD;
    }

    boolean isOutnumbered() {
        int ambiguous = 0;
        for (int cells : ambiguousCells.values()) {
            ambiguous += cells;
        }
        return needsEvidence() && ambiguous > THRESHOLD * evidenceCells;
    }
}
