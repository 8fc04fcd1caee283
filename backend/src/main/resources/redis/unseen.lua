#!lua flags=allow-oom
-- Says who of these buyers in a line has not been seen lately.
-- ARGV: how many seconds that is, and the buyers as a JSON array.
-- Returns those buyers, or nothing while the copy cannot be believed.
if read_sale() ~= "ready" then
  return false
end

-- No UTF-8 text has this byte. Sightings go with a lost copy, so everyone counts as seen when they begin again.
local WATCHED_SINCE = "\255"
local now = redis.call("TIME")[1]
redis.call("HSETNX", PLACES, WATCHED_SINCE, now)

local lately, buyers, unseen = now - ARGV[1], cjson.decode(ARGV[2]), {}
if #buyers > 0 and tonumber(redis.call("HGET", PLACES, WATCHED_SINCE)) < lately then
  for i, note in ipairs(redis.call("HMGET", PLACES, unpack(buyers))) do
    unseen[#unseen + 1] = (tonumber(note) or 0) < lately and buyers[i] or nil
  end
end
return unseen
