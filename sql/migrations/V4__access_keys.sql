-- Named keys for the operator port. A revoked key keeps its row, so that a name in the log means one key for ever.
CREATE TABLE access_keys (
  name       VARCHAR(64) NOT NULL PRIMARY KEY,
  role       ENUM ('shop', 'support', 'operator') NOT NULL,
  -- SHA-256 in base64. A key has 256 random bits, so it needs neither salt nor a slow hash.
  digest     CHAR(44)    NOT NULL,
  created_at DATETIME(3) NOT NULL DEFAULT CURRENT_TIMESTAMP(3),
  revoked_at DATETIME(3) NULL
) CHARSET utf8mb4 COLLATE utf8mb4_0900_bin;

-- Entries about keys have no sale, and those of release 0.1.0 have no actor.
ALTER TABLE operator_log
  MODIFY sale_id VARBINARY(64) NULL,
  ADD actor VARCHAR(64) NULL;
