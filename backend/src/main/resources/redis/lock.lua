#!lua flags=allow-oom
-- Takes, renews or releases a lock. Only its owner can do the last two.
-- KEYS: the lock. ARGV: "take", "renew" or "release", the owner's token, the lifetime in ms.
-- Returns 1 when done, else 0.
if ARGV[1] == "take" then
  return redis.call("SET", KEYS[1], ARGV[2], "NX", "PX", ARGV[3]) and 1 or 0
elseif redis.call("GET", KEYS[1]) ~= ARGV[2] then
  return 0
elseif ARGV[1] == "renew" then
  return redis.call("PEXPIRE", KEYS[1], ARGV[3])
end
return redis.call("DEL", KEYS[1])
