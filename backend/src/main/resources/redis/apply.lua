#!lua flags=allow-oom
-- Applies ledger entries, each exactly once and in order. It also runs when Redis is full: a stale copy would lie.
-- ARGV: MySQL's newest seq (0 when unknown), then seq, kind and payload of each entry.
-- Returns the newest seq applied.

local LEFT, RIGHT, PUSH_CHUNK = "LPUSH", "RPUSH", 4000

-- Removes the wanted ids among the outermost `depth` at one end of the list, in one pass. Returns how many it found.
local function sift(wanted, side, depth)
  local ids = side == LEFT and redis.call("LRANGE", FREE, 0, depth - 1) or redis.call("LRANGE", FREE, -depth, -1)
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
    redis.call("LTRIM", FREE, side == LEFT and cut or 0, side == LEFT and -1 or -1 - cut)
    for first = 1, #kept, PUSH_CHUNK do
      redis.call(side, FREE, unpack(kept, first, math.min(#kept, first + PUSH_CHUNK - 1)))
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
      reserved_for[marks[i + 1]] = marks[i]
    end
  end
  return reserved_for[id]
end

-- An id that is free in the ledger is either reserved for some buyer or in the list. Claims and withdrawals take ids
-- from its ends, so the search widens from there, and the list's length plays no part.
local function remove_free(ids, likely_side)
  local wanted, missing = {}, 0
  for _, id in ipairs(ids) do
    if reserver_of(id) then
      redis.call("HDEL", PENDING, reserver_of(id))
    else
      wanted[id], missing = true, missing + 1
    end
  end
  local depth, length = missing, redis.call("LLEN", FREE)
  while missing > 0 and depth < 4 * length do
    missing = missing - sift(wanted, likely_side, depth)
    if missing > 0 then
      missing = missing - sift(wanted, likely_side == LEFT and RIGHT or LEFT, depth)
    end
    depth = depth * 4
  end
end

local function record_winners(change)
  local ids, buyers = change.orders, change.buyers
  local reserved = redis.call("HMGET", PENDING, unpack(buyers))
  local settled, unreserved, fields = {}, {}, {}
  for i = 1, #ids do
    if reserved[i] == ids[i] then
      settled[#settled + 1] = buyers[i]
    else
      unreserved[#unreserved + 1] = ids[i]
    end
    fields[2 * i - 1], fields[2 * i] = buyers[i], ids[i]
  end
  if #settled > 0 then
    redis.call("HDEL", PENDING, unpack(settled))
  end
  if #unreserved > 0 then
    remove_free(unreserved, RIGHT)
  end
  redis.call("HSET", WINNERS, unpack(fields))
end

-- The ledger's order makes this safe: a buyer's next win always comes in a later entry.
local function forget_winners(change)
  redis.call("HDEL", WINNERS, unpack(change.buyers))
end

local function define_sale(change)
  local sale = change.details[1]
  redis.call("HSET", STATE, "phase", sale.phase, "startsAt", sale.startsAt, "endsAt", sale.endsAt, "sale", sale.json)
  if sale.mode == "draw" then
    redis.call("HSETNX", STATE, "entrants", 0)
  end
end

local function record_entrants(change)
  redis.call("SADD", ENTRANTS, unpack(change.buyers))
  redis.call("HINCRBY", STATE, "entrants", #change.buyers)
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
  redis.call("LPUSH", FREE, unpack(change.orders))
end

local function withdraw_ids(change)
  remove_free(change.orders, LEFT)
end

-- kind = { the count its units leave, the count they join, its effect on the other keys }
local KINDS = {
  defined = { nil, nil, define_sale },
  stocked = { nil, "free", list_ids },
  withdrawn = { "free", nil, withdraw_ids },
  held = { "free", "held", record_winners },
  granted = { "free", "confirmed", record_winners },
  confirmed = { "held", "confirmed" },
  expired = { "held", nil, forget_winners },
  cancelled = { "held", nil, forget_winners },
  refunded = { "confirmed", nil, forget_winners },
  entered = { nil, nil, record_entrants },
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
  local units = #change.orders
  if effect then
    effect(change)
  end
  if leaves then
    redis.call("HINCRBY", STATE, leaves, -units)
  end
  if joins then
    redis.call("HINCRBY", STATE, joins, units)
  end
end

local state = redis.call("HMGET", STATE, "seq", "head")
local before, head = tonumber(state[1]) or 0, math.max(tonumber(state[2]) or 0, tonumber(ARGV[1]))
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
  redis.call("HSET", STATE, "seq", applied, "head", head)
end
return applied
