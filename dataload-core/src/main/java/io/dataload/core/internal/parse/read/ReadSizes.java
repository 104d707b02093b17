package io.dataload.core.internal.parse.read;

import io.dataload.core.internal.parse.csv.CsvSizes;
import io.dataload.core.internal.runtime.memory.SlabSupply;

/** The sizes of the parts that text is parsed in, and of the slabs that its columns go into. No result depends on them. */
public record ReadSizes(CsvSizes csv, SlabSupply slabs) {
    public static final ReadSizes DEFAULTS = new ReadSizes(CsvSizes.DEFAULTS, SlabSupply.REGIONS);
}
