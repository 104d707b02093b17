package io.dataload.core.internal.parse.read;

import io.dataload.core.internal.config.model.RejectionThreshold;
import io.dataload.core.internal.input.list.DataFile;
import io.dataload.core.internal.input.list.Manifest;
import java.util.Collections;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** How many of a file's rows may be rejected: the stricter of what its topic and its manifest say. */
final class RejectThreshold {

    static final long ANY_SIZE = Long.MAX_VALUE / 2;

    private static final String OF_TOPIC = "the topic's rejection-threshold";

    /** The thresholds that are set, by the name that error messages give each. */
    private final Map<String, RejectionThreshold> thresholds = new LinkedHashMap<>();

    RejectThreshold(DataFile file, @Nullable Manifest zipped) {
        RejectionThreshold ofTopic = file.topic().rejectionThreshold();
        if (ofTopic != null) {
            thresholds.put(OF_TOPIC, ofTopic);
        }
        add("the manifest's rejection_threshold", file.manifest());
        add("the zipped manifest's rejection_threshold", zipped);
        if (thresholds.isEmpty()) {
            thresholds.put(OF_TOPIC, RejectionThreshold.NONE);
        }
    }

    private void add(String name, @Nullable Manifest manifest) {
        if (manifest != null && manifest.rejectionThreshold() != null) {
            thresholds.put(name, manifest.rejectionThreshold());
        }
    }

    long of(long records) {
        long least = Long.MAX_VALUE;
        for (RejectionThreshold threshold : thresholds.values()) {
            least = Math.min(least, threshold.allowance(records));
        }
        return least;
    }

    /** The number of rejects above which a file fails, however many records it has. */
    long absoluteLimit() {
        return of(ANY_SIZE);
    }

    String describe(long records) {
        Map.Entry<String, RejectionThreshold> strictest = Collections.min(
                thresholds.entrySet(),
                Comparator.comparingLong(entry -> entry.getValue().allowance(records)));
        return strictest.getKey() + " is " + strictest.getValue();
    }
}
