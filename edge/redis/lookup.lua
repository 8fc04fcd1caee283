#!lua flags=no-writes
-- The edge's one question: what is this sale's status, and which of these buyers are known?
-- ARGV: the edge's clock in ms, the buyers as a JSON array, what they want ("claims", "entries", "orders" or "status"),
-- and the tag of the catalog that the edge has.
-- Returns { health } or { "ready", seq, status, statusUntil, startsAt, endsAt, marks, supply, line }, and then a tag
-- and { catalog, edition, mode, requires } if the catalog is another. marks is a JSON array with an order id,
-- "pending", "already_entered", "former", a refusal or false for each buyer, or "" when none is known. line is ""
-- except in a queue's status.
local health, sale = read_sale()
if health ~= "ready" then
  return { health }
end

-- 1 or 0 for each buyer. An e-mail address is also looked for in small letters, by the rule of LetterCase.java.
local function on_the_list(buyers)
  local listed = redis.call("SMISMEMBER", ELIGIBLE, unpack(buyers))
  if not string.find(ARGV[2], "@", 1, true) then
    return listed
  end
  local places, addresses = {}, {}
  for i = 1, #buyers do
    local small = listed[i] == 0 and string.lower(buyers[i])
    if small and small ~= buyers[i] and string.find(small, "^[^@]+@[^@.]+%.[^@]+$") then
      places[#places + 1], addresses[#addresses + 1] = i, small
    end
  end
  if #places > 0 then
    for i, found in ipairs(redis.call("SMISMEMBER", ELIGIBLE, unpack(addresses))) do
      listed[places[i]] = found
    end
  end
  return listed
end

-- Nearly everyone in a line gets this mark, and a number is cheaper to write and read than a text.
local OUT_OF_TURN = 0

local buyers, action, marks, known = cjson.decode(ARGV[2]), ARGV[3], {}, false
local status, status_until = status_for(action, sale, tonumber(ARGV[1]))

-- Gives the answer, or else the value itself, to each buyer without a mark whose value is there and applies.
local function mark(answer, values, applies)
  for i = 1, #buyers do
    local value = values[i]
    marks[i] = marks[i] or value and (not applies or applies(value)) and (answer or value)
    known = known or marks[i]
  end
end

local function mark_claims()
  mark(nil, redis.call("HMGET", WINNERS, unpack(buyers)))
  if sale.pending > 0 then
    mark("pending", redis.call("HMGET", PENDING, unpack(buyers)))
  end
end

local function mark_entries()
  if sale.is_line then
    mark("already_entered", redis.call("HMGET", WINNERS, unpack(buyers)))
    mark("already_entered", places_of(buyers), function(state)
      return state == "entered" or state == "waiting" or state == "admitted"
    end)
  else
    mark("already_entered", redis.call("SMISMEMBER", ENTRANTS, unpack(buyers)), function(is_member)
      return is_member == 1
    end)
  end
end

local function mark_refusals()
  if sale.has_list then
    mark("not_eligible", on_the_list(buyers), function(is_member)
      return is_member == 0
    end)
  end
  -- A crowd that finds nothing left is spared this.
  if status == "open" and redis.call("EXISTS", SPENT) == 1 then
    local most = tonumber(redis.call("HGET", STATE, "maxHolds"))
    mark("too_many_holds", redis.call("HMGET", SPENT, unpack(buyers)), function(spent)
      return tonumber(spent) >= most
    end)
  end
  if sale.is_line and action == "claims" and (status == "open" or status == "all_held") then
    local states = places_of(buyers)
    for i = 1, #buyers do
      marks[i] = marks[i] or states[i] ~= "admitted" and OUT_OF_TURN
    end
    known = true
  end
end

if action == "orders" then
  mark_claims()
  mark("former", redis.call("HMGET", SPENT, unpack(buyers)))
elseif #buyers > 0 then
  (action == "entries" and mark_entries or mark_claims)()
  mark_refusals()
end

local reply = { health, sale.seq, status, status_until, sale.starts_at, sale.ends_at }
reply[7], reply[8] = known and cjson.encode(marks) or "", sale.supply_by_item
reply[9] = action == "status" and sale.is_line
    and redis.call("HMGET", STATE, "entrants", "admitted", "free", "held", "perMinute")
  or ""
if sale.catalog_tag ~= ARGV[4] then
  reply[10], reply[11] = sale.catalog_tag, redis.call("HMGET", STATE, "catalog", "edition", "mode", "requires")
end
return reply
