#!lua flags=no-writes
-- The edge's one question: what is this sale's status, and which of these buyers are known?
-- ARGV: the edge's clock in ms, the buyers as a JSON array, what they want ("claims", "entries" or "status"), and the
-- tag of the catalog that the edge has.
-- Returns { health } or { "ready", seq, status, statusUntil, startsAt, endsAt, marks, supply }, and then a tag, its
-- catalog and its edition if that is another. marks is a JSON array with an order id, "pending", "already_entered",
-- "not_eligible" or false for each buyer, or "" when none is known.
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

local buyers, action, marks, known = cjson.decode(ARGV[2]), ARGV[3], {}, false
if #buyers > 0 then
  local entering = action == "entries"
  local won = not entering and redis.call("HMGET", WINNERS, unpack(buyers))
  local reserved = not entering and sale.pending > 0 and redis.call("HMGET", PENDING, unpack(buyers))
  local entered = entering and redis.call("SMISMEMBER", ENTRANTS, unpack(buyers))
  local listed = sale.has_list and on_the_list(buyers)
  for i = 1, #buyers do
    marks[i] = won and won[i]
      or reserved and reserved[i] and "pending"
      or entered and entered[i] == 1 and "already_entered"
      or listed and listed[i] == 0 and "not_eligible"
    known = known or marks[i]
  end
end
local status, status_until = status_for(action, sale, tonumber(ARGV[1]))
local reply = { health, sale.seq, status, status_until, sale.starts_at, sale.ends_at }
reply[7], reply[8] = known and cjson.encode(marks) or "", sale.supply_by_item
if sale.catalog_tag ~= ARGV[4] then
  reply[9], reply[10], reply[11] = sale.catalog_tag, redis.call("HGET", STATE, "catalog"), sale.edition
end
return reply
