-- One row. It is written each second by a call that travels a payment's way, so it stops when payments do.
CREATE TABLE heartbeat (
  id        TINYINT     NOT NULL PRIMARY KEY CHECK (id = 1),
  beat_at   DATETIME(3) NOT NULL,
  by_edge   BOOLEAN     NOT NULL COMMENT 'until an edge has called, the backends write it themselves',
  outages   INT         NOT NULL COMMENT 'how many there have been',
  disk_full BOOLEAN     NOT NULL COMMENT 'a write has found no room, and none has been seen since'
);

-- The time since the last ledger entry counts as an outage, so that the upgrade itself costs nobody their hold.
INSERT INTO heartbeat
SELECT 1, COALESCE(MAX(at), UTC_TIMESTAMP(3)), FALSE, 0, FALSE FROM ledger_heads JOIN ledger USING (sale_no, seq);

-- The heartbeat's gaps. They do not count against a hold.
CREATE TABLE outages (
  ended_at DATETIME(3) NOT NULL PRIMARY KEY,
  began_at DATETIME(3) NOT NULL
);

ALTER TABLE sales ADD holds_extended_at DATETIME(3) COMMENT 'outages since then move holds_until';

UPDATE sales SET holds_extended_at = (SELECT beat_at FROM heartbeat) WHERE holds_until IS NOT NULL;

ALTER TABLE payments
  ADD paid_at           DATETIME(3) COMMENT 'when the provider took the money, if the shop said',
  ADD replaced_order_id BIGINT      COMMENT 'the expired order that was reported, where order_id is its replacement';

-- An expired order whose payment turned out to be in time. The key lets each be replaced once.
CREATE TABLE replacements (
  order_id    BIGINT NOT NULL PRIMARY KEY,
  replaced_by BIGINT NOT NULL
);

-- Entrants whose rank came up while they were not on the sale's list. Their ranks count as offered.
CREATE TABLE passed_over (
  sale_no INT            NOT NULL,
  user_id VARBINARY(128) NOT NULL,
  PRIMARY KEY (sale_no, user_id)
);

ALTER TABLE draws ADD passed_over INT NOT NULL DEFAULT 0;

-- Health checks write here.
CREATE TABLE health_checks (
  id         TINYINT     NOT NULL PRIMARY KEY CHECK (id = 1),
  checked_at DATETIME(6) NOT NULL
);

-- One row. Event ids and feed cursors from before this instant bear no time, since 0.1.0 made them.
CREATE TABLE event_stamps (
  since DATETIME(3) NOT NULL PRIMARY KEY
);

INSERT INTO event_stamps VALUES (UTC_TIMESTAMP(3));
