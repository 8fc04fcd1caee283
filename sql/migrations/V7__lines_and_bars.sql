ALTER TABLE sales MODIFY mode ENUM ('first_come', 'draw', 'queue') NOT NULL;
ALTER TABLE sales
  ADD max_holds          INT NOT NULL DEFAULT 3,
  ADD turn_seconds       INT COMMENT 'in a queue',
  ADD release_per_minute INT,
  ADD required_claims    TEXT COMMENT 'a JSON object';

ALTER TABLE former_holders ADD spent_in INT COMMENT 'the sale whose max_holds it counts against: its buyer gave it up unpaid';

UPDATE former_holders f JOIN orders o USING (order_id) SET f.spent_in = o.sale_no
WHERE o.state IN ('expired', 'cancelled') AND order_id NOT IN (SELECT order_id FROM replacements);

-- A lifted block keeps its row, so that edges hear of that too.
CREATE TABLE blocks (
  user_id    VARBINARY(128) NOT NULL PRIMARY KEY,
  in_force   BOOLEAN        NOT NULL,
  change_no  BIGINT         NOT NULL UNIQUE,
  changed_at DATETIME(3)    NOT NULL
);

-- One row. Its lock numbers the changes in commit order.
CREATE TABLE block_list (
  id      TINYINT NOT NULL PRIMARY KEY CHECK (id = 1),
  changes BIGINT  NOT NULL,
  size    INT     NOT NULL
);

INSERT INTO block_list VALUES (1, 0, 0);

ALTER TABLE passed_over ADD reason ENUM ('not_eligible', 'blocked') NOT NULL DEFAULT 'not_eligible';

ALTER TABLE draws ADD paced_until DATETIME(6);

ALTER TABLE entries
  ADD score BIGINT  COMMENT 'of its latest place in a line',
  ADD late  BOOLEAN NOT NULL DEFAULT FALSE COMMENT 'it joined after the shuffle';

-- A line's clock counts only the time in which its turns could be used.
CREATE TABLE line_states (
  sale_no        INT     NOT NULL PRIMARY KEY,
  opened         BOOLEAN NOT NULL DEFAULT FALSE,
  shuffled       INT     NOT NULL DEFAULT 0,
  late           INT     NOT NULL DEFAULT 0,
  admitted       INT     NOT NULL DEFAULT 0,
  admitted_score BIGINT  NOT NULL DEFAULT -1,
  lapsed_score   BIGINT  NOT NULL DEFAULT -1,
  clock_millis   BIGINT  NOT NULL DEFAULT 0,
  beat_at        DATETIME(3) COMMENT 'the heartbeat that the clock has been moved to',
  steady_since   DATETIME(3) COMMENT 'the end of its last outage',
  told_offset    BIGINT  NOT NULL DEFAULT 0 COMMENT 'from its clock to real time, as the ledger has it',
  paced_until    DATETIME(6)
);

-- A line in its order. Someone who was away or barred at their turn gets it, but no unit waits for them.
CREATE TABLE line_places (
  sale_no INT            NOT NULL,
  score   BIGINT         NOT NULL,
  user_id VARBINARY(128) NOT NULL,
  state   ENUM ('waiting', 'away', 'used', 'left') NOT NULL DEFAULT 'waiting',
  PRIMARY KEY (sale_no, score, user_id)
) CHARSET utf8mb4 COLLATE utf8mb4_0900_bin;

-- The turns that began together: those of the places after the row before, up to last_score.
CREATE TABLE turns (
  sale_no       INT         NOT NULL,
  last_score    BIGINT      NOT NULL,
  ends_at_clock BIGINT      NOT NULL,
  began_at      DATETIME(3) NOT NULL,
  ended_at      DATETIME(3),
  PRIMARY KEY (sale_no, last_score)
);
