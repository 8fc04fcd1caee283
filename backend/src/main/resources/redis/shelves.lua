-- The second part of the scripts that move units. An item's shelf is its list of free ids, and two counts in STATE:
-- `listed:N` for the ids in that list, and `out:N` for the units that are reserved or held, and so may come back.
-- `supply` has a character for each item, "0" plus its level, from which the edge refuses what cannot be filled.
local ZERO, HIGHEST_LEVEL = 48, 20

local shelves, parts_reserved = {}, 0

local function applied_seq()
  local state = redis.call("HMGET", STATE, "seq", "catalogTag")
  return state[2] and tonumber(state[1]) or 0
end

-- Gives the id and the item's number of each unit in a basket. The unnamed item's may be "".
local function units_in(basket)
  return string.gmatch(basket, "(%d+)/?(%d*)")
end

local function shelf_of(item)
  item = item == "" and "0" or item
  if not shelves[item] then
    local counts = redis.call("HMGET", STATE, "listed:" .. item, "out:" .. item)
    local listed, out = tonumber(counts[1]) or 0, tonumber(counts[2]) or 0
    local list = item == "0" and FREE or FREE .. ":" .. item
    shelves[item] = { item = item, list = list, listed = listed, out = out, listed_before = listed, out_before = out }
  end
  return shelves[item]
end

-- How many units can be had, up to the most that an order may have. Without any: 0 if some may come back, else -1.
local function level_of(shelf)
  return shelf.listed > 0 and math.min(shelf.listed, HIGHEST_LEVEL) or shelf.out > 0 and 0 or -1
end

-- A reserved basket counts once in PENDING, and its further units here.
local function count_reserved_parts(count)
  parts_reserved = parts_reserved + count
end

-- Takes the units for which `leaves(id, item)` is true out of a buyer's reserved basket.
local function unreserve(buyer, leaves)
  local kept, size = {}, 0
  for id, item in units_in(redis.call("HGET", PENDING, buyer) or "") do
    size = size + 1
    if not leaves(id, item) then
      kept[#kept + 1] = item == "" and id or id .. "/" .. item
    end
  end
  if #kept > 0 then
    redis.call("HSET", PENDING, buyer, table.concat(kept, ","))
  else
    redis.call("HDEL", PENDING, buyer)
  end
  count_reserved_parts(math.max(#kept, 1) - math.max(size, 1))
end

local function save_shelves()
  if parts_reserved ~= 0 then
    redis.call("HINCRBY", STATE, "reservedParts", parts_reserved)
  end
  if not next(shelves) then
    return
  end
  local state = redis.call("HMGET", STATE, "supply", "listed")
  local supply, listed, fields = state[1], tonumber(state[2]) or 0, {}
  for item, shelf in pairs(shelves) do
    if shelf.listed ~= shelf.listed_before or shelf.out ~= shelf.out_before then
      local place, sign, n = math.max(tonumber(item), 1), ZERO + level_of(shelf), #fields
      if string.byte(supply, place) ~= sign then
        supply = string.sub(supply, 1, place - 1) .. string.char(sign) .. string.sub(supply, place + 1)
      end
      listed = listed + shelf.listed - shelf.listed_before
      fields[n + 1], fields[n + 2] = "listed:" .. item, shelf.listed
      fields[n + 3], fields[n + 4] = "out:" .. item, shelf.out
    end
  end
  redis.call("HSET", STATE, "supply", supply, "listed", listed, unpack(fields))
end

-- Writes `supply` anew for this many items, since a correction may have changed them.
local function list_supply(items)
  save_shelves()
  shelves, parts_reserved = {}, 0
  local signs = {}
  for item = math.min(items, 1), items do
    signs[#signs + 1] = string.char(ZERO + level_of(shelf_of(tostring(item))))
  end
  redis.call("HSET", STATE, "supply", table.concat(signs))
end
