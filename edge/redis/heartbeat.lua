#!lua flags=allow-oom
-- Notes how far an edge's clock is ahead of Redis's, and whether it has had to drop counts.
-- KEYS: state, clocks. ARGV: the edge's name, its time in ms, "lost" or "".
local time = redis.call("TIME")
redis.call("HSET", KEYS[2], ARGV[1], time[1] .. " " .. math.floor(ARGV[2] - time[1] * 1000 - time[2] / 1000))
if ARGV[3] == "lost" then
  redis.call("HSET", KEYS[1], "lostAt", time[1])
end
return 1
