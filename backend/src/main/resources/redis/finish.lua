#!lua flags=allow-oom
-- Closes a stream entry, and puts the ids that were not claimed back where they will be taken next.
-- ARGV: the consumer group, the entry, the ledger seq that holds its result, then buyer and order id of each unused
-- reservation.
-- Returns 1 when closed. Until Redis has reached that seq the entry stays, so that its winners stay marked.
if (tonumber(redis.call("HGET", STATE, "seq")) or 0) < tonumber(ARGV[3]) then
  return 0
end
for i = 4, #ARGV, 2 do
  if redis.call("HGET", PENDING, ARGV[i]) == ARGV[i + 1] then
    redis.call("HDEL", PENDING, ARGV[i])
    redis.call("RPUSH", FREE, ARGV[i + 1])
  end
end
redis.call("XACK", CLAIMS, ARGV[1], ARGV[2])
redis.call("XDEL", CLAIMS, ARGV[2])
return 1
