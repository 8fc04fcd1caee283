#!lua flags=allow-oom
-- Closes stream entries, and puts the ids that were not claimed back where they will be taken next.
-- ARGV: the consumer group, the entries as a JSON array, a ledger seq that covers their results, then buyer, order id
-- and "free" or "taken" for each unused reservation.
-- Returns 1 when closed. Until Redis has reached that seq the entries stay, so that their winners stay marked.
if (tonumber(redis.call("HGET", STATE, "seq")) or 0) < tonumber(ARGV[3]) then
  return 0
end
for i = 4, #ARGV, 3 do
  if redis.call("HGET", PENDING, ARGV[i]) == ARGV[i + 1] then
    redis.call("HDEL", PENDING, ARGV[i])
    -- A sound copy has dropped a taken id by now. Dropping it here breaks the sums, and so gets the copy rebuilt.
    if ARGV[i + 2] == "free" then
      redis.call("RPUSH", FREE, ARGV[i + 1])
    end
  end
end
for _, entry in ipairs(cjson.decode(ARGV[2])) do
  redis.call("XACK", CLAIMS, ARGV[1], entry)
  redis.call("XDEL", CLAIMS, entry)
end
return 1
