#!lua flags=allow-oom
-- Closes stream entries, and puts the ids that were not claimed back where they will be taken next.
-- ARGV: the consumer group, the entries as a JSON array, a ledger seq that covers their results, and the unused
-- reservations as JSON: { buyer: { id: whether its row is free } }.
-- Returns 1 when closed. Until Redis has reached that seq the entries stay, so that their winners stay marked.
local CHUNK = 4000

if applied_seq() < tonumber(ARGV[3]) then
  return 0
end
for buyer, is_free in pairs(cjson.decode(ARGV[4])) do
  unreserve(buyer, function(id, item)
    -- A sound copy has dropped a taken id by now. Dropping it here breaks the sums, and so gets the copy rebuilt.
    if is_free[id] then
      local shelf = shelf_of(item)
      redis.call("RPUSH", shelf.list, id)
      shelf.listed, shelf.out = shelf.listed + 1, shelf.out - 1
    end
    return is_free[id] ~= nil
  end)
end
save_shelves()
local entries = cjson.decode(ARGV[2])
for first = 1, #entries, CHUNK do
  local last = math.min(#entries, first + CHUNK - 1)
  redis.call("XACK", CLAIMS, ARGV[1], unpack(entries, first, last))
  redis.call("XDEL", CLAIMS, unpack(entries, first, last))
end
return 1
