#!lua flags=allow-oom
-- Reserves one order id for each new buyer, and records the batch in the claims stream. It also runs when Redis is
-- full: what it adds is bounded, and a refusal would strand the stock.
-- Sent twice, it finds its buyers pending and takes nothing more.
-- ARGV: now in ms, the consumer group, this backend's name, the most reservations allowed, a JSON array of
-- distinct buyers.
-- Returns JSON: { refusal: the answer for buyers without a mark, entry: the stream entry, if any,
-- marks: for each buyer "had:ID", "new:ID", "pending" or "" }
local now, group, consumer, most_pending = tonumber(ARGV[1]), ARGV[2], ARGV[3], tonumber(ARGV[4])
local health, sale = read_sale()
if health ~= "ready" then
  return cjson.encode({ refusal = health == "missing" and "missing" or "busy" })
end

local buyers = cjson.decode(ARGV[5])
local won = redis.call("HMGET", WINNERS, unpack(buyers))
local reserved = sale.pending > 0 and redis.call("HMGET", PENDING, unpack(buyers)) or {}
local marks, newcomers = {}, {}
for i = 1, #buyers do
  marks[i] = won[i] and "had:" .. won[i] or reserved[i] and "pending" or ""
  if marks[i] == "" then
    newcomers[#newcomers + 1] = i
  end
end

local status = status_for("claims", sale, now)
if status ~= "open" or #newcomers == 0 or sale.pending >= most_pending then
  return cjson.encode({ refusal = status == "open" and "busy" or status, marks = marks })
end

local ids = redis.call("RPOP", FREE, #newcomers)
local fields = {}
for n, id in ipairs(ids) do
  marks[newcomers[n]] = "new:" .. id
  fields[2 * n - 1], fields[2 * n] = buyers[newcomers[n]], id
end
redis.call("HSET", PENDING, unpack(fields))
local entry = redis.call("XADD", CLAIMS, "*", "reservations", cjson.encode(fields))
-- Only an entry that the group has read can be taken over.
if redis.pcall("XREADGROUP", "GROUP", group, consumer, "STREAMS", CLAIMS, ">").err then
  redis.call("XGROUP", "CREATE", CLAIMS, group, "0")
  redis.call("XREADGROUP", "GROUP", group, consumer, "STREAMS", CLAIMS, ">")
end
return cjson.encode({ refusal = "all_held", entry = entry, marks = marks })
