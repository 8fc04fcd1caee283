-- Times are UTC. Ids that come from outside are VARBINARY, so they compare byte for byte.

CREATE TABLE sales (
  sale_no       INT           NOT NULL AUTO_INCREMENT PRIMARY KEY,
  id            VARBINARY(64) NOT NULL UNIQUE,
  title         VARCHAR(200)  NOT NULL,
  description   TEXT          NOT NULL,
  image_url     VARCHAR(2000),
  attributes    MEDIUMTEXT    NOT NULL COMMENT 'a JSON object; text, because the JSON type reorders keys',
  price         BIGINT        NOT NULL,
  currency      CHAR(3)       NOT NULL,
  mode          ENUM ('first_come', 'draw') NOT NULL,
  delivery      ENUM ('none', 'courier')    NOT NULL,
  eligible_list INT           COMMENT 'NULL when everyone may take part',
  eligible_size INT,
  starts_at     DATETIME(3)   NOT NULL,
  ends_at       DATETIME(3)   NOT NULL,
  hold_seconds  INT           NOT NULL,
  grace_seconds INT           NOT NULL,
  holds_until   DATETIME(3)   COMMENT 'no hold is due before this',
  webhook_url   VARCHAR(2000),
  login_url     VARCHAR(2000),
  checkout_url  VARCHAR(2000),
  prepared      BOOLEAN       NOT NULL DEFAULT FALSE,
  paused        BOOLEAN       NOT NULL DEFAULT FALSE,
  restored      BOOLEAN       NOT NULL DEFAULT FALSE COMMENT 'from a backup, so its free ids may have been given out',
  ended_at      DATETIME(3)   COMMENT 'when an operator ended it',
  retired       BOOLEAN       NOT NULL DEFAULT FALSE COMMENT 'its Redis keys are removed',
  revision      INT           NOT NULL DEFAULT 1,
  stock         INT           NOT NULL CHECK (stock >= 0),
  units_made    INT           NOT NULL DEFAULT 0,
  units_to_make INT           NOT NULL CHECK (units_to_make >= 0),
  KEY live_sales (retired)
) CHARSET utf8mb4 COLLATE utf8mb4_0900_bin;

-- One row per unit, made before the sale. A unit that comes back gets a new row in the next generation.
CREATE TABLE orders (
  order_id     BIGINT         NOT NULL PRIMARY KEY,
  sale_no      INT            NOT NULL,
  unit_no      INT            NOT NULL,
  generation   INT            NOT NULL,
  user_id      VARBINARY(128) NOT NULL DEFAULT '0' COMMENT 'always compare with a quoted 0',
  state        ENUM ('free', 'held', 'confirmed', 'expired', 'cancelled', 'refunded') NOT NULL DEFAULT 'free',
  held_at      DATETIME(3),
  expires_at   DATETIME(3),
  confirmed_at DATETIME(3),
  closed_at    DATETIME(3),
  -- Filler that a row gives up as it gains a buyer and timestamps. A row that grew instead would split its page.
  room         VARBINARY(57)  DEFAULT '.........................................................' INVISIBLE,
  UNIQUE KEY one_row_per_unit (sale_no, unit_no, generation)
) CHARSET utf8mb4 COLLATE utf8mb4_0900_bin;

-- Each buyer's live order. The key allows one per buyer and sale. As a table of its own it costs a claim one
-- insert; as an index on orders it would cost a delete, an insert and a purge.
CREATE TABLE holders (
  sale_no  INT            NOT NULL,
  user_id  VARBINARY(128) NOT NULL,
  order_id BIGINT         NOT NULL,
  PRIMARY KEY (sale_no, user_id)
);

-- Who had each order that is no longer live, so that it can be found by its buyer.
CREATE TABLE former_holders (
  user_id  VARBINARY(128) NOT NULL,
  order_id BIGINT         NOT NULL,
  PRIMARY KEY (user_id, order_id)
);

-- Every change to a sale, one row per batch, numbered without gaps in commit order.
CREATE TABLE ledger (
  sale_no INT         NOT NULL,
  seq     BIGINT      NOT NULL,
  kind    VARCHAR(16) NOT NULL,
  at      DATETIME(3) NOT NULL,
  size    INT         NOT NULL,
  payload MEDIUMTEXT  NOT NULL,
  PRIMARY KEY (sale_no, seq),
  KEY by_kind (sale_no, kind, seq, size)
) CHARSET utf8mb4 COLLATE utf8mb4_0900_bin;

CREATE TABLE ledger_heads (
  sale_no   INT    NOT NULL PRIMARY KEY,
  seq       BIGINT NOT NULL DEFAULT 0,
  free      INT    NOT NULL DEFAULT 0,
  held      INT    NOT NULL DEFAULT 0,
  confirmed INT    NOT NULL DEFAULT 0,
  emptied_at DATETIME(3) COMMENT 'when the last free unit first went'
);

-- The next item that a reader of the ledger has to handle.
CREATE TABLE ledger_cursors (
  sale_no INT         NOT NULL,
  reader  VARCHAR(16) NOT NULL,
  seq     BIGINT      NOT NULL,
  item    INT         NOT NULL,
  PRIMARY KEY (sale_no, reader)
) CHARSET utf8mb4 COLLATE utf8mb4_0900_bin;

