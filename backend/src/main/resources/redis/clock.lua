#!lua flags=no-writes
-- Returns the time in ms on the node that holds KEYS[1].
local time = redis.call("TIME")
return time[1] * 1000 + math.floor(time[2] / 1000)
