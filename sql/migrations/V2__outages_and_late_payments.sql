-- One row. It is written each second by a call that travels a payment's way, so it stops when payments do.
CREATE TABLE heartbeat (
  id        TINYINT     NOT NULL PRIMARY KEY CHECK (id = 1),
  beat_at   DATETIME(3) NOT NULL,
  by_edge   BOOLEAN     NOT NULL COMMENT 'until an edge has called, the backends write it themselves',
  outages   INT         NOT NULL COMMENT 'how many there have been',
  first_at  DATETIME(3) NOT NULL COMMENT 'when this table was made: whatever is older was written by 0.1.0'
);

-- The time since the last ledger entry counts as an outage, so that the upgrade itself costs nobody their hold.
INSERT INTO heartbeat
SELECT 1, COALESCE(MAX(at), UTC_TIMESTAMP(3)), FALSE, 0, UTC_TIMESTAMP(3) FROM ledger_heads JOIN ledger USING (sale_no, seq);

-- The heartbeat's gaps. They do not count against a hold.
CREATE TABLE outages (
  ended_at DATETIME(3) NOT NULL PRIMARY KEY,
  began_at DATETIME(3) NOT NULL
);