-- The highest value each Redis counter has given out.
CREATE TABLE counter_marks (
  name VARCHAR(16) NOT NULL PRIMARY KEY,
  mark BIGINT      NOT NULL
) CHARSET utf8mb4 COLLATE utf8mb4_0900_bin;
INSERT INTO counter_marks VALUES ('order-id', 0), ('order-number', 0);

CREATE TABLE order_numbers (
  order_id BIGINT      NOT NULL PRIMARY KEY,
  number   VARCHAR(40) NOT NULL UNIQUE
) CHARSET utf8mb4 COLLATE utf8mb4_0900_bin;

CREATE TABLE payments (
  payment_id  VARBINARY(255) NOT NULL PRIMARY KEY,
  order_id    BIGINT         NOT NULL,
  amount      BIGINT         NOT NULL,
  currency    CHAR(3)        NOT NULL,
  outcome     ENUM ('confirmed', 'refund_due') NOT NULL,
  reason      ENUM ('late', 'second', 'wrong_amount', 'cancelled'),
  reported_at DATETIME(3)    NOT NULL,
  settled_at  DATETIME(3),
  KEY by_order (order_id),
  KEY refunds_owed (outcome, settled_at)
) CHARSET utf8mb4 COLLATE utf8mb4_0900_bin;

CREATE TABLE stock_changes (
  sale_no         INT            NOT NULL,
  idempotency_key VARBINARY(255) NOT NULL,
  delta           INT            NOT NULL,
  PRIMARY KEY (sale_no, idempotency_key)
);

-- Events whose first delivery failed. One that is delivered is deleted.
CREATE TABLE webhook_retries (
  sale_no    INT           NOT NULL,
  event_id   VARBINARY(64) NOT NULL,
  body       TEXT          NOT NULL,
  attempts   INT           NOT NULL,
  last_error VARCHAR(200)  NOT NULL,
  due_at     DATETIME(3)   COMMENT 'NULL once the retries are used up',
  PRIMARY KEY (sale_no, event_id),
  KEY due (sale_no, due_at)
) CHARSET utf8mb4 COLLATE utf8mb4_0900_bin;

CREATE TABLE operator_log (
  id      BIGINT        NOT NULL AUTO_INCREMENT PRIMARY KEY,
  at      DATETIME(3)   NOT NULL DEFAULT CURRENT_TIMESTAMP(3),
  sale_id VARBINARY(64) NOT NULL,
  action  VARCHAR(32)   NOT NULL,
  detail  MEDIUMTEXT    NOT NULL,
  KEY by_sale (sale_id)
) CHARSET utf8mb4 COLLATE utf8mb4_0900_bin;

-- Lists of the buyers who may take part. Only the one that the sale names is in force.
CREATE TABLE eligible_buyers (
  sale_no INT            NOT NULL,
  list_no INT            NOT NULL,
  user_id VARBINARY(128) NOT NULL,
  PRIMARY KEY (sale_no, list_no, user_id)
);

CREATE TABLE eligibility_uploads (
  sale_no INT NOT NULL PRIMARY KEY,
  list_no INT NOT NULL COMMENT 'the latest upload; no earlier one may go on'
);

CREATE TABLE draws (
  sale_no      INT         NOT NULL PRIMARY KEY,
  step         ENUM ('entering', 'closed', 'listed', 'ranked') NOT NULL DEFAULT 'entering',
  seed         CHAR(64)    NOT NULL,
  ticket_key   CHAR(64)    NOT NULL,
  beacon       VARCHAR(500),
  beacon_value VARCHAR(500),
  entries      INT         NOT NULL DEFAULT 0,
  tickets_hash CHAR(64),
  offered      INT         NOT NULL DEFAULT 0 COMMENT 'how many ranks have been given an order',
  changed_at   DATETIME(3) NOT NULL DEFAULT CURRENT_TIMESTAMP(3) ON UPDATE CURRENT_TIMESTAMP(3)
) CHARSET utf8mb4 COLLATE utf8mb4_0900_bin;

CREATE TABLE entries (
  sale_no INT            NOT NULL,
  user_id VARBINARY(128) NOT NULL,
  ticket  BINARY(32)     NOT NULL COMMENT 'hex digits',
  PRIMARY KEY (sale_no, user_id)
);

-- A draw's published lists, a thousand lines to a row. Only the ranking has scores and buyers.
CREATE TABLE draw_pages (
  sale_no     INT        NOT NULL,
  list        ENUM ('tickets', 'ranking') NOT NULL,
  page_no     INT        NOT NULL,
  first_score BINARY(32),
  tickets     TEXT       NOT NULL,
  buyers      MEDIUMTEXT COMMENT 'a JSON array',
  PRIMARY KEY (sale_no, list, page_no),
  KEY by_score (sale_no, first_score)
) CHARSET utf8mb4 COLLATE utf8mb4_0900_bin;

CREATE TABLE deliveries (
  order_id   BIGINT         NOT NULL PRIMARY KEY,
  sale_no    INT            NOT NULL,
  user_id    VARBINARY(128) NOT NULL,
  state      ENUM ('open', 'taken', 'delivered', 'withdrawn') NOT NULL DEFAULT 'open',
  courier_id VARBINARY(128),
  version    INT            NOT NULL DEFAULT 1,
  created_at DATETIME(3)    NOT NULL,
  KEY by_state (state),
  KEY by_courier (courier_id, state)
) CHARSET utf8mb4 COLLATE utf8mb4_0900_bin;
