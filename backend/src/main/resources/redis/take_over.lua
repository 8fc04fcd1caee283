#!lua flags=allow-oom
-- Takes over stream entries that nobody has touched for a while. Taking one resets its idle time, so an entry that
-- keeps failing steps aside for the others.
-- ARGV: the consumer group, this backend's name, the idle time in ms, the most entries to take.
-- Returns { entry, reservations as JSON, ... }
if redis.call("XLEN", CLAIMS) == 0 then
  return {}
end
local group, consumer = ARGV[1], ARGV[2]
redis.pcall("XGROUP", "CREATE", CLAIMS, group, "0") -- fails, harmlessly, when the group exists
redis.call("XREADGROUP", "GROUP", group, consumer, "STREAMS", CLAIMS, ">")

local taken, cursor = {}, "0-0"
repeat
  local page = redis.call("XAUTOCLAIM", CLAIMS, group, consumer, ARGV[3], cursor, "COUNT", ARGV[4])
  cursor = page[1]
  for _, entry in ipairs(page[2]) do
    taken[#taken + 1] = entry[1]
    taken[#taken + 1] = entry[2][2]
  end
until cursor == "0-0" or #taken > 0
return taken
