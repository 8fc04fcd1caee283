#!lua
-- Counts distinct buyers. Each gets the next free number, so bitmaps stay dense, and those below the day's first number
-- are known from before. Running it again changes nothing.
-- KEYS: state, numbers, the register of buyer keys, the day's first number, the sale's set, the sale's and the site's
-- bitmap for the day
-- ARGV: the time and when the keys expire, in seconds, and a JSON array of the buyers' distinct hashes
local STATE, NUMBERS, REGISTER, FIRST_NUMBER, TRIED = KEYS[1], KEYS[2], KEYS[3], KEYS[4], KEYS[5]

if redis.call("HEXISTS", STATE, "dropping") == 1 then
  return 0
end
local known = redis.call("HLEN", NUMBERS)
if known == 0 then
  redis.call("HSET", STATE, "buyersSince", ARGV[1])
end
redis.call("SET", FIRST_NUMBER, known, "NX")

local buyers = cjson.decode(ARGV[3])
local numbers, newcomers, bits = redis.call("HMGET", NUMBERS, unpack(buyers)), {}, {}
for i = 1, #buyers do
  if not numbers[i] then
    numbers[i], known = string.format("%d", known), known + 1
    newcomers[#newcomers + 1], newcomers[#newcomers + 2] = buyers[i], numbers[i]
  end
  bits[4 * i - 3], bits[4 * i - 2], bits[4 * i - 1], bits[4 * i] = "SET", "u1", numbers[i], "1"
end
if #newcomers > 0 then
  redis.call("HSET", NUMBERS, unpack(newcomers))
end
redis.call("SADD", TRIED, unpack(numbers))
redis.call("BITFIELD", KEYS[6], unpack(bits))
redis.call("BITFIELD", KEYS[7], unpack(bits))
for _, key in ipairs({ NUMBERS, FIRST_NUMBER, TRIED, KEYS[6], KEYS[7] }) do
  redis.call("EXPIREAT", key, ARGV[2])
  redis.call("ZADD", REGISTER, ARGV[2], key)
end
return 1
