#!lua flags=no-writes
-- The edge's one question: what is this sale's status, and which of these buyers are known?
-- ARGV: the edge's clock in ms, and the buyers as a JSON array.
-- Returns { health } or { "ready", seq, status, statusUntil, startsAt, endsAt, marks }. marks is a JSON array with
-- "had:ID", "pending" or false for each buyer, or "" when none is known.
local health, gate = read_gate()
if health ~= "ready" then
  return { health }
end

local buyers, marks, known = cjson.decode(ARGV[2]), {}, false
if #buyers > 0 then
  marks = redis.call("HMGET", WINNERS, unpack(buyers))
  local reserved = gate.pending > 0 and redis.call("HMGET", PENDING, unpack(buyers))
  for i = 1, #marks do
    if marks[i] then
      marks[i], known = "had:" .. marks[i], true
    elseif reserved and reserved[i] then
      marks[i], known = "pending", true
    end
  end
end
local status, status_until = status_at(gate, tonumber(ARGV[1]))
return { health, gate.seq, status, status_until, gate.starts_at, gate.ends_at, known and cjson.encode(marks) or "" }
