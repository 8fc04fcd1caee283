#!lua flags=allow-oom
-- Adds up the days of one period.
-- KEYS: a scratch key, then for each day its views, visitors, buyers' bitmap and first number
-- Returns { views, visitors, buyers, returning buyers }
local views, visitors, bitmaps, first_number = 0, {}, {}, nil
for i = 2, #KEYS, 4 do
  views = views + (redis.call("GET", KEYS[i]) or 0)
  visitors[#visitors + 1], bitmaps[#bitmaps + 1] = KEYS[i + 1], KEYS[i + 2]
  first_number = first_number or tonumber(redis.call("GET", KEYS[i + 3]))
end
redis.call("BITOP", "OR", KEYS[1], unpack(bitmaps))
local buyers = redis.call("BITCOUNT", KEYS[1])
local returning = (first_number or 0) > 0 and redis.call("BITCOUNT", KEYS[1], 0, first_number - 1, "BIT") or 0
redis.call("DEL", KEYS[1])
return { views, redis.call("PFCOUNT", unpack(visitors)), buyers, returning }
