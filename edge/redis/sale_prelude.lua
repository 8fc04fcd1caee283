-- The start of every script that decides something about a sale, at the edge and in the backend.
-- KEYS: state, free, winners, pending, claims, entrants, eligible, staged, spent, places, turns, then some items' lists
local STATE, FREE, WINNERS, PENDING, CLAIMS, ENTRANTS, ELIGIBLE, STAGED, SPENT, PLACES, TURNS = unpack(KEYS)

-- The stream stays, since its batches may still have to be finished. An item's list is emptied when it is next stocked.
local function drop_copy()
  redis.call("UNLINK", STATE, FREE, WINNERS, PENDING, ENTRANTS, ELIGIBLE, STAGED, SPENT, PLACES, TURNS)
end

-- Returns how far Redis can be believed ("ready", "missing", "behind" or "damaged"), and the sale's state.
local function read_sale()
  local state = redis.call(
    "HMGET", STATE, "seq", "head", "free", "held", "orders", "phase", "startsAt", "endsAt", "entrants", "eligible",
    "catalogTag", "listed", "listed:0", "reservedParts", "supply", "edition", "mode", "formerHolders"
  )
  if not state[1] or not state[11] then
    return "missing", { seq = 0 }
  end
  local free, held, listed = tonumber(state[3]) or 0, tonumber(state[4]) or 0, tonumber(state[12]) or 0
  local pending, is_draw = redis.call("HLEN", PENDING), state[17] == "draw"
  local sale = {
    seq = tonumber(state[1]),
    phase = state[6],
    starts_at = tonumber(state[7]),
    ends_at = tonumber(state[8]),
    supply = (listed > 0 or is_draw) and "open" or (pending + held > 0 and "all_held" or "sold_out"),
    supply_by_item = state[15],
    catalog_tag = state[11],
    edition = state[16] or "1",
    pending = pending,
    is_draw = is_draw,
    is_line = state[17] == "queue",
    has_list = state[10] ~= false,
  }
  -- Every script keeps these sums, so they only fail when something else changed or removed a key.
  if
    not sale.phase
    or listed + pending + (tonumber(state[14]) or 0) ~= free
    or redis.call("LLEN", FREE) ~= (tonumber(state[13]) or 0)
    or redis.call("HLEN", WINNERS) ~= (tonumber(state[5]) or 0)
    or (state[9] and redis.call(is_draw and "SCARD" or "ZCARD", ENTRANTS) ~= tonumber(state[9]))
    or (sale.has_list and redis.call("SCARD", ELIGIBLE) ~= tonumber(state[10]))
    or (state[18] and redis.call("HLEN", SPENT) ~= tonumber(state[18]))
    or (pending > 0 and redis.call("XLEN", CLAIMS) == 0)
  then
    return "damaged", sale
  end
  return sale.seq < (tonumber(state[2]) or 0) and "behind" or "ready", sale
end

-- Returns the sale's status at `now` (ms), or why it never takes this action, and when the clock will change that.
local function status_for(action, sale, now)
  if sale.phase == "no_such_sale" then
    return sale.phase, 0
  elseif action == "entries" and not (sale.is_draw or sale.is_line) then
    return "not_a_draw", 0
  elseif sale.phase == "ended" or now >= sale.ends_at then
    return "ended", 0
  elseif action == "entries" and sale.is_line then
    return "open", sale.ends_at
  elseif action == "claims" and sale.is_draw then
    return "by_draw", sale.ends_at
  elseif sale.phase ~= "selling" then
    return sale.phase, sale.ends_at
  elseif now < sale.starts_at then
    return "upcoming", sale.starts_at
  end
  return sale.supply, sale.ends_at
end

-- For each buyer in a line: their state ("entered", "waiting", "admitted", "won", "left" or "turn_lapsed", and false
-- without a place), their score, and their note in PLACES. That is "won:ID", "left", or when they were last seen.
local function places_of(buyers)
  local line = redis.call("HMGET", STATE, "admittedScore", "lapsedScore")
  local admitted, lapsed = tonumber(line[1]), tonumber(line[2])
  local scores, notes = redis.call("ZMSCORE", ENTRANTS, unpack(buyers)), redis.call("HMGET", PLACES, unpack(buyers))
  local states = {}
  for i = 1, #buyers do
    local score, note = tonumber(scores[i]), notes[i]
    scores[i] = score or false
    states[i] = score ~= nil
      and (
        not admitted and "entered"
        or note and string.match(note, "^%l+")
        or score <= lapsed and "turn_lapsed"
        or score <= admitted and "admitted"
        or "waiting"
      )
  end
  return states, scores, notes
end
