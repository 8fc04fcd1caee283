-- The part of the amount that is not the goods.
ALTER TABLE payments ADD extra BIGINT NOT NULL DEFAULT 0;

-- A deleted sale keeps its row and its ledger, and a new sale of the same id goes on with both.
ALTER TABLE sales
  ADD collection VARCHAR(64),
  ADD list_price BIGINT,
  ADD sku        VARCHAR(100),
  ADD metadata   MEDIUMTEXT COMMENT 'a JSON object',
  ADD edition    INT     NOT NULL DEFAULT 1 COMMENT 'rises when what is on offer is corrected',
  ADD deleted    BOOLEAN NOT NULL DEFAULT FALSE,
  ADD KEY listed (collection, retired, starts_at);
