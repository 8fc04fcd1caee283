-- The part of apply.lua that keeps a line. ENTRANTS is a sorted set by score, PLACES has the notes that places_of
-- reads, and TURNS has the end of each group of open turns, under its last score.
local function note_places(buyers, note_of)
  local fields = {}
  for i, buyer in ipairs(buyers) do
    fields[2 * i - 1], fields[2 * i] = buyer, note_of(i)
  end
  redis.call("HSET", PLACES, unpack(fields))
end

local function take_places(change)
  local buyers, joined, members = change.buyers, change.details[1], {}
  if joined.late then
    -- Whoever joins again leaves a stand-in, or everyone behind them would move up a rank. No buyer has its first byte.
    for _, score in ipairs(redis.call("ZMSCORE", ENTRANTS, unpack(buyers))) do
      if score then
        redis.call("ZADD", ENTRANTS, score, "\255" .. score)
      end
    end
    local now = redis.call("TIME")[1]
    note_places(buyers, function()
      return now
    end)
  end
  for i, buyer in ipairs(buyers) do
    members[2 * i - 1], members[2 * i] = joined.scores[i], buyer
  end
  redis.call("ZADD", ENTRANTS, unpack(members))
  redis.call("HINCRBY", STATE, "entrants", #buyers)
  redis.call("HSET", STATE, "ticketKey", joined.ticketKey)
end

local function give_up_place(change)
  redis.call("HSET", PLACES, change.buyers[1], "left")
end

local function use_turns(change)
  if redis.call("HGET", STATE, "mode") == "queue" then
    note_places(change.buyers, function(i)
      return "won:" .. change.orders[i]
    end)
  end
end

local function move_line(change)
  local line = change.details[1]
  redis.call("HSET", STATE, "admitted", line.admitted, "admittedScore", line.admittedScore)
  redis.call("HSET", STATE, "lapsedScore", line.lapsedScore, "clockOffset", line.clockOffset)
  if line.turnEnd then
    redis.call("ZADD", TURNS, line.admittedScore, line.turnEnd .. ":" .. line.admitted)
  end
  redis.call("ZREMRANGEBYSCORE", TURNS, "-inf", line.lapsedScore)
end
