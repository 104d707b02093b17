"""Writes the Parquet and Arrow modules' warm-up files with PyArrow. Run it only to change them."""
import gzip
import random
from datetime import date, datetime, timedelta, timezone
from decimal import Decimal
from pathlib import Path

import pyarrow as pa
import pyarrow.parquet as pq

MODULES = Path(__file__).resolve().parents[4]
# The lists make batches of about 2,500 rows, so the third batch is stored after the ids have proved unique.
ROWS = 7000
draw = random.Random(1)


def drawn(distinct, value, kind, nulls=0.0):
    pool = [value(index) for index in range(distinct)]
    return pa.array([None if draw.random() < nulls else draw.choice(pool) for _ in range(ROWS)], kind)


def words(most):
    return " ".join(draw.choice(["née", "swap", "Zürich", "leg", "reset"]) for _ in range(draw.randint(1, most)))


def save(module, content):
    target = MODULES / module / "src/main/resources/io/dataload" / module / f"warm-up.{module}.gz"
    target.parent.mkdir(parents=True, exist_ok=True)
    target.write_bytes(gzip.compress(content.getvalue().to_pybytes(), mtime=0))


table = pa.table({
    "Id": [f"TRADE-{row * row}" for row in range(ROWS)],
    "Book": drawn(300, lambda index: f"Book {index * index}", pa.string()),
    "Remark": drawn(20, lambda _: words(16), pa.string(), nulls=0.01),
    "Cleared": drawn(2, bool, pa.bool_()),
    "Quantity": drawn(300, lambda _: draw.randrange(10 ** 6), pa.int32(), nulls=0.3),
    "Notional": drawn(50, lambda _: Decimal(draw.randrange(-10 ** 11, 10 ** 11)).scaleb(-2), pa.decimal128(18, 2)),
    "Price": drawn(50, lambda _: draw.random(), pa.float64(), nulls=0.3),
    "TradeDate": drawn(300, lambda index: date(2020, 1, 1) + timedelta(index), pa.date32()),
    "Booked": drawn(20, lambda index: datetime(2020, 1, 1, tzinfo=timezone.utc) + timedelta(seconds=index * 1.5),
                    pa.timestamp("us", "UTC")),
    "Pnl": drawn(4, lambda _: [round(draw.gauss(0, 1e4), 2) for _ in range(16)], pa.list_(pa.float64())),
})

# The ids outgrow their dictionary, so they have both kinds of page. The second row group has codes for packed ids.
plain = ["Remark", "Notional", "Price", "Pnl"]
parquet = pa.BufferOutputStream()
pq.write_table(table, parquet, compression="snappy", use_dictionary=[name for name in table.column_names if name not in plain],
               dictionary_pagesize_limit=8192, max_rows_per_page=1000, row_group_size=6000)
save("parquet", parquet)

arrow = pa.BufferOutputStream()
with pa.ipc.new_file(arrow, table.schema) as writer:
    writer.write_table(table, max_chunksize=1000)
save("arrow", arrow)
