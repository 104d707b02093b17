"""Writes the formats' warm-up files with PyArrow, fastavro and XlsxWriter. Run it only to change them."""
import gzip
import io
import json
import random
from datetime import date, datetime, timedelta, timezone
from decimal import Decimal
from pathlib import Path

import fastavro
import pyarrow as pa
import pyarrow.parquet as pq
import xlsxwriter

ROOT = Path(__file__).resolve().parents[5]
# The lists make batches of about 2,500 rows, so the third batch is stored after the ids have proved unique.
ROWS = 7000
# The slower formats take only the first rows, so that the warm-up stays short.
JSON_ROWS = 2500
EXCEL_ROWS = 500
draw = random.Random(1)


def drawn(distinct, value, kind, nulls=0.0):
    pool = [value(index) for index in range(distinct)]
    return pa.array([None if draw.random() < nulls else draw.choice(pool) for _ in range(ROWS)], kind)


def words(most):
    return " ".join(draw.choice(["née", "swap", "Zürich", "leg", "reset"]) for _ in range(draw.randint(1, most)))


def resources_of(module):
    return ROOT / "dataload-extensions" / module / "src/main/resources/io/dataload" / module


def save(folder, extension, content):
    target = folder / f"warm-up.{extension}.gz"
    target.parent.mkdir(parents=True, exist_ok=True)
    target.write_bytes(gzip.compress(content.getvalue(), mtime=0))


table = pa.table({
    "Id": [f"TRADE-{row * row}" for row in range(ROWS)],
    "Book": drawn(300, lambda index: f"Book {index * index}", pa.string()),
    "Remark": drawn(20, lambda _: words(16), pa.string(), nulls=0.01),
    "Cleared": drawn(2, bool, pa.bool_()),
    "Quantity": drawn(300, lambda _: draw.randrange(10 ** 6), pa.int32(), nulls=0.3),
    "Notional": drawn(50, lambda _: Decimal(draw.randrange(-10 ** 11, 10 ** 11)).scaleb(-2), pa.decimal128(18, 2)),
    # A workbook keeps only 15 digits.
    "Price": drawn(50, lambda _: round(draw.random(), 15), pa.float64(), nulls=0.3),
    "TradeDate": drawn(300, lambda index: date(2020, 1, 1) + timedelta(index), pa.date32()),
    "Booked": drawn(20, lambda index: datetime(2020, 1, 1, tzinfo=timezone.utc) + timedelta(seconds=index * 1.5),
                    pa.timestamp("us", "UTC")),
    "Pnl": drawn(4, lambda _: [round(draw.gauss(0, 1e4), 2) for _ in range(16)], pa.list_(pa.float64())),
})

# The ids outgrow their dictionary, so they have both kinds of page. The second row group has codes for packed ids.
plain = ["Remark", "Notional", "Price", "Pnl"]
parquet = io.BytesIO()
pq.write_table(table, parquet, compression="snappy", use_dictionary=[name for name in table.column_names if name not in plain],
               dictionary_pagesize_limit=8192, max_rows_per_page=1000, row_group_size=6000)
save(resources_of("parquet"), "parquet", parquet)

arrow = io.BytesIO()
with pa.ipc.new_file(arrow, table.schema) as writer:
    writer.write_table(table, max_chunksize=1000)
save(resources_of("arrow"), "arrow", arrow)

rows = table.to_pylist()

avro = io.BytesIO()
avro_types = {
    "Id": "string",
    "Book": "string",
    "Remark": "string",
    "Cleared": "boolean",
    "Quantity": "int",
    "Notional": {"type": "bytes", "logicalType": "decimal", "precision": 18, "scale": 2},
    "Price": "double",
    "TradeDate": {"type": "int", "logicalType": "date"},
    "Booked": {"type": "long", "logicalType": "timestamp-micros"},
    "Pnl": {"type": "array", "items": "double"},
}
fields = [{"name": name, "type": ["null", kind]} for name, kind in avro_types.items()]
fastavro.writer(avro, {"type": "record", "name": "Trade", "fields": fields}, rows, sync_marker=bytes(range(16)))
save(resources_of("avro"), "avro", avro)

lines = io.BytesIO()
for row in rows[:JSON_ROWS]:
    line = json.dumps(row, ensure_ascii=False, default=lambda value: float(value) if isinstance(value, Decimal) else value.isoformat())
    lines.write(line.encode() + b"\n")
save(ROOT / "dataload-core/src/main/resources/io/dataload/core/internal/parse/jsonl", "jsonl", lines)

excel = io.BytesIO()
with xlsxwriter.Workbook(excel, {"default_date_format": "yyyy-mm-dd hh:mm:ss", "remove_timezone": True}) as workbook:
    workbook.set_properties({"created": datetime(2020, 1, 1)})
    sheet = workbook.add_worksheet()
    sheet.write_row(0, 0, table.column_names)
    for number, row in enumerate(rows[:EXCEL_ROWS], start=1):
        sheet.write_row(number, 0, [";".join(map(str, value)) if isinstance(value, list) else value for value in row.values()])
save(resources_of("excel"), "xlsx", excel)
