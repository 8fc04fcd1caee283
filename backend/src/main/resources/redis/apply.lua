#!lua flags=allow-oom
-- Applies ledger entries, each exactly once and in order. It also runs when Redis is full: a stale copy would lie.
-- ARGV: MySQL's newest seq (0 when unknown), then seq, kind and payload of each entry.
-- Returns the newest seq applied.

local LEFT, RIGHT, PUSH_CHUNK = "LPUSH", "RPUSH", 4000

-- Removes the wanted ids among the outermost `depth` at one end of the list, in one pass. Returns how many it found.
local function sift(list, wanted, side, depth)
  local ids = side == LEFT and redis.call("LRANGE", list, 0, depth - 1) or redis.call("LRANGE", list, -depth, -1)
  local kept, found = {}, 0
  for distance = #ids, 1, -1 do
    local id = ids[side == LEFT and distance or #ids + 1 - distance]
    if wanted[id] then
      found = found + 1
    elseif found > 0 then
      kept[#kept + 1] = id
    end
  end
  if found > 0 then
    local cut = found + #kept
    redis.call("LTRIM", list, side == LEFT and cut or 0, side == LEFT and -1 or -1 - cut)
    for first = 1, #kept, PUSH_CHUNK do
      redis.call(side, list, unpack(kept, first, math.min(#kept, first + PUSH_CHUNK - 1)))
    end
  end
  return found
end

local reserved_for

local function reserver_of(id)
  if not reserved_for then
    reserved_for = {}
    local marks = redis.call("HGETALL", PENDING)
    for i = 1, #marks, 2 do
      for reserved in units_in(marks[i + 1]) do
        reserved_for[reserved] = marks[i]
      end
    end
  end
  return reserved_for[id]
end

-- Claims and withdrawals take ids from a list's ends, so the search widens from there, and its length plays no part.
local function unlist(shelf, wanted, count, likely_side)
  local missing, depth, length = count, count, redis.call("LLEN", shelf.list)
  while missing > 0 and depth < 4 * length do
    missing = missing - sift(shelf.list, wanted, likely_side, depth)
    if missing > 0 then
      missing = missing - sift(shelf.list, wanted, likely_side == LEFT and RIGHT or LEFT, depth)
    end
    depth = depth * 4
  end
  shelf.listed, shelf.out = shelf.listed - (count - missing), shelf.out + count - missing
end

-- An id that is free in the ledger is either reserved for some buyer or in its item's list. Afterwards it is out.
local function take_free(baskets, likely_side)
  local wanted, counts = {}, {}
  for id, item in units_in(table.concat(baskets, ",")) do
    if reserver_of(id) then
      unreserve(reserver_of(id), function(reserved)
        return reserved == id
      end)
    else
      local shelf = shelf_of(item)
      wanted[id], counts[shelf] = true, (counts[shelf] or 0) + 1
    end
  end
  for shelf, count in pairs(counts) do
    unlist(shelf, wanted, count, likely_side)
  end
end

local function count_units(baskets)
  return select(2, string.gsub(table.concat(baskets, ","), ",", "")) + math.min(#baskets, 1)
end

local function record_winners(change)
  local ids, buyers, baskets = change.orders, change.buyers, change.baskets or change.orders
  local reserved = redis.call("HMGET", PENDING, unpack(buyers))
  local settled, unreserved, fields = {}, {}, {}
  for i = 1, #ids do
    if reserved[i] == baskets[i] then
      settled[#settled + 1] = buyers[i]
    else
      unreserved[#unreserved + 1] = baskets[i]
    end
    fields[2 * i - 1], fields[2 * i] = buyers[i], ids[i]
  end
  if #settled > 0 then
    redis.call("HDEL", PENDING, unpack(settled))
    count_reserved_parts(#settled - (change.units - count_units(unreserved)))
  end
  take_free(unreserved, RIGHT)
  redis.call("HSET", WINNERS, unpack(fields))
  redis.call("HINCRBY", STATE, "orders", #ids)
  use_turns(change)
end

-- The ledger's order makes this safe: a buyer's next win always comes in a later entry.
-- SPENT gets everyone whose order has ended, so that the edge knows who never had one.
local function forget_winners(change, holds_spent)
  for _, buyer in ipairs(change.buyers) do
    redis.call("HINCRBY", SPENT, buyer, holds_spent or 0)
  end
  redis.call("HSET", STATE, "formerHolders", redis.call("HLEN", SPENT))
  redis.call("HDEL", WINNERS, unpack(change.buyers))
  redis.call("HINCRBY", STATE, "orders", -#change.buyers)
end

local function define_sale(change)
  local sale = change.details[1]
  redis.call("HSET", STATE, "phase", sale.phase, "startsAt", sale.startsAt, "endsAt", sale.endsAt, "sale", sale.json)
  local catalog, edition = sale.catalog or "1", sale.edition or "1" -- release 0.1.0 stored few of these
  local requires = sale.requires or "{}"
  local tag = redis.sha1hex(table.concat({ catalog, edition, requires }, "/") .. sale.mode)
  redis.call("HSET", STATE, "catalog", catalog, "edition", edition, "requires", requires, "catalogTag", tag)
  redis.call("HSET", STATE, "mode", sale.mode, "maxHolds", sale.maxHolds or 3, "perMinute", sale.perMinute or "")
  list_supply(select(2, string.gsub(catalog, " ", "")))
  redis.call("HSETNX", STATE, "entrants", 0)
  if sale.mode == "first_come" then
    redis.call("HDEL", STATE, "entrants")
  end
  if sale.phase == "no_such_sale" then
    redis.call("HDEL", STATE, "admitted", "admittedScore", "lapsedScore") -- an empty line may have opened
  end
end

local function record_entrants(change)
  redis.call("SADD", ENTRANTS, unpack(change.buyers))
  redis.call("HINCRBY", STATE, "entrants", #change.buyers)
end

local function grant(change)
  record_winners(change)
  for i, detail in ipairs(change.details or {}) do
    if detail.replaces then
      redis.call("HINCRBY", SPENT, change.buyers[i], -1) -- that hold was paid after all
    end
  end
end

local function give_up_holds(change)
  forget_winners(change, change.details and change.details[1] and change.details[1].takenBack and 0 or 1)
end

local function begin_list()
  redis.call("UNLINK", STAGED)
end

local function stage_buyers(change)
  redis.call("SADD", STAGED, unpack(change.buyers))
end

local function apply_list(change)
  redis.call("UNLINK", ELIGIBLE)
  if change.details[1].size == 0 then
    redis.call("HDEL", STATE, "eligible")
  else
    redis.pcall("RENAME", STAGED, ELIGIBLE) -- if the staged list was lost, the sums get the copy rebuilt
    redis.call("HSET", STATE, "eligible", change.details[1].size)
  end
end

local function list_ids(change)
  local ids_by_shelf = {}
  if change.baskets then
    for id, item in units_in(table.concat(change.baskets, ",")) do
      local shelf = shelf_of(item)
      ids_by_shelf[shelf] = ids_by_shelf[shelf] or {}
      table.insert(ids_by_shelf[shelf], id)
    end
  else
    ids_by_shelf[shelf_of("")] = change.orders
  end
  for shelf, ids in pairs(ids_by_shelf) do
    if shelf.listed == 0 then
      redis.call("UNLINK", shelf.list) -- a dropped copy may have left it
    end
    redis.call("LPUSH", shelf.list, unpack(ids))
    shelf.listed = shelf.listed + #ids
  end
end

local function withdraw_ids(change)
  take_free(change.baskets or change.orders, LEFT)
end

local function stop_being_out(change)
  if change.baskets then
    for _, item in units_in(table.concat(change.baskets, ",")) do
      shelf_of(item).out = shelf_of(item).out - 1
    end
  else
    shelf_of("").out = shelf_of("").out - change.units
  end
end

-- kind = { the count its units leave, the count they join, its effect on the other keys }
local KINDS = {
  defined = { nil, nil, define_sale },
  stocked = { nil, "free", list_ids },
  withdrawn = { "free", nil, withdraw_ids },
  held = { "free", "held", record_winners },
  granted = { "free", nil, grant },
  confirmed = { "held" },
  expired = { "held", nil, give_up_holds },
  cancelled = { "held", nil, give_up_holds },
  refunded = { nil, nil, forget_winners },
  entered = { nil, nil, record_entrants },
  joined = { nil, nil, take_places },
  left = { nil, nil, give_up_place },
  line_moved = { nil, nil, move_line },
  list_begun = { nil, nil, begin_list },
  listed = { nil, nil, stage_buyers },
  list_applied = { nil, nil, apply_list },
  refund_due = {},
  job_taken = {},
  job_released = {},
  job_delivered = {},
  job_withdrawn = {},
}

local function apply(kind, change)
  local leaves, joins, effect = kind[1], kind[2], kind[3]
  local units = change.baskets and count_units(change.baskets) or #change.orders
  change.units = units
  if effect then
    effect(change)
  end
  if leaves then
    redis.call("HINCRBY", STATE, leaves, -units)
  end
  if joins then
    redis.call("HINCRBY", STATE, joins, units)
  elseif leaves then
    stop_being_out(change)
  end
end

local before = applied_seq()
local head = math.max(tonumber(redis.call("HGET", STATE, "head")) or 0, tonumber(ARGV[1]))
local applied, stuck = before, false
for i = 2, #ARGV, 3 do
  if tonumber(ARGV[i]) == applied + 1 then
    local kind = KINDS[ARGV[i + 1]]
    if not kind then
      -- A later release wrote it. The copy counts as behind until one of that release's backends goes on from here.
      head, stuck = math.max(head, applied + 1), true
      break
    elseif applied == 0 then
      drop_copy()
    end
    apply(kind, cjson.decode(ARGV[i + 2]))
    applied = applied + 1
  end
end
if applied > before or (stuck and applied > 0) then
  save_shelves()
  redis.call("HSET", STATE, "seq", applied, "head", head)
end
return applied
