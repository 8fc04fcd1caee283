-- The start of every script that decides something about a sale, at the edge and in the backend.
-- KEYS: state, free, winners, pending, claims
local STATE, FREE, WINNERS, PENDING, CLAIMS = KEYS[1], KEYS[2], KEYS[3], KEYS[4], KEYS[5]

-- Returns how far Redis can be believed ("ready", "missing", "behind" or "damaged"), and the sale's state.
local function read_gate()
  local state = redis.call("HMGET", STATE, "seq", "head", "free", "held", "confirmed", "phase", "startsAt", "endsAt")
  if not state[1] then
    return "missing", { seq = 0 }
  end
  local free, held, confirmed = tonumber(state[3]) or 0, tonumber(state[4]) or 0, tonumber(state[5]) or 0
  local listed, pending = redis.call("LLEN", FREE), redis.call("HLEN", PENDING)
  local gate = {
    seq = tonumber(state[1]),
    phase = state[6],
    starts_at = tonumber(state[7]),
    ends_at = tonumber(state[8]),
    supply = listed > 0 and "open" or (pending + held > 0 and "all_held" or "sold_out"),
    pending = pending,
  }
  -- Every script keeps these sums, so they only fail when something else changed or removed a key.
  if
    not gate.phase
    or listed + pending ~= free
    or redis.call("HLEN", WINNERS) ~= held + confirmed
    or (pending > 0 and redis.call("XLEN", CLAIMS) == 0)
  then
    return "damaged", gate
  end
  return gate.seq < (tonumber(state[2]) or 0) and "behind" or "ready", gate
end

-- Returns the sale's status at `now` (ms), and the instant when the clock alone will change it.
local function status_at(gate, now)
  if gate.phase == "ended" or now >= gate.ends_at then
    return "ended", 0
  elseif gate.phase ~= "selling" then
    return gate.phase, gate.ends_at
  elseif now < gate.starts_at then
    return "upcoming", gate.starts_at
  end
  return gate.supply, gate.ends_at
end
