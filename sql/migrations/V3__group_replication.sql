-- One row. Each new master of a group raises the term here, and sells only once most members have stored that. So any
-- majority can tell who was master last, and that one has every order that a buyer was told of.
CREATE TABLE master_term (
  id          TINYINT  NOT NULL PRIMARY KEY CHECK (id = 1),
  term        BIGINT   NOT NULL,
  server_uuid CHAR(36) NOT NULL
) CHARSET utf8mb4 COLLATE utf8mb4_0900_bin;

INSERT INTO master_term VALUES (1, 0, '');
