package io.dataload.core.internal.value.column;

import static org.assertj.core.api.Assertions.assertThat;

import io.dataload.api.table.Field;
import io.dataload.api.table.FieldType;
import io.dataload.core.internal.runtime.binary.Decoder;
import io.dataload.core.internal.runtime.memory.MemoryBudget;
import io.dataload.core.internal.runtime.memory.Reservation;
import io.dataload.core.internal.runtime.memory.SlabSupply;
import io.dataload.core.internal.runtime.memory.SlabSupplyTest;
import java.nio.ByteBuffer;
import java.time.Duration;
import java.time.LocalDate;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.SplittableRandom;
import java.util.function.Function;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class SlabsTest {

    private static final int SLAB_BYTES = 1 << 15;
    private static final Schema SCHEMA = new Schema(Stream.of(FieldType.values())
            .map(type -> Field.of(type.name(), type))
            .toList());
    private static final Block NO_ROWS = new Block(new Schema(List.of()), List.of(), 0);

    private final SplittableRandom random = new SplittableRandom(1);
    private final RandomValues values = new RandomValues(random);
    private final Reservation scratch = new MemoryBudget(1L << 30).newReservation();
    private final SlabAllocator slabs = new SlabAllocator(new SlabSupply(SLAB_BYTES, Duration.ZERO), 1, 2);

    /** A block in slabs, and the same rows in arrays of their own. */
    private record Twins(Block shared, Block own) {}

    @Test
    void columnsInSlabsReadAsThoseWithArraysOfTheirOwn() {
        List<Twins> all = twins();

        assertThat(new HeldArrays(all.stream().map(Twins::shared).toList()).slabsOf(SLAB_BYTES))
                .hasAtLeastOneElementOfType(byte[].class)
                .hasAtLeastOneElementOfType(double[].class);
        for (Twins twins : all) {
            for (Field field : SCHEMA.fields()) {
                assertAlike(twins.shared.column(field.name()), twins.own.column(field.name()));
            }
        }
    }

    @Test
    void theyAreStoredWithoutTheirNeighbours() {
        List<ByteBuffer> chunks = new ArrayList<>();
        SegmentEncoder encoder = new SegmentEncoder(chunk -> {
            chunks.add(chunk.written());
            return chunks.size() - 1L;
        });
        SegmentDecoder decoder = new SegmentDecoder(
                position -> new Decoder(chunks.get((int) position)),
                SCHEMA.fields().stream().map(Field::name).toList(),
                SCHEMA);
        for (Twins twins : twins()) {
            Segment segment = new Segment(
                    new Origin("job", "topic", "file", "1"), LocalDate.EPOCH, twins.shared, PackedIntegers.line(1, 1));

            Block restored = decoder.read(encoder.write(segment), segment.size(), scratch)
                    .block();

            assertThat(restored.retainedBytes())
                    .isLessThanOrEqualTo(twins.shared.columns().stream()
                            .mapToLong(Column::retainedBytes)
                            .sum());
            for (Field field : SCHEMA.fields()) {
                assertAlike(restored.column(field.name()), twins.own.column(field.name()));
            }
        }
    }

    @Test
    void keptBlocksAccountForEverySlabThatTheyKeepAlive() {
        Field field = Field.of("F", FieldType.DOUBLE);
        ColumnBuilder builder = ColumnBuilder.of(field, scratch);
        List<Block> kept = new ArrayList<>();
        for (int round = 0; round < 300; round++) {
            int rows = random.nextInt(1, 800);
            values.column(field, rows).forEach(builder::add);
            Block block = new Block(new Schema(List.of(field)), List.of(builder.build(slabs)), rows);
            if (random.nextInt(3) == 0) {
                slabs.discard(block);
                continue;
            }
            // As in a merge, which gives each block the columns that its file lacked.
            kept.add(slabs.keep(block).withColumns(block.columns()));

            long held = new HeldArrays(kept).bytes();
            assertThat(kept.stream().mapToLong(Block::retainedBytes).sum())
                    .isBetween(held, held * 11 / 10 + 3L * SLAB_BYTES);
        }
    }

    @Test
    void threadsGetRoomsThatDoNotOverlapAndThatArePaidFor() {
        int[] counts = random.ints(3000, 0, SLAB_BYTES / 5).toArray();

        List<SlabAllocator.Slice<byte[]>> rooms =
                Arrays.stream(counts).parallel().mapToObj(slabs::bytes).toList();

        IdentityHashMap<byte[], BitSet> taken = new IdentityHashMap<>();
        for (int index = 0; index < counts.length; index++) {
            SlabAllocator.Slice<byte[]> room = rooms.get(index);
            BitSet used = taken.computeIfAbsent(room.array(), array -> new BitSet());
            int end = room.offset() + counts[index];
            assertThat(end <= room.array().length
                            && used.get(room.offset(), end).isEmpty())
                    .as("room %s is free", index)
                    .isTrue();
            used.set(room.offset(), end);
        }
        assertThat(slabs.keep(NO_ROWS).retainedBytes() + Arrays.stream(counts).sum())
                .isGreaterThanOrEqualTo(
                        taken.keySet().stream().mapToLong(array -> array.length).sum());
    }

    @Test
    void columnsGetArraysOfTheirOwnWhileTheSupplyBacksOff() {
        SlabSupply supply = new SlabSupply(SLAB_BYTES, Duration.ofHours(1));
        SlabSupplyTest.collectUntilNothingIsFreed(supply);
        SlabAllocator allocator = new SlabAllocator(supply, 0, 2);

        assertThat(allocator.bytes(100).array()).hasSize(100);
        assertThat(allocator.keep(NO_ROWS).retainedBytes()).isZero();
    }

    private List<Twins> twins() {
        BlockBuilder builder = new BlockBuilder(SCHEMA, scratch);
        // After so many unique texts, the builders pack theirs.
        copy(
                block(
                        5000,
                        field -> Stream.generate(() -> values.value(field))
                                .limit(5000)
                                .toList()),
                builder,
                SlabAllocator.NONE);
        List<Twins> all = new ArrayList<>();
        for (int round = 0; round < 80; round++) {
            int rows = random.nextInt(1, 150);
            Block own = block(rows, field -> values.column(field, rows));
            all.add(new Twins(copy(own, builder, slabs), own));
        }
        assertThat(all.get(0).shared.column("STRING")).isInstanceOf(PackedTextColumn.class);
        return all;
    }

    private Block block(int rows, Function<Field, List<Object>> column) {
        return new Block(
                SCHEMA,
                SCHEMA.fields().stream()
                        .map(field -> Columns.of(field, column.apply(field), scratch))
                        .toList(),
                rows);
    }

    private static Block copy(Block block, BlockBuilder builder, SlabAllocator target) {
        builder.addRows(block, IntStream.range(0, block.size()).toArray());
        return builder.build(target);
    }

    /** Tries every way of reading a column. */
    private void assertAlike(Column column, Column model) {
        int size = model.size();
        List<Object> expected = IntStream.range(0, size).mapToObj(model::get).toList();
        Columns.assertHolds(column, expected);
        assertThat(IntStream.range(0, size)
                        .filter(row -> !column.same(row, model, row) || !model.same(row, column, row)))
                .isEmpty();
        assertThat(readWithoutObjects(column)).isEqualTo(readWithoutObjects(model));

        ColumnBuilder builder = ColumnBuilder.of(column.field(), scratch);
        builder.addFrom(column, IntStream.range(0, size).toArray(), 0, size - 1);
        builder.addFrom(column, size - 1);
        Columns.assertHolds(builder.build(), expected);
    }

    private static List<Object> readWithoutObjects(Column column) {
        List<Object> read = new ArrayList<>();
        FieldType type = column.field().type();
        if (!type.isArray()) {
            long[] hashes = new long[column.size() + 1];
            column.mixInto(hashes, 1);
            Arrays.stream(hashes).forEach(read::add);
        }
        if (column instanceof DoubleColumn doubles) {
            doubles.stream().forEach(read::add);
        }
        IntStream.range(0, column.size()).filter(row -> !column.isNull(row)).forEach(row -> {
            if (type == FieldType.STRING) {
                byte[] utf8 = new byte[column.utf8Length(row)];
                column.copyUtf8(row, utf8, 0);
                read.add(ByteBuffer.wrap(utf8));
            } else if (type == FieldType.DOUBLE) {
                read.add(column.getDouble(row));
            } else if (type == FieldType.DOUBLE_ARRAY) {
                IntStream.range(0, column.arrayLength(row))
                        .forEach(element -> read.add(column.getDouble(row, element)));
            }
        });
        return read;
    }
}
