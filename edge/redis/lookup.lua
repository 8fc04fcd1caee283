#!lua flags=no-writes
-- The edge's one question: what is this sale's status, and which of these buyers are known?
-- ARGV: the edge's clock in ms, then buyers.
-- Returns { health } or { "ready", seq, status, statusUntil, startsAt, endsAt, marks }. marks is a JSON array with
-- an order id, "pending" or false for each buyer, or "" when none is known.
local health, gate = read_gate()
if health ~= "ready" then
  return { health }
end

local marks, known = {}, false
if #ARGV > 1 then
  marks = redis.call("HMGET", WINNERS, unpack(ARGV, 2))
  local reserved = gate.pending > 0 and redis.call("HMGET", PENDING, unpack(ARGV, 2))
  for i = 1, #marks do
    if marks[i] then
      known = true
    elseif reserved and reserved[i] then
      marks[i], known = "pending", true
    end
  end
end
local status, status_until = status_at(gate, tonumber(ARGV[1]))
return { health, gate.seq, status, status_until, gate.starts_at, gate.ends_at, known and cjson.encode(marks) or "" }
