#!lua
-- Stores a value unless a change has replaced the reader's lease. The value expires when the lease would have.
-- KEYS: the cache entry. ARGV: the lease, the value.
if redis.call("GET", KEYS[1]) == ARGV[1] then
  redis.call("SET", KEYS[1], ARGV[2], "KEEPTTL")
end
return 0
