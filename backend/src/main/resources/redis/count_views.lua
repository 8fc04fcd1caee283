#!lua flags=allow-oom
-- Takes the counted item off the queue, and adds its page views, once however many backends try.
-- KEYS: state, queue, then the view counters
-- ARGV: how many items had been taken before this one, its page views, when the counters expire
if (redis.call("HGET", KEYS[1], "taken") or "0") ~= ARGV[1] then
  return 0
end
redis.call("HINCRBY", KEYS[1], "taken", 1)
redis.call("HINCRBY", KEYS[1], "queuedBytes", 0 - #(redis.call("LPOP", KEYS[2]) or ""))
for i = 3, #KEYS do
  redis.call("INCRBY", KEYS[i], ARGV[2])
  redis.call("EXPIREAT", KEYS[i], ARGV[3])
end
return 1
