#!lua flags=allow-oom
-- Starts the buyer counts afresh when they outgrow their memory. They rest on one numbering, so they go together.
-- KEYS: the register of buyer keys, all in its slot. ARGV: the most bytes allowed.
-- Returns 1 when it has dropped them.
redis.call("ZREMRANGEBYSCORE", KEYS[1], 0, redis.call("TIME")[1])
local keys, bytes = redis.call("ZRANGE", KEYS[1], 0, -1), 0
for _, key in ipairs(keys) do
  bytes = bytes + (redis.call("MEMORY", "USAGE", key) or 0)
end
if bytes <= tonumber(ARGV[1]) then
  return 0
end
for _, key in ipairs(keys) do
  redis.call("UNLINK", key)
end
return redis.call("UNLINK", KEYS[1])
