ALTER TABLE sales ADD max_per_buyer TINYINT NOT NULL DEFAULT 1 COMMENT 'units in one order';

-- What a sale sells, numbered from 1. A sale without items has one unnamed item, number 0.
CREATE TABLE items (
  sale_no       INT           NOT NULL,
  item_no       SMALLINT      NOT NULL,
  id            VARCHAR(64)   NOT NULL,
  title         VARCHAR(200)  NOT NULL,
  price         BIGINT        COMMENT 'NULL for the price of the sale',
  sku           VARCHAR(100),
  image_url     VARCHAR(2000),
  stock         INT           NOT NULL CHECK (stock >= 0),
  units_to_make INT           NOT NULL CHECK (units_to_make >= 0),
  PRIMARY KEY (sale_no, item_no)
) CHARSET utf8mb4 COLLATE utf8mb4_0900_bin;

INSERT INTO items (sale_no, item_no, id, title, stock, units_to_make)
SELECT sale_no, 0, '', '', stock, units_to_make FROM sales;

-- The counts of ledger_heads, for each named item.
CREATE TABLE item_counts (
  sale_no    INT         NOT NULL,
  item_no    SMALLINT    NOT NULL,
  free       INT         NOT NULL,
  held       INT         NOT NULL,
  confirmed  INT         NOT NULL,
  emptied_at DATETIME(3),
  PRIMARY KEY (sale_no, item_no)
);

-- The first row of a basket is the order. The others become parts, and stay so: the order's state is theirs.
ALTER TABLE orders MODIFY state ENUM ('free', 'held', 'confirmed', 'expired', 'cancelled', 'refunded', 'part') NOT NULL DEFAULT 'free';
ALTER TABLE orders ADD item_no SMALLINT NOT NULL DEFAULT 0;

-- The numbers from 2 to the sale's max_per_buyer.
CREATE TABLE allowed_parts (
  sale_no INT     NOT NULL,
  part_no TINYINT NOT NULL,
  PRIMARY KEY (sale_no, part_no)
);

-- An order can use each allowed number once, so it cannot have more units than its sale allows.
CREATE TABLE order_parts (
  sale_no  INT      NOT NULL,
  part_no  TINYINT  NOT NULL,
  order_id BIGINT   NOT NULL,
  part_id  BIGINT   NOT NULL COMMENT 'its row in orders',
  item_no  SMALLINT NOT NULL,
  PRIMARY KEY (sale_no, part_no, order_id),
  CONSTRAINT within_the_limit FOREIGN KEY (sale_no, part_no) REFERENCES allowed_parts (sale_no, part_no)
);

ALTER TABLE stock_changes ADD item_no SMALLINT NOT NULL DEFAULT 0;

ALTER TABLE entries ADD wish VARBINARY(80) NOT NULL DEFAULT '0' COMMENT 'an item number for each unit';

ALTER TABLE draws ADD waiting INT NOT NULL DEFAULT 0 COMMENT 'offered ranks that could not be filled yet';

ALTER TABLE draw_pages MODIFY tickets MEDIUMTEXT NOT NULL;

-- Entries whose rank came up while an item was short. Each waits for that item alone.
CREATE TABLE waiting_entries (
  sale_no INT            NOT NULL,
  item_no SMALLINT       NOT NULL,
  needs   TINYINT        NOT NULL,
  rank_no INT            NOT NULL,
  user_id VARBINARY(128) NOT NULL,
  wish    VARBINARY(80)  NOT NULL,
  PRIMARY KEY (sale_no, item_no, needs, rank_no)
);

-- The published record of who got units, in a draw whose entries differ in what they ask for.
CREATE TABLE allotment_steps (
  sale_no INT        NOT NULL,
  step_no INT        NOT NULL,
  record  MEDIUMTEXT NOT NULL,
  PRIMARY KEY (sale_no, step_no)
) CHARSET utf8mb4 COLLATE utf8mb4_0900_bin;
