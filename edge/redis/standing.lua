#!lua flags=allow-oom
-- Where these buyers stand in a line. Asking shows that they are still there.
-- ARGV: the edge's clock in ms, and the buyers as a JSON array.
-- Returns "" unless this is a line whose copy can be believed. Otherwise JSON: { seq, ticketKey, admitted, ended,
-- places }, with false or [state, rank, order id, the turn's end in ms, whether late] for each buyer.
local health, sale = read_sale()
if health ~= "ready" or not sale.is_line or sale.phase == "no_such_sale" then
  return ""
end

local FIRST_LATE_SCORE = 2 ^ 52

local buyers, now = cjson.decode(ARGV[2]), redis.call("TIME")[1]
local line = redis.call("HMGET", STATE, "ticketKey", "admitted", "clockOffset")
local states, scores, notes = places_of(buyers)

local function turn_end(score)
  local turn = redis.call("ZRANGE", TURNS, string.format("%d", score), "+inf", "BYSCORE", "LIMIT", 0, 1)[1]
  return turn and string.match(turn, "^%d+") + line[3] or false
end

local places, sightings = {}, {}
for i, state in ipairs(states) do
  places[i] = state
    and {
      state,
      state ~= "entered" and redis.call("ZRANK", ENTRANTS, buyers[i]) + 1,
      state == "won" and string.sub(notes[i], 5),
      state == "admitted" and turn_end(scores[i]),
      scores[i] >= FIRST_LATE_SCORE,
    }
  if state == "waiting" then
    sightings[#sightings + 1] = buyers[i]
    sightings[#sightings + 1] = now
  end
end
if #sightings > 0 then
  redis.call("HSET", PLACES, unpack(sightings))
end

local ended = status_for("status", sale, tonumber(ARGV[1])) == "ended"
local reply = { seq = sale.seq, ticketKey = line[1], admitted = tonumber(line[2]), ended = ended, places = places }
return cjson.encode(reply)
