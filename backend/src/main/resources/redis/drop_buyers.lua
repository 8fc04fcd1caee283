#!lua flags=allow-oom
-- Drops some of the buyer counts. They rest on one numbering, so none is counted until all are gone.
-- KEYS: state, the register of buyer keys, then the keys to drop
-- Returns how many are left.
local STATE, REGISTER = KEYS[1], KEYS[2]
for i = 3, #KEYS do
  redis.call("UNLINK", KEYS[i])
  redis.call("ZREM", REGISTER, KEYS[i])
end
local left = redis.call("ZCARD", REGISTER)
if left > 0 then
  redis.call("HSET", STATE, "dropping", 1)
else
  redis.call("HDEL", STATE, "dropping")
end
return left
