#!lua flags=no-writes
-- The edge's one question: what is this sale's status, and which of these buyers are known?
-- ARGV: the edge's clock in ms, the buyers as a JSON array, and what they want: "claims", "entries" or "status".
-- Returns { health } or { "ready", seq, status, statusUntil, startsAt, endsAt, marks }. marks is a JSON array with
-- an order id, "pending", "already_entered", "not_eligible" or false for each buyer, or "" when none is known.
local health, gate = read_gate()
if health ~= "ready" then
  return { health }
end

local buyers, action, marks, known = cjson.decode(ARGV[2]), ARGV[3], {}, false
if #buyers > 0 then
  local entering = action == "entries"
  local won = not entering and redis.call("HMGET", WINNERS, unpack(buyers))
  local reserved = not entering and gate.pending > 0 and redis.call("HMGET", PENDING, unpack(buyers))
  local entered = entering and redis.call("SMISMEMBER", ENTRANTS, unpack(buyers))
  local listed = gate.has_list and redis.call("SMISMEMBER", ELIGIBLE, unpack(buyers))
  for i = 1, #buyers do
    marks[i] = won and won[i]
      or reserved and reserved[i] and "pending"
      or entered and entered[i] == 1 and "already_entered"
      or listed and listed[i] == 0 and "not_eligible"
    known = known or marks[i]
  end
end
local status, status_until = status_for(action, gate, tonumber(ARGV[1]))
return { health, gate.seq, status, status_until, gate.starts_at, gate.ends_at, known and cjson.encode(marks) or "" }
