#!lua flags=allow-oom
-- Reserves a whole basket for each new buyer whose wish can be filled, and records the batch in the claims stream. It
-- also runs when Redis is full: what it adds is bounded, and a refusal would strand the stock.
-- Sent twice, it finds its buyers pending and takes nothing more.
-- ARGV: now in ms, the consumer group, this backend's name, the most reservations allowed, the edition that the wishes
-- were read by or "", a JSON array of distinct buyers, and one of their wishes unless each is for one unnamed unit.
-- Returns JSON: { refusal: the answer for buyers without a mark, entry: the stream entry, if any,
-- marks: for each buyer "had:ID", "new:BASKET", "short:ITEM:LEVEL", "invalid", "pending" or "" }
local now, group, consumer, most_pending = tonumber(ARGV[1]), ARGV[2], ARGV[3], tonumber(ARGV[4])
local health, sale = read_sale()
if health ~= "ready" or (ARGV[5] ~= "" and ARGV[5] ~= sale.edition) then
  return cjson.encode({ refusal = health == "missing" and "missing" or "busy" })
end

local buyers = cjson.decode(ARGV[6])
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
if status ~= sale.supply or (status == "open" and sale.pending >= most_pending) then
  return cjson.encode({ refusal = status == "open" and "busy" or status, marks = marks })
end

local wishes, known_needs = ARGV[7] and cjson.decode(ARGV[7]) or {}, {}

-- The shelf of each unit, rising. A shelf that comes again is needed once more.
local function needs_of(wish)
  if not known_needs[wish] then
    known_needs[wish] = {}
    for item in string.gmatch(wish, "%d+") do
      table.insert(known_needs[wish], shelf_of(item))
    end
  end
  return known_needs[wish]
end

local function lacking(needs)
  local count = 0
  for n = 1, #needs do
    count = needs[n] == needs[n - 1] and count + 1 or 1
    if needs[n].listed < count then
      return needs[n]
    end
  end
end

-- Nothing is popped until every wish is decided, so a basket that cannot be filled takes nothing.
local served, needs_by_place = {}, {}
for _, i in ipairs(newcomers) do
  local needs = needs_of(wishes[i] or "0")
  local short = lacking(needs)
  if short or #needs == 0 then
    marks[i] = short and "short:" .. short.item .. ":" .. level_of(short) or "invalid"
  else
    for n = 1, #needs do
      local shelf = needs[n]
      shelf.listed, shelf.out = shelf.listed - 1, shelf.out + 1
    end
    served[#served + 1], needs_by_place[i] = i, needs
  end
end
if #served == 0 then
  return cjson.encode({ refusal = status, marks = marks })
end

for _, shelf in pairs(shelves) do
  local count = shelf.listed_before - shelf.listed
  shelf.ids, shelf.given = count > 0 and redis.call("RPOP", shelf.list, count) or {}, 0
  shelf.suffix = shelf.item == "0" and "" or "/" .. shelf.item
  if #shelf.ids < count then
    drop_copy()
    return cjson.encode({ refusal = "busy" })
  end
end

local fields, parts = {}, 0
for n, i in ipairs(served) do
  local needs, basket = needs_by_place[i], nil
  for unit = 1, #needs do
    local shelf = needs[unit]
    shelf.given = shelf.given + 1
    local row = shelf.ids[shelf.given] .. shelf.suffix
    basket = basket and basket .. "," .. row or row
  end
  marks[i], parts = "new:" .. basket, parts + #needs - 1
  fields[2 * n - 1], fields[2 * n] = buyers[i], basket
end
redis.call("HSET", PENDING, unpack(fields))
count_reserved_parts(parts)
save_shelves()
local entry = redis.call("XADD", CLAIMS, "*", "reservations", cjson.encode(fields))
-- Only an entry that the group has read can be taken over.
if redis.pcall("XREADGROUP", "GROUP", group, consumer, "STREAMS", CLAIMS, ">").err then
  redis.call("XGROUP", "CREATE", CLAIMS, group, "0")
  redis.call("XREADGROUP", "GROUP", group, consumer, "STREAMS", CLAIMS, ">")
end
return cjson.encode({ refusal = status, entry = entry, marks = marks })
