#!lua flags=no-writes
-- Returns how many batches are reserved and not yet finished.
return redis.call("XLEN", CLAIMS)
