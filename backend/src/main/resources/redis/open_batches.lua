#!lua flags=no-writes
-- Returns 1 if a batch that was reserved at least ARGV[1] ms ago is not finished yet, and else 0.
local oldest = redis.call("XRANGE", CLAIMS, "-", "+", "COUNT", 1)[1]
if not oldest then
  return 0
end
local time = redis.call("TIME")
local age = time[1] * 1000 + time[2] / 1000 - tonumber(string.match(oldest[1], "^%d+"))
-- A clock that has stepped back must not hide it.
return (age < 0 or age >= tonumber(ARGV[1])) and 1 or 0
