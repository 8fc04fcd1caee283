#!lua
-- Takes one worker's counts for one sale: a second's answers for the live view, the rest for a backend to count.
-- KEYS: state, queue, flood, the sale's live stream
-- ARGV: the live sample as JSON or "", the sale, the page views, the visitors, the buyers, and "flood" or ""
local STATE, QUEUE, FLOOD, LIVE = KEYS[1], KEYS[2], KEYS[3], KEYS[4]
local LIVE_SECONDS, MAX_QUEUED_BYTES = 660, 256 * 2 ^ 20

local now = redis.call("TIME")[1]
if ARGV[1] ~= "" then
  redis.call("XADD", LIVE, "MINID", "~", (now - LIVE_SECONDS) .. "000", "*", "sample", ARGV[1])
  redis.call("EXPIRE", LIVE, LIVE_SECONDS)
end
if ARGV[3] == "0" and ARGV[5] == "" then
  return 1
end

local item = now .. " " .. ARGV[2] .. " " .. ARGV[3] .. ARGV[4] .. ARGV[5]
local queued = redis.call("LLEN", QUEUE) > 0 and tonumber(redis.call("HGET", STATE, "queuedBytes")) or 0
if queued + #item > MAX_QUEUED_BYTES then
  redis.call("HSET", STATE, "lostAt", now)
  return 1
end
redis.call("RPUSH", QUEUE, item)
redis.call("HSET", STATE, "queuedBytes", queued + #item)
-- Counting waits while a flood needs the processor, unless the queue is filling up.
if ARGV[6] == "flood" and queued < MAX_QUEUED_BYTES / 2 then
  redis.call("SET", FLOOD, "1", "PX", 1500)
end
return 1
