CREATE TABLE pictures (
  name  VARCHAR(40) NOT NULL PRIMARY KEY COMMENT 'a hash of the bytes, and the extension of their format',
  bytes MEDIUMBLOB  NOT NULL
) CHARSET utf8mb4 COLLATE utf8mb4_0900_bin;

ALTER TABLE deliveries ADD changed_at DATETIME(3) COMMENT 'when it came into its state';

-- A withdrawal of the last free unit used to count as a sell-out. Such a sale gets the time of its first real one, if any.
UPDATE ledger_heads h
SET emptied_at = (
  SELECT MIN(at) FROM (
    SELECT at, kind,
      SUM(CASE WHEN kind = 'stocked' THEN size WHEN kind IN ('withdrawn', 'held', 'granted') THEN -size ELSE 0 END)
        OVER (ORDER BY seq) AS free_after
    FROM ledger l WHERE l.sale_no = h.sale_no) entries
  WHERE kind IN ('held', 'granted') AND free_after = 0)
WHERE EXISTS (SELECT 1 FROM ledger l WHERE l.sale_no = h.sale_no AND kind = 'withdrawn' AND at = h.emptied_at)
  AND NOT EXISTS (SELECT 1 FROM ledger l WHERE l.sale_no = h.sale_no AND kind IN ('held', 'granted') AND at = h.emptied_at);

UPDATE item_counts c SET emptied_at = NULL
WHERE EXISTS (SELECT 1 FROM ledger l WHERE l.sale_no = c.sale_no AND kind = 'withdrawn' AND at = c.emptied_at)
  AND NOT EXISTS (SELECT 1 FROM ledger l WHERE l.sale_no = c.sale_no AND kind IN ('held', 'granted') AND at = c.emptied_at);
